import { insert, type Edit } from '../../syntax/edit.js';
import { declaredBy, holderOf, isName, nameOfFunction, targetsOf } from '../../syntax/names.js';
import { contains, statementAround, type Node, type Range } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { asCall, asIf } from '../../syntax/views.js';
import { addTo } from '../../text/collections.js';
import type { Context } from '../rules/rule.js';
import { statementsOf, type Patch } from '../rules/writer.js';

/** Code that does nothing, or says a plain thing strangely. New code has no tree, so these read text. */
const POINTLESS = [
  /[\w)\]] ?[-+]=? ?0\b/g, // n + 0
  /[\w)\]] ?(\*\*?|\/)=? ?[01]\b/g, // n * 1
  /\b([\w[\]]+) ?([-+]?=|[=!]==?|[<>]=?|-) ?\1(?=\s*($|[;):]))/gm, // n = n
  /(\+ ?-|- ?-) ?\d/g, // n - -1
  /-= ?[^;\n]*\* ?-\d/g, // total -= n * -2
  /([+*?])\{1,2\}|\?\?|\[[^\]]*\]\?\[[*#]+\]\?/g, // [*#]?[*#]?
  /(\\d|\])([+*]|\{1,2\})\)[+*]/g, // (\d+)+
];

/** Keeps a fix from leaving anything pointless behind, and from losing what the learner wrote. */
export class Tidier {
  /** For each local variable, the names that mean it. */
  private readonly mentions = new Map<Variable, Node[]>();
  /** For each of the file's own functions, the names that call it. */
  private readonly calls: Node[][];

  constructor(private readonly context: Context) {
    const nodes = context.writer.source.root.walk();
    const names = nodes.filter(isName);
    for (const name of names) {
      const variable = name.kind === 'name' ? context.scope.variables.meantBy(name) : undefined;
      if (variable?.fn) addTo(this.mentions, variable, name);
    }
    this.calls = nodes
      .flatMap((node) => (node.kind === 'function' && nameOfFunction(node)) || [])
      .map((own) => names.filter((name) => name !== own && name.text === own.text));
  }

  /**
   * The same edits, with the removal of each variable that they leave unread, the comments that
   * they would lose, and the imports that they need. Null if that will not do.
   */
  tidied(edits: readonly Patch[]): readonly Patch[] | null {
    if (edits.some((edit) => this.addsPointlessCode(edit))) return null;
    const all = [...edits];
    // Taking one variable away may leave another unread.
    for (let unread = this.nextUnread(all); unread; unread = this.nextUnread(all)) {
      for (const statement of unread) {
        const whole = withItsBranch(statement);
        if (!whole) return null;
        all.push(this.context.writer.removing(whole));
      }
    }
    // A fix that stops calling a helper works around the learner's code.
    const isOrphan = (calls: Node[]): boolean =>
      calls.length > 0 && calls.every((name) => isLost(name, all));
    if (this.calls.some(isOrphan)) return null;
    return [...this.importsFor(all), ...this.commentsLostBy(all), ...all];
  }

  private importsFor(edits: readonly Edit[]): Edit[] {
    const { root, text } = this.context.writer.source;
    const code = edits.map((edit) => edit.text).join('\n');
    const [first] = root.children;
    const imports = this.context.dialect.imports(code, text);
    return imports.map((line) => insert(first?.start ?? 0, `${line}\n`));
  }

  /** Each gets a line of its own, above the code that takes its place. */
  private commentsLostBy(edits: readonly Edit[]): Edit[] {
    const { comments, text } = this.context.writer.source;
    const textOf = ({ start, end }: Range): string => text.slice(start, end);
    return comments.flatMap((comment) => {
      const edit = edits.find((other) => contains(other, comment));
      if (!edit || edits.some((other) => other.text.includes(textOf(comment)))) return [];
      const lineStart = text.lastIndexOf('\n', edit.start - 1) + 1;
      const [indent = ''] = /^[ \t]*/.exec(text.slice(lineStart)) ?? [];
      return insert(lineStart, `${indent}${textOf(comment)}\n`);
    });
  }

  /** The statements that are left of a variable whose last use the edits take away. */
  private nextUnread(edits: readonly Patch[]): Set<Node> | undefined {
    for (const [{ name }, mentions] of this.mentions) {
      const left = mentions.filter((mention) => !isLost(mention, edits));
      if (left.length === 0 || left.length === mentions.length) continue;
      const statements = left.flatMap((mention) => statementAround(mention) ?? mention);
      const canGo = (statement: Node): boolean =>
        onlySets(statement, name) && !hasEffect(statement);
      if (statements.every(canGo)) return new Set(statements);
    }
    return undefined;
  }

  private addsPointlessCode(edit: Edit): boolean {
    const { text } = this.context.writer.source;
    const lineStart = text.slice(text.lastIndexOf('\n', edit.start - 1) + 1, edit.start);
    const [lineEnd] = text.slice(edit.end).split('\n', 1);
    const count = (code: string, pattern: RegExp): number =>
      `${lineStart}${code}${lineEnd}`.match(pattern)?.length ?? 0;
    const old = text.slice(edit.start, edit.end);
    return POINTLESS.some((pattern) => count(edit.text, pattern) > count(old, pattern));
  }
}

/** Whether edits take a name away, and write it nowhere again. */
function isLost(name: Node, edits: readonly Edit[]): boolean {
  const wordsOf = ({ text }: Edit): string[] =>
    text.replace(/(?<!\.)\.\w+/g, '').split(/[^\p{L}\d_$]+/u);
  const isEdited = edits.some((edit) => contains(edit, name));
  return isEdited && !edits.flatMap(wordsOf).includes(name.text);
}

/** The only statement of an `if` goes with that `if`. Null where a branch would be left empty. */
function withItsBranch(statement: Node): Node | null {
  const body = statement.parent?.kind === 'block' ? statement.parent : statement;
  if (statementsOf(body).length > 1) return statement;
  const branch = body.parent;
  return branch?.kind === 'if' && branch.isIn('block') && !asIf(branch)?.otherwise ? branch : null;
}

function onlySets(statement: Node, name: string): boolean {
  if (statement.kind === 'declaration')
    return declaredBy(statement).every(({ text }) => text === name);
  const [work = statement] = statement.kind === 'simple' ? statement.children : [];
  const receiver = asCall(work)?.receiver;
  const [target, other] = receiver ? [receiver] : targetsOf(work);
  return target !== undefined && !other && holderOf(target)?.text === name;
}

/** Whether a statement that sets a variable may do more, through a call or another assignment. */
function hasEffect(statement: Node): boolean {
  const own = statement.kind === 'simple' ? statement.children[0] : undefined;
  const onlyReads = (call: Node): boolean =>
    !!asCall(call, 'measures', 'makesNumber', 'readsAt', 'finds', 'rounds', 'contains', 'equals');
  return statement
    .walk()
    .filter((part) => part !== own && part !== statement)
    .some((part) => targetsOf(part).length > 0 || (part.kind === 'call' && !onlyReads(part)));
}
