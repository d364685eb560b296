/** What a piece of syntax is, in words that hold in every language. */
export type Kind = Definition | Statement | Piece | Expression | Word;

/** A declarator is one variable of a declaration, with its first value. */
type Definition = 'function' | 'class' | 'declaration' | 'declarator' | 'import' | 'macro';

/** `simple` is one expression, `jump` is `break` or `continue`, and `statement` is any other. */
type Statement = 'simple' | 'return' | 'jump' | 'loop' | 'if' | 'switch' | 'global' | 'statement';

/**
 * A block holds a row of statements. A generator is the `for` of a comprehension, a label is what a
 * case is compared with, a pair is a key or an argument's name with its value, and a handler catches
 * an exception.
 */
type Piece =
  | 'block'
  | 'elif'
  | 'else'
  | 'generator'
  | 'label'
  | 'pair'
  | 'parameter'
  | 'arguments'
  | 'slice'
  | 'handler';

type Expression = Mutation | Computation | 'call' | 'member' | 'element';
/** An update is `++`, `--` or `del`. An unpacking is several targets of one assignment. */
type Mutation = 'assignment' | 'update' | 'unpacking';
/** An unwrap is `value!`, which says that the value is there. */
type Computation = 'binary' | 'unary' | 'ternary' | 'parentheses' | 'cast' | 'unwrap';

/** A property is a member's name. A text is a string, a character or a pattern, and holds letters. */
type Word = 'name' | 'property' | 'type' | 'wildcard' | 'number' | 'text' | 'letters' | 'comment';

/** What a node is to its parent, in the words of the grammars. */
// prettier-ignore
export type Field =
  | 'alias' | 'alternative' | 'arguments' | 'body' | 'bound_identifier' | 'collection' | 'condition'
  | 'consequence' | 'declaration' | 'declarator' | 'default_value' | 'definition' | 'dimensions'
  | 'expr' | 'field' | 'function' | 'indices' | 'initializer' | 'item' | 'key' | 'left' | 'name'
  | 'module_name' | 'object' | 'parameter' | 'parameters' | 'pattern' | 'property' | 'result'
  | 'right' | 'subject' | 'target' | 'type' | 'value';

/** A grammar's node types for each kind, with spaces between them. */
export type Kinds = Readonly<Partial<Record<Kind, string>>>;

export function kindsByType(kinds: Kinds): Map<string, Kind> {
  const byType = new Map<string, Kind>();
  for (const [kind, types] of Object.entries(kinds)) {
    for (const type of types.split(/\s+/)) byType.set(type, kind as Kind);
  }
  return byType;
}
