import { blank, insert, replace, type Edit } from './edit.js';
import { isDefinition } from './outline.js';
import { placeOf, type Program } from './program.js';
import type { Routine } from './syntax.js';
import type { Node } from './tree.js';

const DOES_NOT_RUN = /^(ERROR|directive|shebang_line|(?!property)\w+_declaration)$/;

/**
 * Edits that let a Swift file run as written. Swift cannot catch a failure, so each top-level
 * statement announces itself, and one that is seen to fail is left out of the next build.
 */
export function asWritten(program: Program, target: Routine): Edit[] {
  const { outline, stuck } = program;
  const { root, text } = outline.source;
  const running = outline.statements.filter(
    (statement) => !isDefinition(statement) && !DOES_NOT_RUN.test(statement.type),
  );
  const entryMarks = root
    .walk()
    .filter((node) => node.type === 'attribute' && node.text === '@main');
  const leftOut = [...stuck, ...running.flatMap((one) => ownCalls(one, program, target))];
  const announced = running.filter((one) => !one.hasError && !leftOut.includes(one));
  const hasShebang = text.startsWith('#!');
  return [
    insert(0, 'Stardart.open(); '),
    ...(hasShebang ? [replace({ start: 0, end: 2 }, '//')] : []),
    ...announced
      .filter(({ line }) => !hasShebang || line > 1)
      .map((statement) => insert(statement.start, `Stardart.at(${placeOf(statement)}); `)),
    ...entryMarks.map(blank),
    ...leftOut.map(leaveOut),
  ];
}

/** Swift refuses a semicolon with nothing before it. */
export function leaveOut(statement: Node): Edit {
  const text = blank(statement).text.replace(/^ {0,6}/, '');
  return replace(statement, statement.enclosing('class') ? text : `_ = ()${text}`);
}

/** The smallest statements that lead to the target. One with nothing else in it goes whole. */
function ownCalls(statement: Node, program: Program, target: Routine): Node[] {
  const leads = (node: Node): boolean => program.outline.leadsTo(node, target);
  if (!leads(statement)) return [];
  const inner = statement.children.filter(({ kind }) => kind === 'block');
  const head = statement.children.filter(({ kind }) => kind !== 'block');
  const steps = inner.flatMap(({ children }) => children);
  if (head.some(leads) || steps.every(leads)) return [statement];
  return steps.flatMap((step) => ownCalls(step, program, target));
}
