import type { Language } from '../language.js';
import { routines } from './routines.js';

export const swift: Language = {
  name: 'swift',
  title: 'Swift',
  extensions: ['.swift'],
  fileName: 'solution.swift',
  signature: 'func solution(_ dartResult: String) -> Int { … return score }',
  signs: [/\bfunc\s+[^\s(]+\s*\(/],
  toolchain: 'Swift 5.7+ (swift.org/install)',
  isScript: false,
  kinds: {
    function: 'function_declaration lambda_literal init_declaration',
    parameter: 'parameter',
    class: 'class_declaration',
    block: 'source_file statements',
    declaration: 'property_declaration',
    import: 'import_declaration',
    loop: 'for_statement while_statement',
    if: 'if_statement',
    assignment: 'assignment',
    call: 'call_expression',
    member: 'navigation_expression',
    binary: 'equality_expression',
    name: 'simple_identifier',
    type: 'type_identifier',
    text: 'line_string_literal multi_line_string_literal regex_literal',
    comment: 'comment multiline_comment',
  },
  reshape(node) {
    if (node.is('navigation_suffix')) node.children.forEach((name) => (name.kind = 'field'));
  },
  statements: (root) => root.children,
  routines,
  dialect: null,
};
