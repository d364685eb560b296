import type { Option } from '../../game/throw.js';
import { asEquality, chainOfElse, testsOfBranch } from '../../syntax/conditions.js';
import { holderOf } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { asCall, asIndex, asOperation } from '../../syntax/views.js';
import { hasLiteral } from './rule.js';
import { statementsOf } from './writer.js';

/**
 * If a node is the body of the branch for an option: its statements, but for those that only move
 * on through the text. Empty for any other node.
 */
export function workFor(option: Option, body: Node): Node[] {
  const isWork = (statement: Node): boolean => statement.kind !== 'jump' && !movesOn(statement);
  return isBranchFor(option, body) ? statementsOf(body).filter(isWork) : [];
}

function isBranchFor(option: Option, body: Node): boolean {
  const other = option === '*' ? '#' : '*';
  // A character may be written as its code.
  const names = (code: Node, mark: Option): boolean =>
    hasLiteral(code, mark, String(mark.charCodeAt(0)));
  // A last `else` is for the option that its chain leaves over.
  const chain = chainOfElse(body);
  if (chain) return names(chain, other) && !names(chain, option);
  const tests = testsOfBranch(body).flatMap((test) => test.walk());
  const excludes = (test: Node): boolean =>
    names(test, other) || asEquality(test)?.isEqual === false;
  return tests.some((test) => names(test, option)) && !tests.some(excludes);
}

/** `i++`, `i += 1`, `rest = rest[1:]` or `rest = rest.slice(1)`. */
function movesOn({ children: [work] }: Node): boolean {
  const [name, value] = work?.children ?? [];
  if (name?.kind !== 'name') return false;
  if (!value) return work?.kind === 'update' && work.hasToken('++');
  if (asOperation(work, '+=')) return value.text === '1';
  const [from, to] = asCall(value, 'readsAt')?.args ?? [];
  const dropsFirst = (from?.text === '1' && !to) || asIndex(value)?.index.text === '1:';
  return dropsFirst && holderOf(value)?.text === name.text;
}
