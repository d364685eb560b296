import type { Language } from '../language.js';
import { dialect } from './dialect.js';
import { library } from './library.js';
import { routines, statements } from './routines.js';

export const cpp: Language = {
  name: 'cpp',
  title: 'C++',
  extensions: ['.cpp', '.cc', '.cxx', '.c++'],
  fileName: 'solution.cpp',
  signature: 'int solution(std::string dartResult) { … return score; }',
  signs: [/^\s*#\s*include\b|\bstd::|using namespace|\b(int|long)\s+\S+\s*\((const )?string\b/m],
  toolchain:
    'g++ 9+ / clang++ 10+ (apt install g++; macOS: xcode-select --install; Windows: msys2.org)',
  isScript: false,
  kinds: {
    function: 'function_definition lambda_expression',
    class: 'class_specifier struct_specifier',
    block: 'translation_unit compound_statement case_statement',
    declaration: 'declaration field_declaration',
    declarator: 'init_declarator',
    import: 'preproc_include',
    macro: 'preproc_def preproc_function_def',
    simple: 'expression_statement',
    return: 'return_statement',
    jump: 'break_statement continue_statement',
    loop: 'for_statement for_range_loop while_statement do_statement',
    if: 'if_statement',
    else: 'else_clause',
    handler: 'catch_clause',
    switch: 'switch_statement',
    statement: 'try_statement throw_statement labeled_statement goto_statement',
    assignment: 'assignment_expression',
    update: 'update_expression',
    ternary: 'conditional_expression',
    call: 'call_expression',
    arguments: 'argument_list subscript_argument_list',
    member: 'field_expression',
    element: 'subscript_expression',
    binary: 'binary_expression',
    unary: 'unary_expression pointer_expression',
    parentheses: 'parenthesized_expression condition_clause',
    cast: 'cast_expression',
    name: 'identifier field_identifier',
    type: 'type_identifier',
    number: 'number_literal',
    text: 'string_literal char_literal raw_string_literal',
    letters: 'string_content',
    comment: 'comment',
  },
  reshape(node) {
    if (node.kind === 'member') node.children.at(-1)!.kind = 'property';
    // What a loop's head declares is no statement of its own.
    if (node.is('init_statement')) node.children.forEach((child) => (child.field = 'initializer'));
  },
  statements,
  routines,
  library,
  dialect,
  script: null,
};
