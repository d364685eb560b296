import { insert, type Edit } from '../../syntax/edit.js';
import { nameOf } from '../../syntax/syntax.js';
import type { Node } from '../../syntax/tree.js';
import type { Language } from '../language.js';
import { dialect } from './dialect.js';
import { library } from './library.js';
import { routines, statements } from './routines.js';

export const java: Language = {
  name: 'java',
  title: 'Java',
  extensions: ['.java'],
  fileName: 'Solution.java',
  signature: 'class Solution {\n  public int solution(String dartResult) { … return score; }\n}',
  signs: [/^\s*import java|\(\s*(final )?String(\[\])?\s+[^\s,)]+\s*\)/m],
  toolchain: 'JDK 8+ (adoptium.net; apt install default-jdk)',
  isScript: false,
  kinds: {
    function: 'method_declaration constructor_declaration lambda_expression',
    class: 'class_declaration interface_declaration enum_declaration record_declaration',
    block: 'program block constructor_body switch_block_statement_group',
    declaration: 'local_variable_declaration field_declaration',
    declarator: 'variable_declarator',
    import: 'import_declaration package_declaration',
    simple: 'expression_statement',
    return: 'return_statement',
    jump: 'break_statement continue_statement',
    loop: 'for_statement enhanced_for_statement while_statement do_statement',
    if: 'if_statement',
    switch: 'switch_expression',
    label: 'switch_label',
    handler: 'catch_clause',
    statement: 'try_statement throw_statement labeled_statement yield_statement assert_statement',
    assignment: 'assignment_expression',
    update: 'update_expression',
    ternary: 'ternary_expression',
    call: 'method_invocation',
    arguments: 'argument_list',
    member: 'field_access',
    element: 'array_access',
    binary: 'binary_expression',
    unary: 'unary_expression',
    parentheses: 'parenthesized_expression',
    cast: 'cast_expression',
    name: 'identifier',
    type: 'type_identifier',
    number: 'decimal_integer_literal',
    text: 'string_literal character_literal',
    comment: 'line_comment block_comment',
  },
  reshape(node) {
    const member = node.get('object') && node.get('field', 'name');
    if (member) member.kind = 'property';
    // In a switch that gives a value, what follows an arrow is that value and no statement.
    const isValue =
      node.kind === 'switch' &&
      node.parent!.kind !== 'block' &&
      !['body', 'consequence', 'alternative'].includes(node.field ?? '');
    const arms = isValue ? node.get('body')?.children.flatMap(({ children }) => children) : [];
    for (const arm of arms ?? [])
      if (arm.parent!.is('switch_rule') && arm.kind === 'simple') arm.kind = undefined;
  },
  statements,
  routines,
  firstClassIn: (text) => /\bclass\s+(\w+)/.exec(text)?.[1],
  mends: { 'no-class': withClass },
  library,
  dialect,
  script: null,
};

const IMPLICIT = ['io', 'math', 'util', 'util.function', 'util.regex', 'util.stream'];

function withClass(text: string, root: Node): Edit[] {
  const members = root.children.filter(({ kind }) => kind !== 'import');
  if (!members.some((member) => member.is('method_declaration'))) return [];
  const name = members.some((member) => nameOf(member) === 'Solution') ? 'Pasted' : 'Solution';
  // With a `main`, it is a compact source file, which has these without asking.
  const isCompact = members.some((member) => nameOf(member) === 'main');
  const imports = isCompact ? IMPLICIT.map((library) => `import java.${library}.*; `).join('') : '';
  return [insert(members[0]!.start, `${imports}class ${name} { `), insert(text.length, '\n}')];
}
