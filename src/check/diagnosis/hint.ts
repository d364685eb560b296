import { THROWS } from '../../game/games.js';
import type { Clause, ThrowClause } from './clause.js';
import type { Effect } from './effect.js';
import { isOfKind, type ThrowKind } from './kinds.js';
import type { Slip } from './misreadings.js';

export type Hint =
  | 'four-characters'
  | 'ten-shifts'
  | 'two-digits'
  | 'zero'
  | 'first-star'
  | 'first-star-after-ten'
  | 'star'
  | 'stacking'
  | 'penalty'
  | 'power'
  | 'digit'
  | 'reset-points'
  | 'add-numbers'
  | 'negative'
  | 'special-value'
  | 'look-up';

/** The rule that a slip breaks. A slip that could have many causes has none. */
const RULE_BROKEN: Readonly<Record<Slip, Hint | null>> = {
  'star-ignored': null,
  'penalty-ignored': null,
  'option-ignored': null,
  'star-skips-previous': null,
  'throw-dropped': null,
  'star-skips-own': 'star',
  'star-doubles-twice': 'star',
  'star-reaches-all': 'star',
  'star-reaches-next': 'star',
  'first-star-wraps': 'first-star',
  'stars-do-not-stack': 'stacking',
  'star-forgets-penalty': 'stacking',
  'penalty-zeroes': 'penalty',
  'penalty-subtracts-one': 'penalty',
  'penalty-reaches-back': 'penalty',
  'penalty-negates-total': 'penalty',
  'ten-as-one': 'two-digits',
  'ten-as-zero': 'two-digits',
  'zero-as-ten': 'zero',
  'one-and-zero-as-ten': 'zero',
  'zero-skipped': 'zero',
  'bonus-ignored': 'power',
  'power-multiplied': 'power',
  'power-xor': 'power',
  'triple-wrong-power': 'power',
  'character-code': 'digit',
  'digits-carried-over': 'reset-points',
  'values-joined': 'add-numbers',
  'sign-lost': 'negative',
};

const only = <T>(values: readonly T[] | undefined, value: T): boolean =>
  values?.length === 1 && values[0] === value;
const isTen = ({ points }: ThrowKind): boolean => only(points, 10);
const isStar = ({ option }: ThrowKind): boolean => only(option, '*');
const hasOption = ({ option }: ThrowKind): boolean => option?.includes(null) === false;
const isOneValue = (kind: ThrowKind): boolean =>
  kind.worth !== undefined || THROWS.filter((thrown) => isOfKind(thrown, kind)).length === 1;
const isFirstStar = ({ place, throws }: ThrowClause): boolean =>
  place === 'first' && throws.every(isStar);

/** What every clause must show for a hint to follow. The first that holds is given. */
const SHOWN: readonly (readonly [Hint, (clause: ThrowClause) => boolean])[] = [
  ['look-up', ({ equal }) => equal !== undefined],
  ['special-value', ({ throws }) => throws.some(isOneValue)],
  ['first-star-after-ten', (clause) => isFirstStar(clause) && clause.throws.every(isTen)],
  ['first-star', isFirstStar],
  ['four-characters', ({ throws }) => throws.some((kind) => isTen(kind) && hasOption(kind))],
  ['ten-shifts', ({ throws }) => throws.some(isTen)],
  ['zero', ({ throws }) => throws.some(({ points }) => only(points, 0))],
  ['star', ({ throws }) => throws.some(isStar)],
  ['penalty', ({ throws }) => throws.some(({ option }) => only(option, '#'))],
];

/** A rule to reread, which follows from the pattern or the effect and from nothing else. */
export function findHint(clauses: readonly Clause[], effect: Effect | null): Hint | null {
  const fitsAll = (test: (clause: ThrowClause) => boolean): boolean =>
    clauses.length > 0 && clauses.every((clause) => 'place' in clause && test(clause));
  const shown = SHOWN.find(([, test]) => fitsAll(test))?.[0] ?? null;
  // Where a first-throw star or an equal throw goes wrong, its place says more than what it did.
  return shown === 'first-star' || shown === 'look-up'
    ? shown
    : ((effect && RULE_BROKEN[effect.code]) ?? shown);
}
