import { THROW_COUNT } from '../game/games.js';
import { isNumber } from './answers.js';
import type { Answers } from './answers.js';
import { PLACES, waysToFit } from './clause.js';
import type { Clause } from './clause.js';
import { forEachIn } from './game-set.js';
import type { GameSet } from './game-set.js';
import { GAME_SLIPS, READINGS, THROW_SLIPS, total } from './misreadings.js';
import type { Reading, Slip } from './misreadings.js';

/** Which throws are misread: all, the first or last that each clause names, or one position. */
export type Scope = 'all' | 'named-first' | 'named-last' | 'first' | 'second' | 'third';

/** One misreading that reproduces the wrong answers. */
export interface Effect {
  readonly code: Slip;
  readonly scope: Scope;
  /** How many wrong answers it gives exactly. */
  readonly wrong: number;
}

const SAMPLE = 200;
/** Below this many wrong numbers, or this share of them, a match could be chance. */
const LEAST = { games: 10, share: 0.9 };

type Model = (first: number, second: number, third: number) => number;
/** A bit for each position whose throw is misread. */
type Marker = Model;

export function findEffect(
  answers: Answers,
  failing: GameSet,
  clauses: readonly Clause[],
): Effect | null {
  const found = new Int32Array(answers.length);
  let length = 0;
  forEachIn(failing, (pair, third) => {
    if (isNumber(answers[pair * THROW_COUNT + third]!))
      found[length++] = pair * THROW_COUNT + third;
  });
  if (length < LEAST.games) return null;
  const games = found.subarray(0, length);
  const sample = Int32Array.from(
    { length: SAMPLE },
    (_, index) => games[Math.floor(((index * 0.618034) % 1) * length)]!,
  );

  const ranked = models(clauses).map((one) => ({
    ...one,
    hits: reproduced(one.model, sample, answers),
  }));
  const { code, scope, model, hits } = ranked.reduce((best, one) =>
    one.hits > best.hits ? one : best,
  );
  // The sample only picks the model, with room for its own noise. The count is over every game.
  const wrong = hits < SAMPLE * (LEAST.share - 0.1) ? 0 : reproduced(model, games, answers);
  return wrong >= LEAST.share * length ? { code, scope, wrong } : null;
}

function reproduced(model: Model, games: Int32Array, answers: Answers): number {
  let count = 0;
  for (let index = 0; index < games.length; index++) {
    const game = games[index]!;
    const pair = (game / THROW_COUNT) | 0;
    if (model((pair / THROW_COUNT) | 0, pair % THROW_COUNT, game % THROW_COUNT) === answers[game])
      count++;
  }
  return count;
}

function models(clauses: readonly Clause[]): { code: Slip; scope: Scope; model: Model }[] {
  // The narrowest claim goes first, and so wins among equals.
  const markers: [Scope, Marker][] = [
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
    if ('bound' in clause) return [];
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
