import type { Program } from '../../languages/language.js';
import { conditionAround, isCondition } from '../../syntax/conditions.js';
import { replace } from '../../syntax/edit.js';
import { isStatement, lineAt, type Node } from '../../syntax/tree.js';
import type { Execution } from '../../trace/lead/execution.js';
import type { Change, Kit } from '../rules/rule.js';
import { Scope } from '../rules/scope.js';
import { EDIT_KINDS, type EditKind } from '../rules/table.js';
import { Writer, rewrite, type Patch } from '../rules/writer.js';
import { Tidier } from './tidy.js';

/** More than anyone's solution has. The rest of a huge file is not edited. */
const MOST_NODES = 6000;
const MOST_TWINS = 9;
/** What it adds to the cost of an edit to lie outside the lead's lines. */
const OFF_THE_LEAD = 0.7;

export interface Candidate {
  /** The name of the rule that made it. */
  readonly rule: string;
  readonly edits: readonly Patch[];
  readonly cost: number;
  /**
   * Each makes the edited condition constant, or the edited statement do nothing. If one does as
   * well as the candidate, the candidate only works by accident.
   */
  readonly controls: readonly Patch[];
}

export function kitFor({ outline, language }: Program, plays: readonly Execution[]): Kit {
  const scope = new Scope(outline.source, plays);
  return { scope, writer: new Writer(outline.source, language), idioms: language.idioms };
}

/** Every small change to these nodes, best first. `leadLines` is empty without a lead. */
export function candidatesFor(
  editable: readonly Node[],
  kit: Kit,
  leadLines: readonly number[],
  withoutRule?: string,
): Candidate[] {
  const { text } = kit.writer.source;
  // Where all variants are one program, none may fail before it starts.
  const isSafe = (node: Node): boolean =>
    !kit.idioms.isOneProgram ||
    node.children.every(({ kind }) => kind === 'number') ||
    !!node.enclosing('function');
  const nodes = editable.filter(isSafe).slice(0, MOST_NODES);
  const tidier = new Tidier(kit);
  const isOnLead = ({ start, end }: Patch): boolean =>
    leadLines.some((line) => lineAt(text, start) <= line && line <= lineAt(text, end));

  const kinds = EDIT_KINDS.filter((kind) => kind.at.name !== withoutRule);
  const candidates = kinds.flatMap((kind) =>
    changesOf(kind, nodes, kit).flatMap(({ node, edits: own, isTwin }) => {
      const isOff = leadLines.length > 0 && !own.some(isOnLead);
      const edits = isOff && kind.isBlind ? null : tidier.tidied(own);
      if (!edits) return [];
      // Among edits of one kind, the one that writes less is the plainer.
      const size = written(own) / (isTwin ? own.length + 1 : 1);
      const cost = kind.cost + Math.min(0.45, size / 300) + (isOff ? OFF_THE_LEAD : 0);
      return { rule: kind.at.name, edits, cost, controls: controlsFor(node, kind, kit) };
    }),
  );
  return distinct(
    candidates.sort((one, other) => one.cost - other.cost),
    text,
  );
}

/** Each place that is written to counts for some characters of its own. */
function written(edits: readonly Patch[]): number {
  const texts = edits.map(({ text }) => text).filter((text) => text !== '');
  return texts.join('').length + 10 * texts.length;
}

interface Placed {
  readonly node: Node;
  readonly edits: readonly Patch[];
  readonly isTwin: boolean;
}

/** Each change alone, and together with the same change to the same code nearby. */
function changesOf(kind: EditKind, nodes: readonly Node[], kit: Kit): Placed[] {
  const toEdits = (node: Node, change: Change): readonly Patch[] =>
    typeof change === 'string' ? [rewrite(node, change)] : change;
  const singles = nodes.flatMap((node) =>
    kind.at(node, kit).map((change) => ({ node, edits: toEdits(node, change), isTwin: false })),
  );
  const masked = (code: string): string => code.replace(/["'][SDT*#]["']|\d+/g, '');

  const groups = new Map<string, Placed[]>();
  for (const single of singles.filter(({ edits }) => edits.length === 1)) {
    const { node, edits } = single;
    const change = `${node.text}\0${edits[0]!.text}`;
    const likeness = kind.hasLooseTwins
      ? masked(node.text)
      : `${change}\0${masked(node.parent!.text)}`;
    const around = node
      .ancestors()
      .filter((outer) => outer.hasKind('loop', 'if', 'switch', 'function'));
    for (const key of around.map(({ start }) => `${start}\0${likeness}`))
      groups.set(key, [...(groups.get(key) ?? []), single]);
  }
  const twins = [...groups.values()].filter(({ length }) => length > 1 && length <= MOST_TWINS);
  return [
    ...singles,
    ...twins.map((group) => ({
      node: group[0]!.node,
      edits: group.flatMap(({ edits }) => edits),
      isTwin: true,
    })),
  ];
}

function controlsFor(node: Node, { mayBe = [] }: EditKind, { idioms }: Kit): Patch[] {
  const around = [node, ...node.ancestors()];
  const condition = conditionAround(node) && around.find(isCondition);
  if (condition) {
    const constants = [true, false].filter((constant) => !mayBe.includes(constant));
    return constants.map((constant) => replace(condition, idioms.truth(constant)));
  }
  const statement = around.find(isStatement);
  const canIdle = statement?.kind === 'simple' && !mayBe.includes(false);
  return canIdle ? [replace(statement, idioms.nothing)] : [];
}

function distinct(candidates: readonly Candidate[], text: string): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ edits }) => {
    const key = JSON.stringify(edits.map((edit) => [edit.start, edit.end, edit.text]));
    const isIdle = edits.every((edit) => edit.text === text.slice(edit.start, edit.end));
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew && !isIdle;
  });
}
