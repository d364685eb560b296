/** What a piece of syntax is, in words that hold in every language. */
export type Kind =
  | 'function'
  | 'parameter'
  | 'class'
  /** Whatever holds a row of statements. */
  | 'block'
  | 'declaration'
  /** One variable of a declaration, with its first value. */
  | 'declarator'
  | 'import'
  /** An import of every name in a module. */
  | 'wildcard'
  | 'macro'
  /** A statement that is one expression. */
  | 'simple'
  | 'return'
  /** `break` or `continue`. */
  | 'jump'
  | 'loop'
  /** The `for` of a comprehension. */
  | 'generator'
  | 'if'
  | 'elif'
  | 'switch'
  /** What a case of a switch is compared with. */
  | 'label'
  /** Says that a name belongs to an outer scope. */
  | 'global'
  /** Any other statement. */
  | 'statement'
  | 'assignment'
  /** `++`, `--` or `del`. */
  | 'update'
  /** Several targets of one assignment. */
  | 'unpacking'
  /** A key or an argument's name, with its value. */
  | 'pair'
  /** `a ? b : c`. */
  | 'choice'
  | 'call'
  | 'arguments'
  | 'member'
  | 'element'
  | 'slice'
  | 'binary'
  | 'unary'
  | 'parentheses'
  | 'name'
  /** The name of a member. */
  | 'field'
  /** The name of a type. */
  | 'type'
  | 'number'
  /** A string, a character or a regular expression. */
  | 'text'
  /** What stands between the quotes of a text. */
  | 'letters'
  | 'comment';

/** A grammar's node types for each kind, with spaces between them. */
export type Kinds = Readonly<Partial<Record<Kind, string>>>;

export function kindsByType(kinds: Kinds): Map<string, Kind> {
  const byType = new Map<string, Kind>();
  for (const [kind, types] of Object.entries(kinds)) {
    for (const type of types.split(/\s+/)) byType.set(type, kind as Kind);
  }
  return byType;
}
