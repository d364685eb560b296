import type { Language } from '../language.js';
import { dialect } from './dialect.js';
import { library } from './library.js';
import { reshape } from './reshape.js';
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
    parameter: 'parameter lambda_parameter',
    class: 'class_declaration',
    block: 'source_file function_body switch_entry',
    declaration: 'property_declaration',
    import: 'import_declaration',
    loop: 'for_statement while_statement repeat_while_statement',
    if: 'if_statement',
    switch: 'switch_statement',
    label: 'switch_pattern',
    handler: 'catch_block',
    statement: 'guard_statement do_statement',
    assignment: 'assignment',
    ternary: 'ternary_expression',
    call: 'call_expression',
    arguments: 'value_arguments',
    member: 'navigation_expression',
    binary: `equality_expression comparison_expression conjunction_expression disjunction_expression
      additive_expression multiplicative_expression bitwise_operation nil_coalescing_expression
      range_expression infix_expression`,
    unary: 'prefix_expression',
    unwrap: 'postfix_expression',
    name: 'simple_identifier',
    type: 'type_identifier',
    number: 'integer_literal',
    text: 'line_string_literal multi_line_string_literal regex_literal',
    comment: 'comment multiline_comment',
  },
  reshape,
  statements: (root) => root.children,
  routines,
  library,
  dialect,
  script: null,
};
