import { GAME_COUNT, allScores } from '../../game/games.js';
import { DIED, NEEDS_IMPORT, NOT_RUN, TIMED_OUT, fails, type Answers } from '../../run/answers.js';

/** What a solution's answers depend on, besides the game. */
export type Nature = 'steady' | 'leaks' | 'random';

/** A game that passed with fresh state and failed without it, or the other way round. */
export interface Mismatch {
  readonly game: number;
  readonly fresh: number;
  readonly reused: number;
}

const RAN_FRESH = 1;
const RAN_REUSED = 2;
/** Run as a part of the evenly spread order, and so fit to be counted. */
const SPREAD = 4;

/** What a solution has answered so far. */
export class Ledger {
  readonly answers: Answers = new Int32Array(GAME_COUNT).fill(NOT_RUN);
  games = 0;
  wrong = 0;
  nature: Nature = 'steady';
  /** The first that is still to be explained. */
  mismatch: Mismatch | null = null;
  /** The first game that died, and the first that lacked an import. */
  died: number | null = null;
  needsImport: number | null = null;
  private readonly marks = new Uint8Array(GAME_COUNT);
  private readonly scores = allScores();

  record(games: Int32Array, given: Int32Array, fresh: boolean, isSpread: boolean): void {
    const { answers, scores, marks } = this;
    const mark = (fresh ? RAN_FRESH : RAN_REUSED) | (isSpread ? SPREAD : 0);
    for (let index = 0; index < given.length; index++) {
      const game = games[index]!;
      const answer = given[index]!;
      if (answers[game] === NOT_RUN && answer === scores[game]) {
        answers[game] = answer;
        this.games++;
      } else if (answers[game] === NOT_RUN || this.outranks(game, answer, fresh)) {
        this.set(game, answer);
      }
      marks[game]! |= mark;
    }
  }

  /** Only answers with fresh state count from here on. */
  concludeLeak(): void {
    this.nature = 'leaks';
    this.mismatch = null;
    for (let game = 0; game < GAME_COUNT; game++) {
      if (this.ranFresh(game) || this.answers[game] === NOT_RUN) continue;
      this.set(game, NOT_RUN);
      this.marks[game] = 0;
    }
  }

  /** From here on, a game that has failed once stays failed. */
  concludeChance(game: number, failure: number): void {
    this.nature = 'random';
    this.overrule(game, failure);
  }

  overrule(game: number, answer: number): void {
    this.mismatch = null;
    this.set(game, answer);
  }

  /** Whether the sweep has yet to run a game. */
  isDue(game: number): boolean {
    const wanted = SPREAD | (this.nature === 'leaks' ? RAN_FRESH : RAN_REUSED);
    return (this.marks[game]! & wanted) !== wanted && !this.isCostly(game);
  }

  /** The answers that are a fair sample of all games. */
  spreadAnswers(): Answers {
    if (this.games === GAME_COUNT) return this.answers;
    const spread = this.answers.slice();
    for (let game = 0; game < GAME_COUNT; game++)
      if (!(this.marks[game]! & SPREAD)) spread[game] = NOT_RUN;
    return spread;
  }

  hasRun(games: Int32Array): boolean {
    return this.games === GAME_COUNT || games.every((game) => this.answers[game] !== NOT_RUN);
  }

  ranFresh(game: number): boolean {
    return (this.marks[game]! & RAN_FRESH) !== 0;
  }

  failed(game: number): boolean {
    return fails(this.answers[game]!, this.scores[game]!);
  }

  passed(game: number): boolean {
    return this.answers[game] === this.scores[game];
  }

  /** Whether running the game again would cost a time limit or a process. */
  isCostly(game: number): boolean {
    return this.answers[game] === TIMED_OUT || this.answers[game] === DIED;
  }

  /** Weighs a second answer to a game against the first, and notes a mismatch. */
  private outranks(game: number, answer: number, fresh: boolean): boolean {
    const isRight = answer === this.scores[game];
    if (this.nature === 'random') return !isRight;
    const disagrees = isRight !== this.passed(game) && fresh !== this.ranFresh(game);
    if (this.nature === 'steady' && disagrees) {
      const earlier = this.answers[game]!;
      this.mismatch ??= { game, fresh: fresh ? answer : earlier, reused: fresh ? earlier : answer };
    }
    return fresh || (!isRight && !this.ranFresh(game));
  }

  private set(game: number, answer: number): void {
    this.games += Number(answer !== NOT_RUN) - Number(this.answers[game] !== NOT_RUN);
    this.wrong += Number(fails(answer, this.scores[game]!)) - Number(this.failed(game));
    this.answers[game] = answer;
    if (answer === DIED) this.died ??= game;
    if (answer === NEEDS_IMPORT) this.needsImport ??= game;
  }
}
