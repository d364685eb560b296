import { applyEdits, type Edit } from '../../syntax/edit.js';
import {
  declaratorsOf,
  declaredBy,
  holderOf,
  isName,
  partsOfCall,
  targetsOf,
} from '../../syntax/names.js';
import { contains, isStatement, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import type { Kit } from '../rules/rule.js';
import { statementsOf, type Patch } from '../rules/writer.js';

/** Code that does nothing, or says a plain thing in a strange way. */
const POINTLESS = [
  /[\w)\]] ?[-+]=? ?0\b/g,
  /[\w)\]] ?(\*\*?|\/)=? ?[01]\b/g,
  /\b([\w[\]]+) ?([-+]?=|[=!]==?|[<>]=?|-) ?\1(?=\s*($|[;):]))/gm,
  /(\+ ?-|- ?-) ?\d/g,
  /([+*?])\{1,2\}|\?\?|\[[^\]]*\]\?\[[*#]+\]\?/g,
];

/** Keeps a fix from leaving anything pointless behind. */
export class Tidier {
  private readonly mentions = new Map<Variable, Node[]>();
  /** For each of the file's own functions, the places that name it. */
  private readonly calls: Node[][];

  constructor(private readonly kit: Kit) {
    const nodes = kit.writer.source.root.walk();
    const names = nodes.filter(isName);
    for (const name of names) {
      const variable = name.kind === 'name' ? kit.scope.variables.meantBy(name) : undefined;
      if (variable?.fn) this.mentions.set(variable, [...(this.mentions.get(variable) ?? []), name]);
    }
    const functions = nodes.filter(({ kind }) => kind === 'function');
    this.calls = functions
      .flatMap((fn) => declaredBy(fn)[0] ?? fn.parent!.get('name') ?? [])
      .map((own) => names.filter((name) => name !== own && name.text === own.text));
  }

  /** The same edits, and the removal of each variable that they leave unread. Null if that will not do. */
  tidied(edits: readonly Patch[]): readonly Patch[] | null {
    if (this.addsNonsense(edits)) return null;
    const all = [...edits];
    const names = (code: string, name: string): boolean =>
      code
        .replace(/(?<!\.)\.\w+/g, '')
        .split(/[^\p{L}\d_$]+/u)
        .includes(name);
    const isGone = (name: Node): boolean =>
      all.some((edit) => contains(edit, name) && !names(edit.text, name.text));
    const isWritten = (name: string): boolean => edits.some(({ text }) => names(text, name));
    for (let before = 0; before < all.length;) {
      before = all.length;
      for (const [variable, mentions] of this.mentions) {
        if (!mentions.some(isGone) || isWritten(variable.name)) continue;
        const left = mentions
          .filter((name) => !isGone(name))
          .map((name) => name.ancestors().find(isStatement));
        if (!left.every((statement) => statement && isOnlySetting(statement, variable.name)))
          continue;
        const removable = [...new Set(left)].map((statement) => withItsBranch(statement!));
        if (removable.includes(null)) return null;
        all.push(...removable.map((statement) => this.kit.writer.removing(statement!)));
      }
    }
    const isOrphan = (calls: Node[]): boolean =>
      calls.length > 0 && calls.every(isGone) && !isWritten(calls[0]!.text);
    return this.calls.some(isOrphan) ? null : all;
  }

  private addsNonsense(edits: readonly Edit[]): boolean {
    const { text } = this.kit.writer.source;
    return edits.some((edit) => {
      const start = text.lastIndexOf('\n', edit.start - 1) + 1;
      const end = text.indexOf('\n', edit.end);
      const before = text.slice(start, end < 0 ? undefined : end);
      const after = applyEdits(before, [
        { text: edit.text, start: edit.start - start, end: edit.end - start },
      ]);
      const count = (code: string, pattern: RegExp): number => code.match(pattern)?.length ?? 0;
      return POINTLESS.some((pattern) => count(after, pattern) > count(before, pattern));
    });
  }
}

/** The only statement of an `if` goes with that `if`. Null where a branch would be left empty. */
function withItsBranch(statement: Node): Node | null {
  const body = statement.parent!.kind === 'block' ? statement.parent! : statement;
  if (statementsOf(body).length > 1) return statement;
  const branch = body.parent!;
  const isLoneIf = branch.kind === 'if' && !branch.get('alternative');
  return isLoneIf && branch.parent!.kind === 'block' ? branch : null;
}

function isOnlySetting(statement: Node, name: string): boolean {
  if (statement.kind === 'declaration')
    return (
      declaratorsOf(statement).length === 1 &&
      declaredBy(statement).every(({ text }) => text === name)
    );
  const work = statement.kind === 'simple' ? statement.children[0]! : statement;
  const targets = work.kind === 'call' ? [partsOfCall(work).receiver ?? work] : targetsOf(work);
  return targets.length === 1 && holderOf(targets[0]!)?.text === name;
}
