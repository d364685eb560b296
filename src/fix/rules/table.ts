import { allDigits, guardIndex } from './bounds.js';
import { missingElse, otherBranching } from './branching.js';
import { everyMatch, searchOnwards } from './every-match.js';
import { keyByNumber } from './keys.js';
import { libraryTrap, widerType } from './library.js';
import { freshLength, otherMethod, otherVariable } from './names.js';
import { asNumber, offByOne, otherConstant } from './numbers.js';
import { otherOperator } from './operators.js';
import { otherList, ownerFromCount, placeOfOption, positionFromLoop } from './option-owner.js';
import { regroup, swapNeighbours } from './order.js';
import { otherPattern } from './pattern.js';
import { asPower, tableOfPowers } from './powers.js';
import type { Rule } from './rule.js';
import { runningTotal } from './running-total.js';
import { likeSibling, missingStatement } from './siblings.js';
import { standardSplit } from './splitting.js';
import { guardLookBack, keepValue, starReach, withoutSentinel } from './star.js';
import { outOfBlock, resetVariable, setLastItem, withoutStatement } from './statements.js';
import { optionOfTen, skipZero } from './ten-branch.js';
import { characterBefore, readTen } from './ten.js';
import { throwFromCount } from './throw-number.js';
import { zeroCounts } from './zero.js';

/** Of two changes that cost the same, the earlier rule's is tried first. */
export const RULES: readonly Rule[] = [
  positionFromLoop,
  ownerFromCount,
  throwFromCount,
  otherList,
  placeOfOption,
  characterBefore,
  everyMatch,
  searchOnwards,
  zeroCounts,
  skipZero,
  optionOfTen,
  readTen,
  allDigits,
  libraryTrap,
  widerType,
  withoutSentinel,
  keepValue,
  guardLookBack,
  starReach,
  runningTotal,
  otherPattern,
  standardSplit,
  asPower,
  tableOfPowers,
  keyByNumber,
  freshLength,
  otherMethod,
  asNumber,
  guardIndex,
  swapNeighbours,
  missingStatement,
  offByOne,
  otherOperator,
  otherConstant,
  likeSibling,
  regroup,
  otherVariable,
  resetVariable,
  outOfBlock,
  missingElse,
  otherBranching,
  setLastItem,
  withoutStatement,
];
