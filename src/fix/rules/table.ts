import type { Node } from '../../syntax/tree.js';
import { graft } from './graft.js';
import type { Change, Kit } from './rule.js';
import * as expression from './expression.js';
import * as owner from './owner.js';
import * as pattern from './pattern.js';
import * as star from './star.js';
import * as statement from './statement.js';
import * as ten from './ten.js';

export interface EditKind {
  at(node: Node, kit: Kit): readonly Change[];
  /** The lower, the sooner it is tried, and the more like what a teacher would write. */
  readonly cost: number;
  /** It knows nothing of this problem, so where there is a lead, it must lie in its lines. */
  readonly isBlind?: boolean;
  /** Places that differ only in their numbers are twins too, as `n * 2` and `n * 3` are. */
  readonly hasLooseTwins?: boolean;
  /** The constants that a condition may come to equal without that being an accident. */
  readonly mayBe?: readonly boolean[];
}

const ANY = [true, false];

export const EDIT_KINDS: readonly EditKind[] = [
  { at: owner.positionFromLoop, cost: 1 },
  { at: owner.ownerFromCount, cost: 1 },
  { at: owner.throwFromCount, cost: 1 },
  { at: owner.otherList, cost: 1 },
  { at: owner.placeOfOption, cost: 1.5 },
  { at: ten.characterBefore, cost: 1.2 },
  { at: ten.everyTen, cost: 1, mayBe: ANY },
  { at: ten.filterFirst, cost: 1 },
  { at: star.withoutSentinel, cost: 1, mayBe: ANY },
  { at: star.keepValue, cost: 2 },
  { at: star.guardLookBack, cost: 2 },
  { at: star.starReach, cost: 3, mayBe: ANY },
  { at: star.runningTotal, cost: 3, mayBe: ANY },
  { at: pattern.otherPattern, cost: 1 },
  { at: graft, cost: 3, mayBe: ANY },
  { at: expression.asPower, cost: 1, hasLooseTwins: true },
  { at: expression.freshLength, cost: 1 },
  { at: expression.otherMethod, cost: 1 },
  { at: expression.asNumber, cost: 2 },
  { at: expression.offByOne, cost: 2 },
  { at: expression.otherOperator, cost: 2, mayBe: [true] },
  { at: expression.otherConstant, cost: 2 },
  { at: expression.otherVariable, cost: 4, isBlind: true },
  { at: statement.resetVariable, cost: 1 },
  { at: statement.outOfBlock, cost: 1.5, mayBe: ANY },
  { at: statement.missingElse, cost: 2, hasLooseTwins: true },
  { at: statement.otherBranching, cost: 2 },
  { at: statement.setLastItem, cost: 2, isBlind: true },
  { at: statement.withoutStatement, cost: 3, mayBe: ANY, isBlind: true },
];
