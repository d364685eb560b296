import { applyEdits, blank, insert, replace, type Edit } from '../../syntax/edit.js';
import { isDefinition } from '../../syntax/outline.js';
import { placeOf } from '../../syntax/place.js';
import type { Routine } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';
import type { Program } from '../language.js';

function runs(statement: Node): boolean {
  const isMark = statement.is('ERROR', 'directive', 'shebang_line', 'import_declaration');
  const isType = statement.is('typealias_declaration', 'protocol_declaration');
  const isOperator = statement.is('operator_declaration', 'precedence_group_declaration');
  return !isMark && !isType && !isOperator && !isDefinition(statement);
}

/**
 * Edits that let a Swift file run as written. Swift cannot catch a failure, so each top-level
 * statement announces itself, and one that is seen to fail is left out of the next build.
 */
export function asWritten(program: Program, target: Routine): Edit[] {
  const { outline, stuck } = program;
  const { root, text } = outline.source;
  const running = outline.statements.filter(runs);
  const entryMarks = root.walk().filter((node) => node.is('attribute') && node.text === '@main');
  const leftOut = [
    ...stuck,
    ...running.flatMap((statement) => ownCalls(statement, program, target)),
  ];
  const announced = running.filter(
    (statement) => !statement.hasError && !leftOut.includes(statement),
  );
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

/**
 * An edited copy of the file as a function that gives the target, so that one program can hold
 * many. What cannot stand in a function is left to the file itself, which comes first.
 */
export function asFunction(program: Program, edits: readonly Edit[], name: string): string {
  const { outline, stuck } = program;
  const target = program.target!;
  const isShared = (node: Node): boolean =>
    node.is('import_declaration', 'protocol_declaration', 'shebang_line') ||
    node.hasToken('extension');
  const tryOuts = outline.statements
    .filter(runs)
    .flatMap((statement) => ownCalls(statement, program, target));
  const marks = outline.statements.flatMap(({ children }) =>
    children.filter((child) => child.is('modifiers')),
  );
  const leftOut = [...outline.statements.filter(isShared), ...marks].map(blank);
  const idle = [...stuck, ...tryOuts].map(leaveOut);
  const body = applyEdits(outline.source.text, [...leftOut, ...idle, ...edits]);
  return `\nfunc ${name}() -> (String) throws -> Any {\n#sourceLocation(file: "${name}", line: 1)\n${body}\nreturn ${target.callee}\n#sourceLocation()\n}`;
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
