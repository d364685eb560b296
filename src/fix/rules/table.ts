import { missingElse, otherBranching } from './branching.js';
import { freshLength, otherMethod, otherVariable } from './names.js';
import { asNumber, offByOne, otherConstant } from './numbers.js';
import { asPower, otherOperator } from './operators.js';
import { otherList, ownerFromCount, placeOfOption, positionFromLoop } from './option-owner.js';
import { otherPattern } from './pattern.js';
import type { Rule } from './rule.js';
import { runningTotal } from './running-total.js';
import { filterFirst, standardSplit } from './splitting.js';
import { guardLookBack, keepValue, starReach, withoutSentinel } from './star.js';
import { outOfBlock, resetVariable, setLastItem, withoutStatement } from './statements.js';
import { characterBefore, everyTen } from './ten.js';
import { throwFromCount } from './throw-number.js';

/** Of two changes that cost the same, the earlier rule's is tried first. */
export const RULES: readonly Rule[] = [
  positionFromLoop,
  ownerFromCount,
  throwFromCount,
  otherList,
  placeOfOption,
  characterBefore,
  everyTen,
  filterFirst,
  withoutSentinel,
  keepValue,
  guardLookBack,
  starReach,
  runningTotal,
  otherPattern,
  standardSplit,
  asPower,
  freshLength,
  otherMethod,
  asNumber,
  offByOne,
  otherOperator,
  otherConstant,
  otherVariable,
  resetVariable,
  outOfBlock,
  missingElse,
  otherBranching,
  setLastItem,
  withoutStatement,
];
