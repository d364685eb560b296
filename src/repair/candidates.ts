import { isCondition } from '../source/conditions.js';
import { replace, type Edit } from '../source/edit.js';
import type { Outline } from '../source/outline.js';
import type { Routine } from '../source/syntax.js';
import { contains, isStatement, type Node } from '../source/tree.js';
import type { Dialect } from '../languages/dialect.js';
import { editableNodes } from './editable.js';
import * as expression from './expression-edits.js';
import { otherPattern } from './pattern-edits.js';
import { Scope } from './scope.js';
import * as statement from './statement-edits.js';
import { atStartOf } from '../trace/statements.js';
import {
  countCondition,
  furtherCondition,
  halfOfCondition,
  neighbourCondition,
} from './condition-edits.js';

interface EditKind {
  /** The lower, the sooner it is tried, and the more like what a teacher would write. */
  readonly cost: number;
  /** Texts to put in the node's place, or whole lists of edits. */
  at(node: Node, scope: Scope): readonly (string | readonly Edit[])[];
  /** The constants that a condition may come to equal without that being an accident. */
  readonly mayBe?: readonly boolean[];
}

const EDIT_KINDS: readonly EditKind[] = [
  { cost: 1, at: statement.positionFromLoop },
  { cost: 1, at: expression.knownPosition },
  { cost: 1.5, at: expression.otherMethod },
  { cost: 1, at: expression.asPower },
  { cost: 1, at: otherPattern },
  { cost: 2, at: expression.otherIndex },
  { cost: 2, at: expression.otherOperator, mayBe: [true] },
  { cost: 2, at: statement.setLastItem },
  { cost: 2.5, at: countCondition },
  { cost: 3, at: expression.asNumber },
  { cost: 3, at: expression.otherConstant },
  { cost: 3.5, at: statement.guardedStatement },
  { cost: 3, at: halfOfCondition, mayBe: [true, false] },
  { cost: 3, at: expression.countOrLength },
  { cost: 4, at: statement.resetVariable },
  { cost: 4, at: statement.otherBranching },
  { cost: 4, at: statement.missingElse },
  { cost: 4, at: statement.withoutStatement, mayBe: [true, false] },
  { cost: 3, at: neighbourCondition },
  { cost: 5, at: expression.otherVariable },
  { cost: 6, at: statement.movedStatement },
  { cost: 6, at: furtherCondition },
];

/** More than anyone's solution has. The rest of a huge file is not edited. */
const MOST_NODES = 3000;
const MOST_PARALLEL_PLACES = 6;

export interface Candidate {
  readonly edits: readonly Edit[];
  readonly cost: number;
  /** If one of these does as well as the candidate, the candidate only works by accident. */
  readonly controls: readonly Candidate[];
  /** A control makes a condition constant, or a statement do nothing (false). It is run to find accidents, and is never offered. */
  readonly constant?: boolean;
}

/** Every small change to the code that the target needs, best first. */
export function candidatesFor(outline: Outline, target: Routine, dialect: Dialect): Candidate[] {
  const scope = new Scope(outline.source, dialect);
  const nodes = editableNodes(outline, target, dialect).slice(0, MOST_NODES);
  const controls = nodes.flatMap((node) => controlsFor(node, dialect));
  const candidates: Candidate[] = [];

  for (const kind of EDIT_KINDS) {
    const add = (edits: readonly Edit[]): void => {
      const own = controls.filter(
        ({ edits: [condition], constant }) =>
          !kind.mayBe?.includes(constant!) && edits.some((edit) => contains(condition!, edit)),
      );
      // Among edits of one kind, the one that touches less is the plainer.
      const size = edits.reduce(
        (sum, { start, end, text }) => sum + end - start + text.length + 10,
        0,
      );
      candidates.push({ edits, cost: kind.cost + Math.min(0.45, size / 1000), controls: own });
    };
    const parallel = new Map<string, Edit[]>();
    for (const node of nodes) {
      for (const change of kind.at(node, scope)) {
        const edits = typeof change === 'string' ? [replace(node, change)] : change;
        add(edits);
        if (edits.length > 1) continue;
        // The same change to the same code elsewhere, as in the branches for S, D and T.
        for (const context of new Set([node.parent!.text, node.parent!.kind])) {
          const key = `${node.text}\0${edits[0]!.text}\0${context}`;
          parallel.set(key, [...(parallel.get(key) ?? []), edits[0]!]);
        }
      }
    }
    for (const edits of parallel.values()) {
      if (edits.length > 1 && edits.length <= MOST_PARALLEL_PLACES) add(edits);
    }
  }
  candidates.sort((one, other) => one.cost - other.cost);
  return [...controls, ...distinct(candidates, outline.source.text)];
}

function controlsFor(node: Node, dialect: Dialect): Candidate[] {
  const control = (constant: boolean, text: string): Candidate => ({
    edits: [replace(node, text)],
    cost: 0,
    controls: [],
    constant,
  });
  if (isCondition(node))
    return [true, false].map((constant) => control(constant, dialect.truth(constant)));
  return node.kind === 'simple' && isStatement(node) ? [control(false, dialect.nothing)] : [];
}

/** Edits that end a game whose loops come round too often. A count is the same on any machine. */
export function loopCaps({ source }: Outline, dialect: Dialect): Edit[] {
  const loops = source.root.walk().filter((node) => node.kind === 'loop' && node.get('body'));
  return loops.flatMap((loop) => atStartOf(dialect, loop.get('body')!, dialect.turn));
}

function distinct(candidates: readonly Candidate[], text: string): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ edits }) => {
    const key = JSON.stringify(edits);
    const isIdle = edits.every((edit) => edit.text === text.slice(edit.start, edit.end));
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew && !isIdle;
  });
}
