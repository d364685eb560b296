import type { AnyNode, Function as FunctionNode, Program } from 'acorn';
import { analyze } from 'eslint-scope';
import type { Routine } from './choose.js';
import type { Statement } from './roles.js';

export interface ScriptRoutine extends Routine {
  /** The file-level name that leads to it. */
  readonly root: string;
  /** An expression whose value can be called with a game. */
  readonly callee: string;
}

export interface Surveyed extends Statement {
  readonly node: Program['body'][number];
  readonly routines: readonly ScriptRoutine[];
}

/** What each top-level statement declares and uses, and which functions it offers. */
export function survey(program: Program, code: string): Surveyed[] {
  const manager = analyze(program as Parameters<typeof analyze>[0], {
    ecmaVersion: 2026,
    sourceType: 'commonjs',
    ignoreEval: true,
    fallback: 'iteration',
  });
  const fileScope = manager.scopes[1]!;
  const indexAt = (position: number): number => program.body.findIndex(({ end }) => position < end);
  const facts = program.body.map(() => ({
    declares: [] as string[],
    uses: [] as string[],
    writes: [] as string[],
  }));

  for (const { name, identifiers } of fileScope.variables) {
    for (const { range } of identifiers) facts[indexAt(range![0])]!.declares.push(name);
  }
  for (const reference of manager.scopes.flatMap((scope) => scope.references)) {
    if (reference.init === true || (reference.resolved && reference.resolved.scope !== fileScope))
      continue;
    const [start] = reference.identifier.range!;
    const name = sharedName(code.slice(start, start + 100)) ?? reference.identifier.name;
    const { uses, writes } = facts[indexAt(start)]!;
    uses.push(name);
    if (reference.isWrite()) writes.push(name);
  }

  return program.body.map((node, index) => {
    const { declares, uses, writes } = facts[index]!;
    const bindings = bindingsOf(node, code);
    const assigned = node.type === 'ExpressionStatement' ? bindings.map(({ root }) => root) : [];
    // A plain assignment does not depend on what the name held before.
    for (const name of assigned) uses.splice(uses.indexOf(name), 1);
    return {
      node,
      kind: kindOf(node, bindings, code),
      declares: [...declares, ...assigned],
      uses,
      writes,
      routines: bindings.flatMap((binding) => routinesIn(binding, uses, code)),
    };
  });
}

/** Each export, and each property of the global object, counts as a name of its own. */
function sharedName(text: string): string | undefined {
  const match =
    /^(?:(?:module\.)?(exports)\b|(?:globalThis|global|window)(?=\.))(?:\.\s*([\p{ID_Continue}$]+))?/u.exec(
      text,
    );
  return match ? [match[1], match[2]].filter(Boolean).join('.') : undefined;
}

interface Binding {
  readonly root: string;
  /** Source text that gives the value. */
  readonly path: string;
  readonly value: AnyNode;
}

function bindingsOf(node: AnyNode, code: string): Binding[] {
  const named = (name: string, value: AnyNode): Binding => ({ root: name, path: name, value });
  if ((node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration') && node.id)
    return [named(node.id.name, node)];
  if (node.type === 'VariableDeclaration') {
    return node.declarations.flatMap(({ id, init }) =>
      id.type === 'Identifier' && init ? [named(id.name, init)] : [],
    );
  }
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression')
    return [];
  const { left, right } = node.expression;
  const path = code.slice(left.start, left.end);
  const root = sharedName(path) ?? /^[\p{ID_Continue}$]+/u.exec(path)?.[0];
  return root === undefined || root === 'this' ? [] : [{ root, path, value: right }];
}

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /Function(Declaration|Expression)$/.test(node.type);
const isClass = (node: AnyNode): boolean =>
  node.type === 'ClassDeclaration' || node.type === 'ClassExpression';

function kindOf(node: AnyNode, bindings: readonly Binding[], code: string): Statement['kind'] {
  if (node.type === 'ExpressionStatement' && node.directive !== undefined) return 'directive';
  const start = code.slice(node.start, Math.min(node.end, node.start + 100));
  if (
    /^(Object\.\w+\(\s*)?(Array|String|Number|Object|Math|Map|Set|RegExp)(\.prototype\b|\.\w+\s*=[^=])/.test(
      start,
    )
  )
    return 'ambient';
  return bindings.length > 0 && bindings.every(({ value }) => isFunction(value) || isClass(value))
    ? 'definition'
    : 'action';
}

function routinesIn(
  { root, path, value }: Binding,
  fileUses: readonly string[],
  code: string,
): ScriptRoutine[] {
  const routine = (
    name: string,
    owner: string | null,
    node: AnyNode,
    callee: string,
  ): ScriptRoutine => {
    const members = [
      ...code.slice(node.start, node.end).matchAll(/\.\s*([\p{ID_Continue}$]+)/gu),
    ].map((match) => match[1]!);
    return {
      name,
      owner,
      root,
      callee,
      line: node.loc!.start.line,
      fits: takesGame(node),
      uses: [...fileUses, ...members],
    };
  };
  // An export of something that has a name already is no second function.
  if (value.type === 'Identifier' && path.includes('.')) return [];

  const [, holder, last = path] = /^(.*)\.\s*([^.]+)$/s.exec(path) ?? [];
  const name =
    (isFunction(value) && /^(exports|default)$/.test(last) ? value.id?.name : undefined) ?? last;
  if (holder?.endsWith('.prototype'))
    return [routine(name, root, value, `(game) => new ${root}().${name}(game)`)];

  const members =
    value.type === 'ObjectExpression'
      ? value.properties
      : 'body' in value && isClass(value)
        ? (value.body as { body: AnyNode[] }).body
        : [];
  const methods = members.flatMap((member) => {
    if (
      !('computed' in member && 'key' in member) ||
      member.computed ||
      member.key.type !== 'Identifier'
    )
      return [];
    if (!member.value || !isFunction(member.value) || member.key.name === 'constructor') return [];
    const receiver = 'static' in member && !member.static ? `new ${path}()` : path;
    return [
      routine(
        member.key.name,
        name,
        member.value,
        `(game) => ${receiver}.${member.key.name}(game)`,
      ),
    ];
  });
  return methods.length > 0 ? methods : [routine(name, null, value, path)];
}

function takesGame(node: AnyNode): boolean {
  if (!isFunction(node)) return false;
  const [first, ...others] = node.params;
  const takesOne =
    first !== undefined &&
    others.every(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
  return (
    takesOne &&
    (node.expression ||
      contains(node.body, (inner) => inner.type === 'ReturnStatement' && Boolean(inner.argument)))
  );
}

/** Searches a node, but not the functions inside it. */
export function contains(node: AnyNode, test: (node: AnyNode) => boolean): boolean {
  if (isFunction(node)) return false;
  const children = (Object.values(node) as unknown[]).flat();
  return (
    test(node) ||
    children.some(
      (child) =>
        typeof child === 'object' &&
        child !== null &&
        'type' in child &&
        contains(child as AnyNode, test),
    )
  );
}
