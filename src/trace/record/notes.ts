import type { Dialect } from '../../languages/dialect.js';
import { insert, wrap, type Edit } from '../../syntax/edit.js';
import { declaredBy } from '../../syntax/names.js';
import type { Node } from '../../syntax/tree.js';
import { loneExpression, type Site } from './probes.js';
import { after, atStartOf, before } from './statements.js';

/** Edits that make a file report at each of these sites. A site is known by its index. */
export function noteEdits(root: Node, sites: readonly (Site | null)[], dialect: Dialect): Edit[] {
  const notes = sites.flatMap((site, index) => (site ? editsAt(site, index, dialect) : []));
  return [...notes, ...showingEdits(root, dialect)];
}

function editsAt({ kind, node, reads }: Site, index: number, dialect: Dialect): Edit[] {
  const names = reads.map(({ name }) => name);
  const [open, close] = dialect.note(index, names);
  const note = `${open}0${close}`;
  switch (kind) {
    case 'enter': {
      const lone = loneExpression(node, dialect);
      return lone
        ? wrap(lone, ...dialect.entering(note, node))
        : atStartOf(dialect, node.get('body')!, note);
    }
    case 'turn':
    case 'branch':
      return atStartOf(dialect, node.get('body', 'consequence')!, note);
    case 'statement':
      return after(dialect, node, note);
    case 'leave':
      return node.kind === 'return' ? before(node, note) : after(dialect, node, note);
    case 'condition':
      return wrap(node, `${open}${dialect.asTruth}(`, `)${close}`);
    default:
      // In `return(x)`, the note would run into the keyword.
      return wrap(node, ` ${open}`, close);
  }
}

function showingEdits(root: Node, dialect: Dialect): Edit[] {
  const classes = dialect.showing ? root.walk().filter(({ kind }) => kind === 'class') : [];
  return classes.flatMap((type) => {
    const body = type.get('body');
    const declarations = body?.children.filter(
      (one) => one.kind === 'declaration' && !/\(|^static/.test(one.text),
    );
    const fields = declarations?.flatMap(declaredBy).map(({ text }) => text) ?? [];
    return fields.length > 0 ? insert(body!.end - 1, ` ${dialect.showing!(fields)} `) : [];
  });
}

/** Where notes on these lines did not compile, they first read less, and then are left out. */
export function withoutBroken(
  sites: readonly (Site | null)[],
  lines: readonly number[],
): (Site | null)[] {
  const isAt = ({ kind, node }: Site, line: number): boolean => {
    const isHead = kind === 'enter' || kind === 'turn' || kind === 'branch';
    return (
      node.line <= line && line <= (isHead ? node.get('body', 'consequence')!.line : node.lastLine)
    );
  };
  // An error may show on another line than its cause, but not in another function.
  const strays = lines.filter((line) => !sites.some((site) => site && isAt(site, line)));
  return sites.map((site) => {
    if (!site || strays.some((line) => site.fn.line <= line && line <= site.fn.lastLine))
      return null;
    if (!lines.some((line) => isAt(site, line))) return site;
    const reads = site.reads.filter((variable) => site.uses.includes(variable));
    return reads.length < site.reads.length ? { ...site, reads } : null;
  });
}
