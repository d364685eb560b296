import type { Program } from '../../languages/language.js';
import { replace, type Edit } from '../../syntax/edit.js';
import { lineAt, type Node } from '../../syntax/tree.js';
import { addNew, addTo, by } from '../../text/collections.js';
import type { Observations } from '../rules/observations.js';
import type { Context, Rule } from '../rules/rule.js';
import { Scope } from '../rules/scope.js';
import { Writer, type Patch } from '../rules/writer.js';
import { controlsFor } from './controls.js';
import type { Editable } from './editable.js';
import { Tidier } from './tidy.js';

/** More than anyone's solution has. The rest of a huge file is not edited. */
const MOST_NODES = 6000;
const MOST_REPEATS = 9;
/** What it adds to a rule's cost to lie outside the suspects, and to write much. */
const EXTRA_COST = { offTheLead: 0.7, mostForSize: 0.45, charactersPerUnit: 300 };

export interface Candidate {
  /** The name of the rule that made it. */
  readonly rule: string;
  readonly edits: readonly Patch[];
  readonly cost: number;
  /** The edits of each control. Few candidates come to need them. */
  controls(): Edit[][];
}

/** A change at a node, or the same change at several. */
interface Found {
  readonly node: Node;
  readonly edits: readonly Patch[];
  readonly isRepeated: boolean;
}

export function contextFor({ outline, language }: Program, observed: Observations): Context {
  const { source } = outline;
  const { dialect } = language;
  return { scope: new Scope(source.root, observed), writer: new Writer(source, dialect), dialect };
}

/** Every change that the rules make to these nodes, best first. There may be no suspects. */
export function candidatesFor(
  rules: readonly Rule[],
  editable: Editable,
  context: Context,
  suspects: readonly number[],
): Candidate[] {
  const { text } = context.writer.source;
  // Where all variants start together, a change at the top level could end them all.
  const isSafe = (node: Node): boolean =>
    !context.dialect.isOneProgram ||
    node.children.length === 0 ||
    [node, ...node.ancestors()].some(({ kind }) => kind === 'function');
  const nodes = editable.nodes.filter(isSafe).slice(0, MOST_NODES);
  const isOnLead = ({ start, end }: Patch): boolean =>
    suspects.some((line) => lineAt(text, start) <= line && line <= lineAt(text, end));

  const tidier = new Tidier(context);
  const candidates: Candidate[] = [];
  for (const rule of rules) {
    const singles = nodes.flatMap((node) => changesOrNone(rule, node, context));
    for (const found of [...singles, ...repeatsAmong(singles, rule)]) {
      const isOffLead = suspects.length > 0 && !found.edits.some(isOnLead);
      const edits = isOffLead && rule.keepsToLead ? null : tidier.tidied(found.edits);
      if (!edits?.every((edit) => editable.allows(edit))) continue;
      const cost = rule.cost + costOfSize(found) + (isOffLead ? EXTRA_COST.offTheLead : 0);
      const controls = (): Edit[][] => controlsFor(found.node, edits, rule, context.dialect);
      candidates.push({ rule: rule.name, edits, cost, controls });
    }
  }
  return distinct(candidates.sort(by(({ cost }) => cost)), text);
}

export function changesOf(rule: Rule, node: Node, context: Context): Found[] {
  return [...rule.changesAt(node, context)].map((change) => {
    const edits = typeof change === 'string' ? [replace(node, change)] : change;
    return { node, edits, isRepeated: false };
  });
}

/** Code of a shape that a rule did not foresee costs that rule's changes there, and not the search. */
function changesOrNone(rule: Rule, node: Node, context: Context): Found[] {
  try {
    return changesOf(rule, node, context);
  } catch {
    return [];
  }
}

/** A slip is often copied, so like changes within one loop, branch or function are also made together. */
function repeatsAmong(singles: readonly Found[], { repeatsLoosely }: Rule): Found[] {
  const withoutLiterals = (code = ''): string => code.replace(/["'][SDT*#]["']|\d+/g, '');
  const groups = new Map<string, Found[]>();
  for (const single of singles) {
    const { node, edits } = single;
    const [edit, other] = edits;
    if (!edit || other) continue;
    const likeness = repeatsLoosely
      ? [withoutLiterals(node.text)]
      : [node.text, edit.text, withoutLiterals(node.parent?.text)];
    for (const outer of node.ancestors())
      if (outer.hasKind('loop', 'if', 'switch', 'function'))
        addTo(groups, JSON.stringify([outer.start, likeness]), single);
  }
  return [...groups.values()].flatMap((group) => {
    const [first, second] = group;
    if (!first || !second || first.node === second.node || group.length > MOST_REPEATS) return [];
    return { node: first.node, edits: group.flatMap(({ edits }) => edits), isRepeated: true };
  });
}

/** The change that writes less is the plainer. Each place counts for 10 characters, a repeat for 1. */
function costOfSize({ edits, isRepeated }: Found): number {
  const texts = edits.map(({ text }) => text).filter((text) => text !== '');
  const written = texts.join('').length + 10 * texts.length;
  const size = isRepeated ? written / edits.length + edits.length : written;
  return Math.min(EXTRA_COST.mostForSize, size / EXTRA_COST.charactersPerUnit);
}

function distinct(candidates: readonly Candidate[], text: string): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ edits }) => {
    const key = JSON.stringify(edits.map((edit) => [edit.start, edit.end, edit.text]));
    const isIdle = edits.every((edit) => edit.text === text.slice(edit.start, edit.end));
    return addNew(seen, [key]) && !isIdle;
  });
}
