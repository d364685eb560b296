import { THROW_COUNT, allScores } from '../../game/games.js';
import { isNumber, type Answers } from '../../run/answers.js';
import { PLACES, waysToFit, type Clause } from './clause.js';
import { GameSet } from './game-set.js';
import {
  GAME_SLIPS,
  READINGS,
  THROW_SLIPS,
  total,
  type Reading,
  type Slip,
} from './misreadings.js';

/** Which throws are misread: all, the first or last that each clause names, or one position. */
export type Reach = 'all' | 'named-first' | 'named-last' | 'first' | 'second' | 'third';

/** One misreading that reproduces the wrong answers. */
export interface Effect {
  readonly code: Slip;
  readonly scope: Reach;
  /** How many wrong answers it gives exactly. */
  readonly wrong: number;
}

const SAMPLE = 200;
const PASSING_SAMPLE = 4000;
/** For each failure, how many passing games a misreading may get wrong. */
const MOST_SPOILT = 0.6;
/** Below this many wrong numbers, or this share of them, a match could be chance. */
const LEAST = { games: 10, share: 0.9 };

type Model = (first: number, second: number, third: number) => number;
/** A bit for each position whose throw is misread. */
type Marker = Model;

export function findEffect(
  answers: Answers,
  { failing, passing }: { failing: GameSet; passing: GameSet },
  clauses: readonly Clause[],
): Effect | null {
  const numbers = new GameSet();
  failing.forEach((game) => isNumber(answers[game]!) && numbers.add(game));
  const { size } = numbers;
  if (size < LEAST.games) return null;

  // The sample only picks the model, with room for its own noise. The count is over every game.
  const sample = numbers.sample(SAMPLE);
  const hitsOf = (model: Model): number =>
    sample.filter((game) => gives(model, game) === answers[game]).length;
  const ranked = models(clauses)
    .map((guess) => ({ ...guess, hits: hitsOf(guess.model) }))
    .filter(({ hits }) => hits >= SAMPLE * (LEAST.share - 0.1))
    .sort((a, b) => b.hits - a.hits);
  const passes = ranked.length > 0 ? passing.sample(PASSING_SAMPLE) : [];
  const scores = allScores();
  // A misreading that would also spoil many games that pass is not what the code does.
  const isSupported = ({ model }: { model: Model }): boolean => {
    const spoilt = passes.filter((game) => gives(model, game) !== scores[game]).length;
    return (spoilt / PASSING_SAMPLE) * passing.size <= MOST_SPOILT * failing.size;
  };
  const best = ranked.find(isSupported);
  if (!best) return null;

  let wrong = 0;
  numbers.forEach((game) => (wrong += Number(gives(best.model, game) === answers[game])));
  return wrong >= LEAST.share * size ? { code: best.code, scope: best.scope, wrong } : null;
}

function gives(model: Model, game: number): number {
  const pair = (game / THROW_COUNT) | 0;
  return model((pair / THROW_COUNT) | 0, pair % THROW_COUNT, game % THROW_COUNT);
}

function models(clauses: readonly Clause[]): { code: Slip; scope: Reach; model: Model }[] {
  // The narrowest claim goes first, and so wins among equals.
  const markers: [Reach, Marker][] = [
    ['named-last', named(clauses, -1)],
    ['named-first', named(clauses, 0)],
    ['all', () => 0b111],
    ['first', () => 0b001],
    ['second', () => 0b010],
    ['third', () => 0b100],
  ];
  const ofThrows = Object.entries(THROW_SLIPS).flatMap(([code, edits]) =>
    edits.map((edit) => ({
      code: code as Slip,
      misread: READINGS.map((reading): Reading => ({ ...reading, ...edit(reading) })),
    })),
  );
  return [
    ...Object.entries(GAME_SLIPS).flatMap(([code, sums]) =>
      sums.map((sum) => ({
        code: code as Slip,
        scope: 'all' as const,
        model: ((a, b, c) => sum(READINGS[a]!, READINGS[b]!, READINGS[c]!)) satisfies Model,
      })),
    ),
    ...markers.flatMap(([scope, marks]) =>
      ofThrows.map(({ code, misread }) => {
        const model: Model = (a, b, c) => {
          const bits = marks(a, b, c);
          return total(
            (bits & 1 ? misread : READINGS)[a]!,
            (bits & 2 ? misread : READINGS)[b]!,
            (bits & 4 ? misread : READINGS)[c]!,
          );
        };
        return { code, scope, model };
      }),
    ),
  ];
}

/** Marks the throws that fill a slot of any clause. */
function named(clauses: readonly Clause[], slot: number): Marker {
  const tests = clauses.flatMap((clause) => {
    if ('bound' in clause || clause.equal) return [];
    const ways: readonly (readonly number[])[] = PLACES[clause.place];
    const marks = Uint8Array.from({ length: 1 << ways.length }, (_, open) =>
      ways.reduce(
        (bits, way, index) => (open & (1 << index) ? bits | (1 << way.at(slot)!) : bits),
        0,
      ),
    );
    return [{ fits: waysToFit(clause), marks }];
  });
  return (a, b, c) => {
    let bits = 0;
    for (const { fits, marks } of tests) bits |= marks[fits[0][a]! & fits[1][b]! & fits[2][c]!]!;
    return bits;
  };
}
