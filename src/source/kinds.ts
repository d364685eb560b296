/** One name for what the six grammars call by many. */
// prettier-ignore
const KINDS = {
  function: [
    'function_declaration', 'function_expression', 'generator_function_declaration',
    'generator_function', 'arrow_function', 'method_definition', 'function_definition', 'lambda',
    'lambda_expression', 'method_declaration', 'constructor_declaration', 'lambda_literal',
    'init_declaration',
  ],
  class: [
    'class', 'class_declaration', 'abstract_class_declaration', 'class_definition',
    'interface_declaration', 'enum_declaration', 'record_declaration', 'class_specifier',
    'struct_specifier',
  ],
  /** Whatever holds a row of statements. */
  block: [
    'program', 'module', 'translation_unit', 'source_file', 'statement_block', 'block',
    'compound_statement', 'constructor_body', 'statements', 'switch_case', 'switch_default',
    'switch_block_statement_group', 'case_statement',
  ],
  declaration: [
    'lexical_declaration', 'variable_declaration', 'local_variable_declaration', 'declaration',
    'field_declaration', 'property_declaration',
  ],
  declarator: ['variable_declarator', 'init_declarator'],
  assignment: [
    'assignment_expression', 'augmented_assignment_expression', 'assignment',
    'augmented_assignment', 'named_expression',
  ],
  loop: [
    'for_statement', 'for_in_statement', 'enhanced_for_statement', 'for_range_loop',
    'while_statement', 'do_statement',
  ],
  branch: ['if_statement', 'elif_clause'],
  call: ['call_expression', 'call', 'method_invocation'],
  member: [
    'member_expression', 'attribute', 'field_access', 'field_expression', 'navigation_expression',
  ],
  element: ['subscript_expression', 'subscript', 'array_access'],
  binary: [
    'binary_expression', 'binary_operator', 'boolean_operator', 'comparison_operator',
    'equality_expression',
  ],
  parentheses: ['parenthesized_expression', 'condition_clause'],
  name: [
    'identifier', 'simple_identifier', 'type_identifier', 'property_identifier', 'field_identifier',
    'shorthand_property_identifier', 'shorthand_property_identifier_pattern',
    'private_property_identifier',
  ],
  number: ['number', 'integer', 'decimal_integer_literal', 'number_literal'],
  text: [
    'string', 'template_string', 'regex', 'string_literal', 'character_literal', 'char_literal',
    'raw_string_literal', 'line_string_literal', 'multi_line_string_literal', 'regex_literal',
  ],
  comment: ['comment', 'line_comment', 'block_comment', 'multiline_comment'],
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_OF_TYPE: ReadonlyMap<string, Kind> = new Map(
  Object.entries(KINDS).flatMap(([kind, types]) => types.map((type) => [type, kind as Kind])),
);
