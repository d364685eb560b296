import { THROWS } from '../../game/games.js';
import { worth, type Bonus, type Option, type Throw } from '../../game/throw.js';

/** A kind of throw. It must meet each field that is present. */
export interface ThrowKind {
  readonly points?: readonly number[];
  readonly bonus?: readonly Bonus[];
  /** `null` is no option. */
  readonly option?: readonly (Option | null)[];
  /** Its value after its own option. */
  readonly worth?: number;
}

export interface ThrowSet {
  readonly description: ThrowKind;
  /** Indexes into `THROWS`. */
  readonly members: Uint8Array;
  /** How much there is to read. */
  readonly size: number;
}

export function isOfKind(thrown: Throw, kind: ThrowKind): boolean {
  return (
    (kind.points?.includes(thrown.points) ?? true) &&
    (kind.bonus?.includes(thrown.bonus) ?? true) &&
    (kind.option?.includes(thrown.option ?? null) ?? true) &&
    (kind.worth === undefined || kind.worth === worth(thrown))
  );
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

const POINTS = [
  ...range(0, 10).map((points) => [points]),
  ...range(1, 9).map((from) => range(from, 10)),
  ...range(0, 2).map((from) => range(from, 9)),
  // These share a digit, which is how code comes to confuse them.
  [0, 1],
  [0, 10],
  [1, 10],
  [0, 1, 10],
];
const BONUS: Bonus[][] = [['S'], ['D'], ['T'], ['D', 'T'], ['S', 'D'], ['S', 'T']];
const OPTION: (Option | null)[][] = [['*'], ['#'], [null], ['*', '#'], [null, '#'], [null, '*']];

function narrow(
  kinds: readonly ThrowSet[],
  facets: readonly ThrowKind[],
  size: (facet: ThrowKind) => number,
): ThrowSet[] {
  return facets.flatMap((facet) => {
    const fits = THROWS.map((thrown) => isOfKind(thrown, facet));
    return kinds.map((kind) => ({
      description: { ...kind.description, ...facet },
      members: kind.members.filter((member) => fits[member]),
      size: kind.size + size(facet),
    }));
  });
}

function listKinds(): ThrowSet[] {
  const anyThrow: ThrowSet = { description: {}, members: Uint8Array.from(THROWS.keys()), size: 0 };
  // A choice among several values is a little more to read than one value.
  const size = ({ points, bonus, option }: ThrowKind): number =>
    (points ?? bonus ?? option)?.length === 1 ? 1 : 1.25;
  let kinds = [anyThrow];
  for (const facets of [
    POINTS.map((points) => ({ points })),
    BONUS.map((bonus) => ({ bonus })),
    OPTION.map((option) => ({ option })),
  ]) {
    kinds = [...kinds, ...narrow(kinds, facets, size)];
  }
  const facets = [...new Set(THROWS.map(worth))].map((value) => ({ worth: value }));
  const worths = narrow([anyThrow], facets, () => 2);
  // What one throw alone is worth is better said by spelling it.
  return [...kinds.slice(1), ...worths.filter(({ members }) => members.length > 1)];
}

// Laid out flat, because `bestKind` goes through them all some hundreds of times.
const KINDS = listKinds();
const SIZES = Float64Array.from(KINDS, ({ size }) => size);
const COUNTS = Uint8Array.from(KINDS, ({ members }) => members.length);
const MEMBERS = Uint8Array.from(KINDS.flatMap(({ members }) => [...members]));

/** The kind whose throws weigh most, after paying `price` for each unit of its size. */
export function bestKind(weights: Float64Array, price: number): { kind: ThrowSet; gain: number } {
  let best = 0;
  let most = -Infinity;
  for (let kind = 0, at = 0; kind < SIZES.length; kind++) {
    let gain = -price * SIZES[kind]!;
    for (const end = at + COUNTS[kind]!; at < end; at++) gain += weights[MEMBERS[at]!]!;
    if (gain > most) {
      best = kind;
      most = gain;
    }
  }
  return { kind: KINDS[best]!, gain: most };
}
