import { BONUSES } from '../../game/throw.js';
import { testsOfBranch } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { holderOf, isPrint, targetsOf } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import { asCall, asIf, conditionOf, literalOf } from '../../syntax/views.js';
import { isSimple, type Change, type Context, type Rule } from './rule.js';
import { statementsOf } from './writer.js';

// Branches are often copies of each other, so a slip in one shows against the others.

/** More differences than this make two statements different ones. */
const MOST_DIFFERENCES = 2;

/** `case '*': double();` → `case '*': double(); break;`, where another branch has that statement. */
export const missingStatement: Rule = {
  name: 'missingStatement',
  cost: 2,
  *changesAt(node, context) {
    const { scope, writer } = context;
    const own = statementsOf(node);
    const [first, last] = [own[0], own.at(-1)];
    if (!first || !last) return;
    for (const sibling of branchesBeside(node)) {
      for (const step of stepsLackedBy(node, sibling, context)) {
        if (step.kind === 'jump' && last.hasKind('jump', 'return')) continue;
        // It goes before the statement that it comes before in the other branch.
        const later = statementsOf(sibling).filter(({ start }) => start > step.start);
        const next = own.find((statement) => later.map(subjectOf).includes(subjectOf(statement)));
        const adding = next ? writer.before(next, step.text) : writer.atEndOf(own, step.text);
        yield [adding];
        // A count may go up in the wrong branch, before the count is used or after.
        const isCount = scope.indexesAt(step).some(({ name }) => name === subjectOf(step));
        if (!isCount || statementsOf(sibling).length === 1) continue;
        for (const edit of [writer.before(first, step.text), writer.atEndOf(own, step.text)])
          yield [edit, writer.removing(step)];
      }
    }
  },
};

/** `scores[count] = n * n` → `scores[++count] = n * n`, as the same statement of another branch is. */
export const likeSibling: Rule = {
  name: 'likeSibling',
  cost: 2,
  *changesAt(node, context) {
    yield* otherMarks(node);
    for (const sibling of branchesBeside(node)) {
      const pairs = [[conditionBefore(node), conditionBefore(sibling)]];
      for (const own of statementsOf(node).filter(isSimple))
        for (const other of statementsOf(sibling).filter(isSimple))
          if (subjectOf(own) === subjectOf(other)) pairs.push([own, other]);

      for (const [own, other] of pairs) {
        const found = own && other ? differences(own, other) : [];
        // Their numbers and characters are what the branches are meant to differ in.
        const slips = found.filter((pair) => !pair.some((part) => part.hasKind('number', 'text')));
        if (slips.length > MOST_DIFFERENCES) continue;
        for (const [part, meant] of slips)
          if (part !== own && canStandAt(meant, part, context)) yield [replace(part, meant.text)];
      }
    }
  },
};

/** `c == 'D'` → `c == 'T'`, where an earlier branch has the very same test. */
function* otherMarks(body: Node): Generator<Change> {
  const test = conditionBefore(body);
  const earlier = branchesBeside(body).filter(({ start }) => start < body.start);
  if (!test || !earlier.some((sibling) => conditionBefore(sibling)?.text === test.text)) return;
  for (const literal of test.walk()) {
    const mark = literalOf(literal) ?? '';
    const alike = [[...BONUSES], ['*', '#']].find((marks) => marks.includes(mark)) ?? [];
    for (const other of alike)
      if (other !== mark) yield [replace(literal, literal.text.replace(mark, other))];
  }
}

/** For the body of a branch: those of the others in its chain or `switch`, and in the ones around. */
export function branchesBeside(body: Node): Node[] {
  const isHead = (node: Node): boolean => node.hasKind('if', 'switch') && node.isIn('block');
  const row = body.ancestors().find(isHead)?.parent?.children.filter(isHead) ?? [];
  const bodies = row.flatMap(bodiesOf);
  return bodies.includes(body) ? bodies.filter((other) => other !== body) : [];
}

/** The plain statements of a sibling that could stand in a body, which has nothing like them. */
export function stepsLackedBy(body: Node, sibling: Node, context: Context): Node[] {
  const own = body.walk().filter(isSimple).map(subjectOf);
  const place = statementsOf(body).at(-1) ?? body;
  return statementsOf(sibling)
    .filter((step) => isSimple(step) && !isPrint(step) && !own.includes(subjectOf(step)))
    .filter((step) => canStandAt(step, place, context));
}

function bodiesOf(node: Node): Node[] {
  if (node.kind === 'switch') {
    const isCase = (part: Node): boolean =>
      part.enclosing('switch') === node &&
      !part.isIn('if', 'elif') &&
      testsOfBranch(part).length > 0;
    return node.walk().filter(isCase);
  }
  const branch = node.hasKind('if', 'elif') ? asIf(node) : undefined;
  if (!branch) return [node];
  const rest = node
    .all('alternative')
    .flatMap((part) => (part.kind === 'else' ? part.children : part));
  return [branch.body, ...rest.flatMap(bodiesOf)];
}

function conditionBefore(body: Node): Node | undefined {
  return body.field === 'consequence' && body.parent ? conditionOf(body.parent) : undefined;
}

/** The variable that a statement changes, or else what it calls or says. */
function subjectOf(statement: Node): string {
  const [work = statement] = statement.kind === 'simple' ? statement.children : [];
  const call = asCall(work);
  const [target] = call ? [call.receiver ?? call.name] : targetsOf(work);
  return (target && holderOf(target)?.text) ?? statement.text;
}

/** Whether the variables of some code can be used at another place. */
function canStandAt(code: Node, place: Node, { scope: { variables } }: Context): boolean {
  const visible = variables.visibleAt(place, place.end);
  return variables
    .usedIn(code)
    .every((variable) => visible.includes(variable) || contains(code, variable.at));
}

/** The largest parts in which two pieces of code are not built alike, each with its counterpart. */
function differences(own: Node, other: Node): [Node, Node][] {
  if (own.text === other.text) return [];
  const isAlike = own.kind === other.kind && own.tokens.length === other.tokens.length;
  if (!isAlike || own.tokens.length === 0 || own.kind === 'text') return [[own, other]];
  return own.tokens.flatMap((token, index) => differences(token, other.tokens[index] ?? token));
}
