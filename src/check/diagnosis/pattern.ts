import { gamesOf, type Clause } from './clause.js';
import { GameSet } from './game-set.js';
import { Tally, propose, proposeBounds, type Proposal } from './proposals.js';

/** A description of the failing games: those that meet any of its clauses. */
export interface Pattern {
  readonly clauses: readonly Clause[];
  /** How many of the games run it names, and how many of those failed. */
  readonly games: number;
  readonly wrong: number;
}

const MOST_CLAUSES = 3;
const SMALLEST_SIZE = 3;
const SEEDS = 6;
/** A unit of size must account for this share of the failures, and at least for a few games. */
const PRICE = { share: 0.008, games: 2 };
/** A bold search finds broad truths, and a careful one finds those made of several exact parts. */
const CAUTIONS = [0.4, 3];
/** The share of failures that are named, and the share of named games that fail. */
const GOOD = { covered: 0.95, failing: 0.8 };
const WORTH_SAYING = { covered: 0.9, failing: 0.65 };

interface Counted extends Proposal {
  readonly set: GameSet;
}

/** The shortest description that fits, or null if none fits well. */
export function findPattern(failing: GameSet, passing: GameSet): Pattern | null {
  const failures = failing.size;
  const passes = passing.size;
  const price = Math.max(PRICE.games, PRICE.share * failures);
  const count = (proposal: Proposal): Counted => ({ ...proposal, set: gamesOf(proposal.clause) });
  const tallies = { failing: new Tally(failing), passing: new Tally(passing) };

  let best: Pattern | null = null;
  let lowest = Infinity;
  const consider = (parts: readonly Counted[]): void => {
    const named = parts.map(({ set }) => set).reduce((all, set) => all.union(set));
    const [wrong, right] = [named.overlap(failing), named.overlap(passing)];
    const meets = (bar: typeof GOOD): boolean =>
      wrong >= bar.covered * failures && wrong >= bar.failing * (wrong + right);
    // Naming most of the passing games too would tell nothing apart.
    if (!meets(WORTH_SAYING) || right > passes / 2) return;
    const loss =
      failures - wrong + right / 2 + price * sizeOf(parts) + (meets(GOOD) ? 0 : failures);
    if (loss < lowest)
      [best, lowest] = [
        { clauses: parts.map(({ clause }) => clause), games: wrong + right, wrong },
        loss,
      ];
  };

  for (const bound of proposeBounds(failing)) consider([count(bound)]);
  for (const caution of CAUTIONS) {
    let parts: Counted[] = [];
    let named = new GameSet();
    while (parts.length < MOST_CLAUSES) {
      const [left, unnamed] = [failing.without(named), passing.without(named)];
      const leftCount = left.size;
      const right = passes - unnamed.size;
      // Another clause can only add to the size, and to the passing games that are named.
      const isBeaten =
        right > passes / 2 || right / 2 + price * (sizeOf(parts) + SMALLEST_SIZE) >= lowest;
      // The largest clause comes first, so after a small one the rest cannot cover enough.
      const isHopeless =
        parts.length > 0 && (failures - leftCount) / parts.length < failures / (2 * MOST_CLAUSES);
      if (leftCount === 0 || isBeaten || isHopeless) break;
      const tally = parts.length === 0 ? tallies.failing : new Tally(left);
      const gain = ({ set, size }: Counted): number =>
        set.overlap(left) - caution * set.overlap(unnamed) - price * size;
      const seeds = left.sample(SEEDS);
      const task = { failing: tally, passing: tallies.passing, seeds, caution, price };
      const proposals = propose(task);
      const gains = proposals.map(count).map((part) => ({ part, gain: gain(part) }));
      const [next] = gains.sort((a, b) => b.gain - a.gain);
      parts = [...parts, next!.part];
      named = named.union(next!.part.set);
      consider(parts);
      // A later clause can make an earlier one needless.
      for (let index = 0; index < parts.length - 1; index++) consider(parts.toSpliced(index, 1));
    }
  }
  return best;
}

function sizeOf(parts: readonly Proposal[]): number {
  return parts.reduce((sum, { size }) => sum + size, 0);
}
