import { replace } from '../../syntax/edit.js';
import { holderOf, targetsOf } from '../../syntax/names.js';
import { contains, isStatement, withoutParentheses, type Node } from '../../syntax/tree.js';
import { conditionOf } from '../../syntax/views.js';
import { isSimple, loopAround, operatorText, type Change, type Kit } from './rule.js';
import { rewrite, shifted, statementsOf, type Patch } from './writer.js';

// Remedies for the third trap: a star doubles its own throw and the one before, and no more.

const STAR = /["']\*["']|\b42\b/;
const HASH = /["']#["']|\b35\b/;

/** What stands before a branch's statements: its condition, or its case. */
function headOf(body: Node): string {
  if (body.kind === 'block' && /^case\b/.test(body.text))
    return body.text.slice(
      0,
      (body.children.find(({ kind }) => kind === 'block') ?? statementsOf(body)[0] ?? body).start -
        body.start,
    );
  const owner = body.parent!;
  const isCase =
    /^case\b/.test(owner.text) && owner.kind !== 'block' && owner.children.at(-1) === body;
  const isBranch = body.field === 'consequence' && owner.kind !== 'ternary';
  return isCase || isBranch ? owner.text.slice(0, body.start - owner.start) : '';
}

/** The `if` whose last `else` a node is the body of. */
function chainOfElse(body: Node): Node | undefined {
  const clause = body.field === 'alternative' ? body : body.parent!;
  const isElse =
    clause.field === 'alternative' && clause.parent!.kind === 'if' && !clause.hasKind('elif');
  if (!isElse || body.kind === 'if' || !(body.kind === 'block' || isStatement(body)))
    return undefined;
  let chain = clause.parent!;
  while (
    chain.field === 'alternative' ||
    (chain.parent!.field === 'alternative' && chain.parent!.kind !== 'block')
  )
    chain = chain.field === 'alternative' ? chain.parent! : chain.parent!.parent!;
  return chain;
}

function isBranchFor(mark: RegExp, body: Node): boolean {
  const other = mark === STAR ? HASH : STAR;
  const head = chainOfElse(body) ? '' : headOf(body);
  if (mark.test(head)) return !other.test(head) && !/!=/.test(head);
  const rest = chainOfElse(body)?.text ?? '';
  return other.test(rest) && !mark.test(rest);
}

/** A branch's statements, but for those that only move on through the text. */
function workIn(body: Node): Node[] {
  const movesOn = /^\w+\s*(\+\+|\+= ?1);?$|^\+\+\w+;?$|slice\(1\)|\[1:\]|substr(ing)?\(1\)/;
  return statementsOf(body).filter(({ kind, text }) => kind !== 'jump' && !movesOn.test(text));
}

/** The star's branch becomes the usual two statements. */
export function starReach(node: Node, { scope, writer, idioms }: Kit): Change[] {
  const work = isBranchFor(STAR, node) ? workIn(node) : [];
  if (work.length === 0) return [];
  const { end } = writer;
  const codes = scope.scoresAt(work[0]!).flatMap((list) => {
    const double = (index: string): string => writer.multiplyItem(list, index, 2) + end;
    const [last, length] = [writer.fromEnd(list, 1), idioms.length(list)];
    const counters = scope.countersAt(work[0]!);
    return [
      [double(last), idioms.guarded(`${length} > 1`, double(writer.fromEnd(list, 2)))],
      ...counters.flatMap(({ name }) =>
        [0, 1].map((ahead) => [
          double(shifted(name, -ahead)),
          idioms.guarded(`${name} > ${ahead}`, double(shifted(name, -ahead - 1))),
        ]),
      ),
      ...scope
        .numbersAt(work[0]!)
        .filter((one) => !scope.indexesAt(node).includes(one))
        .flatMap(({ name }) => [
          [`${name} *= 2${end}`, idioms.guarded(`${length} > 0`, double(last))],
          ...counters.map((counter) => [
            `${name} *= 2${end}`,
            idioms.guarded(`${counter.name} > 0`, double(`${counter.name} - 1`)),
          ]),
        ]),
    ];
  });
  // Where the throw's own doubling is right, it stays as it was written.
  const additions = [...new Set(codes.map(([, before]) => before!))].map((code) => [
    writer.after(work.at(-1)!, code),
  ]);
  return [...additions, ...codes.map((lines) => [writer.replacing(work, lines.join('\n'))])];
}

/** An option changes the total but not the throw's own value, which the next star needs. */
export function keepValue(node: Node, { scope, writer }: Kit): Change[] {
  const factor = isBranchFor(STAR, node) ? 2 : isBranchFor(HASH, node) ? -1 : 0;
  const last = factor === 0 ? undefined : workIn(node).at(-1);
  if (!last) return [];
  const used = scope
    .numbersAt(last)
    .filter(({ name }) => node.walk().some(({ text }) => text === name));
  return used.map(({ name }) => [writer.after(last, `${name} *= ${factor}${writer.end}`)]);
}

/** A star that doubles the total adds the last two throws once more instead. */
export function runningTotal(node: Node, kit: Kit): Change[] {
  const { scope, writer, idioms } = kit;
  const work = isBranchFor(STAR, node) ? workIn(node) : [];
  const loop = loopAround(node);
  const doubling = node
    .walk()
    .find((one) => one.kind === 'assignment' && /\*=? ?2|2 ?\*/.test(one.text));
  const total = doubling?.children[0];
  if (work.length === 0 || !loop || total?.kind !== 'name') return [];
  const { end } = writer;
  const previous = writer.unusedName(loop.enclosing('function') ?? loop, 'previous', 'lastThrow');
  const declared = writer.before(
    [loop, ...loop.ancestors()].find(isStatement)!,
    idioms.declareNumber(previous) + end,
  );
  const hash = loop.walk().find((one) => isBranchFor(HASH, one));
  const afterBranch = (body: Node | undefined, code: string): Patch[] => {
    const last = body && workIn(body).at(-1);
    return last ? [writer.after(last, code + end)] : [];
  };

  const values = scope
    .numbersAt(work[0]!)
    .filter((one) => one.name !== total.text && !scope.indexesAt(node).includes(one));
  // Where the throws are in a list too, that has the last two, once the options reach it.
  const byList = scope.scoresAt(work[0]!).map((list) => {
    const [last, before] = [1, 2].map((place) => writer.fromEnd(list, place)) as [string, string];
    const adding = (index: string): string => `${total.text} += ${idioms.item(list, index)}${end}`;
    const lines = [
      idioms.guarded(`${idioms.length(list)} > 1`, adding(before)),
      adding(last),
      writer.multiplyItem(list, last, 2) + end,
    ];
    return [
      writer.replacing(work, lines.join('\n')),
      ...afterBranch(hash, writer.multiplyItem(list, last, -1)),
    ];
  });
  const byVariable = values.flatMap(({ name, at }) => {
    const adds = (one: Node): boolean =>
      isSimple(one) && new RegExp(`^${total.text} ?\\+= ?${name};?$`).test(one.text);
    const plain = loop.walk().find((one) => adds(one) && !contains(node, one));
    if (!plain) return [];
    // One turn of the loop is a whole throw, and each branch notes what it added.
    const byThrow = [
      declared,
      writer.replacing(
        work,
        `${total.text} += ${previous} + ${name} * 2${end}\n${previous} = ${name} * 2${end}`,
      ),
      ...afterBranch(hash, `${previous} = -${name}`),
      writer.after(plain, `${previous} = ${name}${end}`),
    ];
    // One turn is a character, and the value is kept until the next bonus replaces it.
    const sets = (one: Node): boolean =>
      one
        .walk()
        .flatMap(targetsOf)
        .some((target) => holderOf(target)?.text === name);
    const setter = plain.parent!.children.find(sets);
    if (!setter || contains(loop, at)) return [byThrow];
    const byCharacter = [
      declared,
      writer.before(setter, `${previous} = ${name}${end}`),
      writer.replacing(work, `${total.text} += ${previous} + ${name}${end}\n${name} *= 2${end}`),
    ];
    return [byThrow, byCharacter, [...byCharacter, ...afterBranch(hash, `${name} = -${name}`)]];
  });
  return [...byList, ...byVariable];
}

/** A number that stands for "no throw before" can be a throw's value too. 0 needs no test. */
export function withoutSentinel(node: Node, { writer }: Kit): Change[] {
  const value = node.hasKind('declarator', 'assignment') ? node.get('value', 'right') : undefined;
  const fn = node.enclosing('function');
  if (!fn || !value || !/^-?\d+$/.test(value.text) || value.text === '0') return [];
  const name = node.children[0]!.text;
  const tests = fn
    .walk()
    .filter(
      (one) =>
        /^[=!]==?$/.test(operatorText(one)) &&
        one.children[0]!.text === name &&
        one.children[1]!.text === value.text,
    );
  const edits = tests.flatMap((test): Patch[] => {
    const holds = operatorText(test).startsWith('!');
    const outer = test.ancestors().find(({ kind }) => kind !== 'parentheses')!;
    if (outer.kind === 'binary')
      return [rewrite(outer, outer.children.find((one) => withoutParentheses(one) !== test)!.text)];
    if (conditionOf(outer) !== test) return [];
    const [yes, no] = outer.children.filter(({ field }) => field !== 'condition');
    const kept = holds ? yes : no;
    if (!kept) return [];
    if (outer.kind === 'ternary') return [rewrite(outer, kept.text)];
    return [writer.unwrapping(outer, kept.kind === undefined ? kept.children.at(-1)! : kept)];
  });
  return edits.length > 0 ? [[replace(value, '0'), ...edits]] : [];
}

/** A look back at the throw before, made only if there is one. */
export function guardLookBack(node: Node, { scope, writer, idioms }: Kit): Change[] {
  if (!isSimple(node) || !/-\s*[12]\b|pop|top|peek|back|[lL]ast/.test(node.text)) return [];
  const lengths = scope.scoresAt(node).map((list) => idioms.length(list));
  const counts = [...lengths, ...scope.countersAt(node).map(({ name }) => name)];
  return counts.flatMap((count) =>
    [0, 1].map((least) => [
      writer.replacing([node], idioms.guarded(`${count} > ${least}`, node.text)),
    ]),
  );
}
