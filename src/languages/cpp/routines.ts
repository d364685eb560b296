import { parametersOf } from '../../syntax/names.js';
import { nameOf, type Routine } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';

function isHolder(node: Node): boolean {
  return node.kind === 'class' || node.is('namespace_definition', 'linkage_specification');
}

export function statements(holder: Node): Node[] {
  const condition = holder.is('preproc_if') ? holder.get('condition')?.text : undefined;
  return holder.children.flatMap((member) => {
    const isElse = member.field === 'alternative';
    const isDead = isElse ? condition === '1' : condition === '0' || condition === 'false';
    if (isDead || member.field === 'condition') return [];
    if (member.is('preproc_if', 'preproc_ifdef', 'preproc_elif', 'preproc_else'))
      return statements(member);
    const body = isHolder(member) ? member.get('body') : undefined;
    return body && body.kind !== 'function' ? statements(body) : [member];
  });
}

export function routines(root: Node): Routine[] {
  const all = statements(root);
  const textTypes = aliasesOf(all, /\b(w?string|string_view)\b|\bchar\b.*[*[]/);
  const classes = root.ownNodes().filter(({ kind }) => kind === 'class');

  return all.flatMap(functionsIn).map(([declared, node]): Routine => {
    const scopes = node.ancestors().filter(isHolder);
    const path = [...scopes.reverse().map(nameOf), declared].join('::').split('::').filter(Boolean);
    const name = path.pop()!;
    const owner = path.at(-1) ?? null;
    const type = classes.find((known) => nameOf(known) === owner);
    const needsInstance = !!type && !isStatic(type, name);

    const [parameter, ...others] = parametersOf(node);
    const takesOne = !!parameter && others.every((other) => other.get('default_value'));
    const result = node.get('type')?.text ?? 'auto';
    const isOther = textTypes.test(result) || /\b(bool|char)\b|</.test(result);
    const isText = takesOne && textTypes.test(parameter.text) && !parameter.text.includes('<');
    return {
      name,
      owner,
      node,
      takesGame:
        name !== owner && (isText || (takesOne && name === 'solution' && isOpen(parameter))),
      gives: result === 'void' ? 'nothing' : isOther ? 'other' : 'number',
      needsArguments: needsInstance && !canBeMade(type),
      callee: needsInstance ? `${path.join('::')}().${name}` : [...path, name].join('::'),
    };
  });
}

/** Each function with the name that it is declared by. A lambda in a variable counts. */
function functionsIn(statement: Node): [string, Node][] {
  return statement.ownNodes().flatMap((node): [string, Node][] => {
    if (node.kind !== 'function') return [];
    const holder = node.is('lambda_expression')
      ? node.parent
      : node.walk().find((part) => part.is('function_declarator'));
    const name = holder?.get('declarator')?.text.replace(/\s/g, '');
    return name && !node.enclosing('function') ? [[name, node]] : [];
  });
}

/** Widens a pattern of types by the names that `using`, `typedef` and `#define` give them. */
function aliasesOf(all: readonly Node[], pattern: RegExp): RegExp {
  let widened = pattern;
  for (const node of all) {
    const isAlias = node.is('alias_declaration', 'type_definition', 'preproc_def');
    const name = isAlias ? /\w+/.exec(node.get('name', 'declarator')?.text ?? '')?.[0] : undefined;
    if (name && widened.test(node.text)) widened = new RegExp(`${widened.source}|\\b${name}\\b`);
  }
  return widened;
}

/** A type from a header or a template may be text; only the compiler can tell. */
function isOpen(parameter: Node): boolean {
  return parameter.get('type')?.is('type_identifier', 'placeholder_type_specifier') ?? false;
}

function membersNamed(type: Node, name: string): Node[] {
  const declarators = type.walk().filter((node) => node.is('function_declarator'));
  return declarators.filter((declarator) => declarator.get('declarator')?.text === name);
}

function isStatic(type: Node, name: string): boolean {
  return membersNamed(type, name).some(({ parent }) =>
    parent!.children.some(({ text }) => text === 'static'),
  );
}

function canBeMade(type: Node): boolean {
  const constructors = membersNamed(type, nameOf(type));
  const isPlain = (made: Node): boolean =>
    parametersOf(made).every((parameter) => parameter.get('default_value'));
  return constructors.length === 0 || constructors.some(isPlain);
}
