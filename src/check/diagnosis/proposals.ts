import { PAIR_COUNT, THROW_COUNT, allScores, throwsOf } from '../../game/games.js';
import {
  PARTS,
  PLACES,
  equalsIn,
  lengthOf,
  type Clause,
  type Placement,
  type ThrowPart,
} from './clause.js';
import type { GameSet, PairCounts } from './game-set.js';
import { bestKind, type ThrowSet } from './kinds.js';

// There are millions of clauses, too many to count the games of each. This file finds a few that
// look good from totals per throw and per pair of throws; their games are then counted exactly.

export interface Proposal {
  readonly clause: Clause;
  /** How much there is to read. */
  readonly size: number;
}

/** A set of games, with how many of them have each pair of throws in each pair of positions. */
export class Tally {
  readonly pairs: PairCounts;

  constructor(readonly set: GameSet) {
    this.pairs = set.countPairs();
  }
}

export interface Task {
  /** The failing games that are still to be described. */
  readonly failing: Tally;
  readonly passing: Tally;
  /** Some of those failing games, to start from. */
  readonly seeds: readonly number[];
  /** What naming a passing game costs, and what a unit of size costs, in failing games. */
  readonly caution: number;
  readonly price: number;
}

export function propose(task: Task): Proposal[] {
  const { failing, passing, caution } = task;
  const gains = failing.pairs.map((counts, index) => {
    const gain = new Float64Array(PAIR_COUNT);
    const passes = passing.pairs[index]!;
    for (let pair = 0; pair < gain.length; pair++)
      gain[pair] = counts[pair]! - caution * passes[pair]!;
    return gain;
  });
  const ofKinds = (Object.keys(PLACES) as Placement[]).map((place): Proposal => {
    const ways: readonly (readonly number[])[] = PLACES[place];
    const slots = ways[0]!.length;
    const kinds =
      slots === 1
        ? single(ways, gains, task)
        : slots === 2
          ? pair(ways, gains, task)
          : triple(task);
    // Of two places that fit alike, the one that allows more ways is the plainer claim.
    const size = kinds.reduce((sum, kind) => sum + 1 + kind.size, 1 + 0.25 / ways.length);
    return { clause: { place, throws: kinds.map(({ description }) => description) }, size };
  });
  return [...ofKinds, ...equalPair(gains, task.price)];
}

const EQUAL_PLACES = ['later', 'next', 'first-second', 'second-third', 'first-third'] as const;
const EQUALS = (Object.keys(PARTS) as ThrowPart[]).map((part) => ({
  part,
  equals: equalsIn(part),
}));

/** The best clause in which a throw of some kind equals an earlier one, if any gains at all. */
function equalPair(gains: Float64Array[], price: number): Proposal[] {
  let best: Proposal[] = [];
  let most = 0;
  for (const { part, equals } of EQUALS) {
    for (const place of EQUAL_PLACES) {
      const weights = new Float64Array(THROW_COUNT);
      for (const [earlier, later] of PLACES[place]) {
        const table = gains[earlier + later - 1]!;
        equals.forEach((all, thrown) => {
          for (const equal of all) weights[thrown]! += table[equal * THROW_COUNT + thrown]!;
        });
      }
      const { kind, gain } = bestKind(weights, price);
      const ofAnyKind = weights.reduce((sum, weight) => sum + weight);
      if (Math.max(gain, ofAnyKind) <= most) continue;
      most = Math.max(gain, ofAnyKind);
      const [later, size] = gain > ofAnyKind ? [kind.description, kind.size] : [{}, 0];
      // Dearer than naming both throws, so that two 10s are not called equal points.
      best = [{ clause: { place, throws: [{}, later], equal: part }, size: 4.5 + size }];
    }
  }
  return best;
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
  { price }: Task,
): ThrowSet[] {
  const weights = new Float64Array(THROW_COUNT);
  for (const [position] of ways)
    addGains(weights, gains, position!, (position! + 1) % 3, EVERY_THROW);
  return [bestKind(weights, price).kind];
}

function pair(ways: readonly (readonly number[])[], gains: Float64Array[], task: Task): ThrowSet[] {
  const starts = task.seeds.map((seed, index) =>
    ways[index % ways.length]!.map((position) => throwsOf(seed)[position]!),
  );
  return climb(starts, task.price, (slot, members) => {
    const weights = new Float64Array(THROW_COUNT);
    for (const way of ways)
      addGains(weights, gains, way[slot]!, way[1 - slot]!, members[1 - slot]!);
    return weights;
  });
}

function triple({ failing, passing, seeds, caution, price }: Task): ThrowSet[] {
  return climb(seeds.slice(0, 2).map(throwsOf), price, (slot, members) => {
    const box = members.with(slot, EVERY_THROW);
    const passes = passing.set.countPerThrow(box, slot);
    return failing.set
      .countPerThrow(box, slot)
      .map((failures, thrown) => failures - caution * passes[thrown]!);
  });
}

/** From each start of exact throws, widens one slot at a time to its best kind given the others. */
function climb(
  starts: readonly number[][],
  price: number,
  weigh: (slot: number, members: Uint8Array[]) => Float64Array,
): ThrowSet[] {
  let best: ThrowSet[] = [];
  let most = -Infinity;
  starts.forEach((start, turn) => {
    const members: Uint8Array[] = start.map((thrown) => Uint8Array.of(thrown));
    const kinds: ThrowSet[] = [];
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
  failing.forEach((game) => {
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
