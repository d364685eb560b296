import { PAIR_COUNT, THROW_COUNT, allScores, throwsOf } from '../game/games.js';
import { PLACES, lengthOf } from './clause.js';
import type { Clause, Place } from './clause.js';
import { ROW_WORDS, countBits, forEachIn, lowestThird } from './game-set.js';
import type { GameSet } from './game-set.js';
import { bestKind } from './kinds.js';
import type { Kind } from './kinds.js';

// There are millions of clauses, too many to count the games of each. This file finds a few that
// look good from totals per throw and per pair of throws; their games are then counted exactly.

export interface Proposal {
  readonly clause: Clause;
  /** How much there is to read. */
  readonly size: number;
}

/** A set of games, with how many of them have each pair of throws in each pair of positions. */
export class Tally {
  /** For positions 0 and 1, 0 and 2, and 1 and 2. */
  readonly pairs = [
    new Int32Array(PAIR_COUNT),
    new Int32Array(PAIR_COUNT),
    new Int32Array(PAIR_COUNT),
  ] as const;

  constructor(readonly set: GameSet) {
    countPairs(set, ...this.pairs);
  }
}

function countPairs(
  set: GameSet,
  firstSecond: Int32Array,
  firstThird: Int32Array,
  secondThird: Int32Array,
): void {
  for (let index = 0; index < set.length; index++) {
    const pair = (index / ROW_WORDS) | 0;
    const second = pair % THROW_COUNT;
    firstSecond[pair]! += countBits(set[index]!);
    for (let word = set[index]!; word !== 0; word &= (word - 1) | 0) {
      const third = lowestThird(word, index);
      firstThird[pair - second + third]!++;
      secondThird[second * THROW_COUNT + third]!++;
    }
  }
}

export interface Evidence {
  /** The failing games that are still to be described. */
  readonly failing: Tally;
  readonly passing: Tally;
  /** Some of those failing games, to start from. */
  readonly seeds: readonly number[];
  /** What naming a passing game costs, and what a unit of size costs, in failing games. */
  readonly caution: number;
  readonly price: number;
}

export function propose(evidence: Evidence): Proposal[] {
  const { failing, passing, caution } = evidence;
  const gains = failing.pairs.map((counts, index) => {
    const gain = new Float64Array(PAIR_COUNT);
    const passes = passing.pairs[index]!;
    for (let pair = 0; pair < gain.length; pair++)
      gain[pair] = counts[pair]! - caution * passes[pair]!;
    return gain;
  });
  return (Object.keys(PLACES) as Place[]).map((place) => {
    const ways: readonly (readonly number[])[] = PLACES[place];
    const slots = ways[0]!.length;
    const kinds =
      slots === 1
        ? single(ways, gains, evidence)
        : slots === 2
          ? pair(ways, gains, evidence)
          : triple(evidence);
    // Of two places that fit alike, the one that allows more ways is the plainer claim.
    const size = kinds.reduce((sum, kind) => sum + 1 + kind.size, 1 + 0.25 / ways.length);
    return { clause: { place, throws: kinds.map(({ description }) => description) }, size };
  });
}

const TIE_BREAK = 1e-6;
const EVERY_THROW = Uint8Array.from({ length: THROW_COUNT }, (_, thrown) => thrown);

/** Adds what each throw at `position` gains, with these throws at `other`. */
function addGains(
  weights: Float64Array,
  gains: Float64Array[],
  position: number,
  other: number,
  members: Uint8Array,
): void {
  const table = gains[position + other - 1]!;
  const [step, otherStep] = position < other ? [THROW_COUNT, 1] : [1, THROW_COUNT];
  for (let index = 0; index < members.length; index++) {
    const start = members[index]! * otherStep;
    for (let thrown = 0; thrown < weights.length; thrown++)
      weights[thrown]! += table[start + thrown * step]!;
  }
}

function single(
  ways: readonly (readonly number[])[],
  gains: Float64Array[],
  { price }: Evidence,
): Kind[] {
  const weights = new Float64Array(THROW_COUNT);
  for (const [position] of ways)
    addGains(weights, gains, position!, (position! + 1) % 3, EVERY_THROW);
  return [bestKind(weights, price).kind];
}

function pair(
  ways: readonly (readonly number[])[],
  gains: Float64Array[],
  evidence: Evidence,
): Kind[] {
  const starts = evidence.seeds.map((seed, index) =>
    ways[index % ways.length]!.map((position) => throwsOf(seed)[position]!),
  );
  return climb(starts, evidence.price, (slot, members) => {
    const weights = new Float64Array(THROW_COUNT);
    for (const way of ways)
      addGains(weights, gains, way[slot]!, way[1 - slot]!, members[1 - slot]!);
    return weights;
  });
}

function triple({ failing, passing, seeds, caution, price }: Evidence): Kind[] {
  return climb(seeds.slice(0, 2).map(throwsOf), price, (slot, members) => {
    const box = members.with(slot, EVERY_THROW);
    const passes = countPerThrow(passing.set, box, slot);
    return countPerThrow(failing.set, box, slot).map(
      (failures, thrown) => failures - caution * passes[thrown]!,
    );
  });
}

/** Counts the games of a set that are made of these throws, by their throw at `position`. */
function countPerThrow(
  set: GameSet,
  [firsts, seconds, thirds]: Uint8Array[],
  position: number,
): Float64Array {
  const counts = new Int32Array(THROW_COUNT);
  const mask = new Int32Array(ROW_WORDS);
  for (const third of thirds!) mask[third >> 5]! |= 1 << third;
  for (const first of firsts!) addRows(counts, set, first, seconds!, mask, position);
  return Float64Array.from(counts);
}

function addRows(
  counts: Int32Array,
  set: GameSet,
  first: number,
  seconds: Uint8Array,
  mask: Int32Array,
  position: number,
): void {
  for (let index = 0; index < seconds.length; index++) {
    const row = (first * THROW_COUNT + seconds[index]!) * ROW_WORDS;
    for (let word = 0; word < mask.length; word++) {
      let bits = set[row + word]! & mask[word]!;
      if (position < 2) counts[position === 0 ? first : seconds[index]!]! += countBits(bits);
      else for (; bits !== 0; bits &= (bits - 1) | 0) counts[lowestThird(bits, word)]!++;
    }
  }
}

/** From each start of exact throws, widens one slot at a time to its best kind given the others. */
function climb(
  starts: readonly number[][],
  price: number,
  weigh: (slot: number, members: Uint8Array[]) => Float64Array,
): Kind[] {
  let best: Kind[] = [];
  let most = -Infinity;
  starts.forEach((start, turn) => {
    const members: Uint8Array[] = start.map((thrown) => Uint8Array.of(thrown));
    const kinds: Kind[] = [];
    let total = 0;
    for (let step = 0; step < 2 * start.length; step++) {
      const slot = (step + turn) % start.length;
      // While the other slots are single throws, gains are too small to pay for anything.
      const { kind, gain } = bestKind(
        weigh(slot, members),
        step < start.length - 1 ? TIE_BREAK : price,
      );
      kinds[slot] = kind;
      members[slot] = kind.members;
      total = gain - price * kinds.reduce((sum, other) => sum + other.size, -kind.size);
    }
    if (total > most) [best, most] = [kinds, total];
  });
  return best;
}

/** The tightest bounds on score and length that take in every failing game, where they cut much off. */
export function proposeBounds(failing: GameSet): Proposal[] {
  const scores = allScores();
  let [lowest, highest, shortest] = [Infinity, -Infinity, Infinity];
  forEachIn(failing, (pair, third) => {
    const game = pair * THROW_COUNT + third;
    lowest = Math.min(lowest, scores[game]!);
    highest = Math.max(highest, scores[game]!);
    shortest = Math.min(shortest, lengthOf(game));
  });
  const clauses: Clause[] = [];
  if (lowest === highest) clauses.push({ bound: 'score-is', value: lowest });
  if (lowest >= 0) clauses.push({ bound: 'score-from', value: lowest });
  if (highest <= 0) clauses.push({ bound: 'score-to', value: highest });
  if (shortest > 7) clauses.push({ bound: 'length-from', value: shortest });
  return clauses.map((clause) => ({ clause, size: 3 }));
}
