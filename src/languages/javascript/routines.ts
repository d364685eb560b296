import { parametersOf } from '../../syntax/names.js';
import { nameOf, returnsValue, type Routine } from '../../syntax/syntax.js';
import { withoutParentheses, type Node } from '../../syntax/tree.js';
import { asCall } from '../../syntax/views.js';

/** The variable that takes the value of `export default`. */
export const DEFAULT_EXPORT = '__stardartDefault';

/** A bare block, or a function that is called on the spot, only hides its names. */
export function statements(block: Node): Node[] {
  return block.children.flatMap((statement) => {
    const inner = statement.is('statement_block') ? statement : bodyCalledAtOnce(statement);
    return inner ? statements(inner) : [statement];
  });
}

function bodyCalledAtOnce({ kind, children: [expression] }: Node): Node | undefined {
  const call = kind === 'simple' && withoutParentheses(expression!);
  if (!call || call.kind !== 'call') return undefined;
  const callee = withoutParentheses(call.get('function')!);
  const body = callee.kind === 'function' ? callee.get('body') : undefined;
  return body?.kind === 'block' ? body : undefined;
}

export function routines(root: Node): Routine[] {
  return statements(root)
    .flatMap((statement) => statement.walk(({ kind }) => kind !== 'function' && kind !== 'class'))
    .filter((node) => !node.enclosing('class') && isAtTop(node))
    .flatMap((node) => {
      const [path, value] = bindingOf(node) ?? [];
      return path && value ? routinesAt(path, bare(value)) : [];
    });
}

function isAtTop(node: Node): boolean {
  const fn = node.enclosing('function');
  return !fn || fn.ancestors().some((outer) => bodyCalledAtOnce(outer)?.parent === fn);
}

/** The text that gives a value later, and that value. */
function bindingOf(node: Node): [string | undefined, Node | undefined] | undefined {
  if (node.is('function_declaration', 'class_declaration')) return [nameOf(node), node];
  if (node.is('export_statement')) return [DEFAULT_EXPORT, node.get('value')];
  if (node.kind === 'declarator' && node.get('name')?.kind === 'name')
    return [nameOf(node), node.get('value')];
  if (node.is('assignment_expression')) return [node.get('left')?.text, node.get('right')];
  return undefined;
}

function bare(value: Node): Node {
  const inner = withoutParentheses(value);
  return inner.is('as_expression', 'satisfies_expression') ? bare(inner.children[0]!) : inner;
}

export function routinesAt(path: string, value: Node): Routine[] {
  const steps = path.split('.').map((step) => step.trim());
  const last = steps.at(-1)!;
  const isNameless = last === 'exports' || last === DEFAULT_EXPORT;
  const name = isNameless ? nameOf(value) || last.replace(DEFAULT_EXPORT, 'default') : last;

  if (steps[1] === 'prototype')
    return [routine(name, steps[0]!, value, `(game) => new ${steps[0]}().${name}(game)`)];
  if (value.kind === 'class' || value.is('object')) return methodsOf(value, name, path);
  // An export of something that has a name already is no second function.
  if (value.kind === 'name' && (steps.length > 1 || isNameless)) return [];
  if (asCall(value, 'imports')) return [];
  return [routine(name, null, value, path)];
}

function methodsOf(holder: Node, owner: string, path: string): Routine[] {
  const members = (holder.get('body') ?? holder).children;
  const constructor = members.find((member) => nameOf(member) === 'constructor');
  return members.flatMap((member) => {
    const key = member.get('name', 'key', 'property');
    const fn = member.get('value') ?? member;
    if (!key?.is('property_identifier') || fn.kind !== 'function' || member === constructor)
      return [];
    const needsInstance = holder.kind === 'class' && !member.hasToken('static');
    const receiver = needsInstance ? `new ${path}()` : path;
    return {
      ...routine(key.text, owner, fn, `(game) => ${receiver}.${key.text}(game)`),
      needsArguments: needsInstance && !!constructor && parametersOf(constructor).some(isRequired),
    };
  });
}

function routine(name: string, owner: string | null, node: Node, callee: string): Routine {
  const isFunction = node.kind === 'function';
  const [first, ...others] = isFunction ? parametersOf(node) : [];
  const fits = first !== undefined && !others.some(isRequired) && returnsValue(node);
  // JavaScript calls a function with any number of arguments.
  const gives = fits ? 'number' : 'other';
  return { name, owner, node, callee, takesGame: true, gives, needsArguments: false };
}

function isRequired(parameter: Node): boolean {
  const isOptional = parameter.is('assignment_pattern', 'optional_parameter');
  return !isOptional && !parameter.get('value') && !parameter.text.startsWith('...');
}
