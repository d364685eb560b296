import { applyEdits, type Edit } from '../source/edit.js';
import {
  declaratorsOf,
  declaredBy,
  holderOf,
  isName,
  partsOfCall,
  targetsOf,
} from '../source/names.js';
import { contains, isStatement, type Node } from '../source/tree.js';
import type { Variable } from '../source/variables.js';
import type { Kit } from './edits/kit.js';
import { statementsOf, type Patch } from './writer.js';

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
    const isGone = (name: Node): boolean =>
      all.some((edit) => contains(edit, name) && !edit.text.includes(name.text));
    const isWritten = (name: string): boolean =>
      edits.some(({ text }) => text.split(/[^\p{L}\d_$]+/u).includes(name));
    for (let before = 0; before < all.length;) {
      before = all.length;
      for (const [variable, mentions] of this.mentions) {
        if (!mentions.some(isGone) || isWritten(variable.name)) continue;
        const setters = mentions
          .filter((name) => !isGone(name))
          .map((name) => this.setterAround(name));
        if (setters.every((setter) => setter !== undefined))
          all.push(...[...new Set(setters)].map((setter) => this.kit.writer.removing(setter)));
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

  /** The statement that does nothing but set the variable of this name, with an `if` that is only for it. */
  private setterAround(name: Node): Node | undefined {
    let statement = name.ancestors().find(isStatement);
    if (!statement || !isOnlySetting(statement, name.text)) return undefined;
    const body = statement.parent!.kind === 'block' ? statement.parent! : statement;
    if (statementsOf(body).length === 1) {
      statement = body.parent!;
      const isLoneIf = statement.kind === 'if' && !statement.get('alternative');
      if (!isLoneIf || statement.parent!.kind !== 'block') return undefined;
    }
    return statement;
  }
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
