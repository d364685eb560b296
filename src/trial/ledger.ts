import { DIED, NEEDS_IMPORT, NOT_RUN, TIMED_OUT, fails } from '../diagnosis/answers.js';
import type { Answers } from '../diagnosis/answers.js';
import { GAME_COUNT, allScores } from '../game/games.js';

/** What a solution has answered so far. An answer given with fresh state outranks any other. */
export class Ledger {
  readonly answers: Answers = new Int32Array(GAME_COUNT).fill(NOT_RUN);
  games = 0;
  wrong = 0;
  /** Some game passed with fresh state and failed without it, or the other way round. */
  leaks = false;
  /** The first game that died, and the first that lacked an import. */
  died: number | null = null;
  needsImport: number | null = null;
  private readonly isFresh = new Uint8Array(GAME_COUNT);
  private readonly scores = allScores();

  record(games: Int32Array, given: Int32Array, fresh: boolean): void {
    const { answers, scores, isFresh } = this;
    const leakedBefore = this.leaks;
    for (let index = 0; index < given.length; index++) {
      const game = games[index]!;
      const answer = given[index]!;
      const isRight = answer === scores[game];
      if (answers[game] === NOT_RUN) {
        this.games++;
      } else {
        const wasRight = answers[game] === scores[game];
        if (isRight !== wasRight && fresh !== (isFresh[game] === 1)) this.leaks = true;
        if (!fresh) continue;
        if (!wasRight) this.wrong--;
      }
      answers[game] = answer;
      if (fresh) isFresh[game] = 1;
      if (isRight) continue;
      this.wrong++;
      if (answer === DIED) this.died ??= game;
      if (answer === NEEDS_IMPORT) this.needsImport ??= game;
    }
    if (this.leaks && (!leakedBefore || !fresh)) this.forgetStale();
  }

  ranFresh(game: number): boolean {
    return this.isFresh[game] === 1;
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

  private forgetStale(): void {
    for (let game = 0; game < GAME_COUNT; game++) {
      if (this.ranFresh(game) || this.answers[game] === NOT_RUN) continue;
      this.games--;
      if (this.failed(game)) this.wrong--;
      this.answers[game] = NOT_RUN;
    }
  }
}
