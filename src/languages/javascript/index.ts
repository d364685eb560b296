import { isName } from '../../syntax/names.js';
import type { Language } from '../language.js';
import { dialectWith } from './dialect.js';
import { library } from './library.js';
import { awaitsAtTop } from './modules.js';
import { routines, statements } from './routines.js';
import { script } from './script.js';

export const javascript: Language = {
  name: 'javascript',
  title: 'JavaScript',
  extensions: ['.js', '.mjs', '.cjs'],
  fileName: 'solution.js',
  signature: 'function solution(dartResult) { … return score; }',
  signs: [],
  toolchain: 'Node 20.19+ (nodejs.org)',
  isScript: true,
  quotesWithBackticks: true,
  kinds: {
    function: `function_declaration function_expression generator_function_declaration
      generator_function arrow_function method_definition`,
    class: 'class class_declaration',
    block: 'program statement_block switch_case switch_default',
    declaration: 'lexical_declaration variable_declaration',
    declarator: 'variable_declarator',
    import: 'import_statement',
    simple: 'expression_statement',
    return: 'return_statement',
    jump: 'break_statement continue_statement',
    loop: 'for_statement for_in_statement while_statement do_statement',
    if: 'if_statement',
    else: 'else_clause',
    handler: 'catch_clause',
    switch: 'switch_statement',
    statement: 'try_statement throw_statement labeled_statement export_statement with_statement',
    assignment: 'assignment_expression augmented_assignment_expression',
    update: 'update_expression',
    unpacking: 'array_pattern object_pattern rest_pattern',
    pair: 'pair_pattern',
    ternary: 'ternary_expression',
    call: 'call_expression',
    arguments: 'arguments',
    member: 'member_expression',
    element: 'subscript_expression',
    binary: 'binary_expression',
    unary: 'unary_expression',
    parentheses: 'parenthesized_expression',
    name: 'identifier shorthand_property_identifier shorthand_property_identifier_pattern',
    property: 'property_identifier private_property_identifier',
    number: 'number',
    text: 'string template_string regex',
    comment: 'comment',
  },
  reshape(node) {
    node.isFunctionWide = node.hasToken('var');
    if (node.kind === 'switch') node.renameField('value', 'condition');
    if (node.kind === 'import') node.declares = node.walk().filter(isName);
  },
  statements,
  routines,
  library,
  dialect: dialectWith(''),
  script,
  unsupportedIn: (statement) => (awaitsAtTop(statement) ? 'top-level await' : null),
};

export const typescript: Language = {
  ...javascript,
  name: 'typescript',
  title: 'TypeScript',
  extensions: ['.ts', '.mts', '.cts'],
  fileName: 'solution.ts',
  dialect: dialectWith('!'),
  signature: 'function solution(dartResult: string): number { … return score; }',
  signs: [
    /\b(let|const|var)\s+[\w$]+\s*:|\([\w$]+\??\s*:\s*\w|\)\s*:\s*[\w[\]]+\s*(\{|=>)|\w<[\w[\], ]+>\(/,
    /^\s*(export )?(interface \w+|enum \w+|type \w+ =)|\bas (const|number|string|any)\b|[\])]!(?!=)/m,
  ],
  kinds: {
    ...javascript.kinds,
    class:
      'class class_declaration abstract_class_declaration interface_declaration enum_declaration',
    type: 'type_identifier',
  },
};
