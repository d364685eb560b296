/** A top-level statement of a JavaScript, Python or Swift file. */
export interface Statement {
  /**
   * A `definition` only binds names, and an `action` runs code. An `ambient` statement changes what
   * any code sees, as a patched prototype does. A `directive` must stay as it is.
   */
  readonly kind: 'definition' | 'action' | 'ambient' | 'directive';
  readonly declares: readonly string[];
  /** The file-level or global names that it refers to. */
  readonly uses: readonly string[];
  /** Those of them that it assigns. */
  readonly writes: readonly string[];
}

/** An error in a `needed` statement is the solution's own. One in `setup` is ignored. */
export type Role = 'needed' | 'setup' | 'unused';

/** With these, code can reach names that it never spells. */
const DYNAMIC = ['eval', 'exec', 'globals', 'Function'];

/**
 * Tells what a function needs from what only tries it out: calls, test blocks and reads of input.
 * Those must not run, or the first game would not be the first call.
 */
export function assignRoles(
  statements: readonly Statement[],
  target: string,
  rivals: readonly string[],
): Role[] {
  const declarers = new Map<string, Statement[]>();
  for (const statement of statements) {
    for (const name of statement.declares)
      declarers.set(name, [...(declarers.get(name) ?? []), statement]);
  }

  const leadsToCall = new Set([target, ...rivals]);
  const calls = ({ uses }: Statement): boolean => uses.some((name) => leadsToCall.has(name));
  for (let size = 0; size < leadsToCall.size;) {
    size = leadsToCall.size;
    for (const [name, all] of declarers) if (all.every(calls)) leadsToCall.add(name);
  }
  const isTryOut = (statement: Statement): boolean =>
    statement.kind === 'action' && calls(statement);

  const sourcesOf = (name: string): Statement[] => {
    const all = declarers.get(name) ?? [];
    return name === target || all.every(isTryOut)
      ? all
      : all.filter((statement) => !isTryOut(statement));
  };
  const withSources = (seeds: readonly Statement[]): Set<Statement> => {
    const found = new Set(seeds);
    for (const { uses } of found) for (const source of uses.flatMap(sourcesOf)) found.add(source);
    return found;
  };
  const namesIn = (found: Set<Statement>): string[] => [...found].flatMap(({ uses }) => uses);

  const needed = withSources([
    ...statements.filter(({ kind }) => kind === 'directive'),
    ...sourcesOf(target),
  ]);
  const ambient = statements.filter(({ kind }) => kind === 'ambient');
  const neededNames = new Set(namesIn(withSources([...needed, ...ambient])));
  const fileNames = new Set(statements.flatMap(({ declares, writes }) => [...declares, ...writes]));
  const isDynamic = DYNAMIC.some((name) => neededNames.has(name));
  const prepares = (statement: Statement): boolean =>
    statement.kind === 'action' &&
    namesIn(withSources([statement])).some((name) => neededNames.has(name) && fileNames.has(name));
  const setup = withSources([
    ...ambient,
    ...statements.filter(
      (one) => !isTryOut(one) && ((isDynamic && one.declares.length > 0) || prepares(one)),
    ),
  ]);

  return statements.map((statement) =>
    needed.has(statement) ? 'needed' : setup.has(statement) ? 'setup' : 'unused',
  );
}

/** Spaces in place of a stretch of source, so that every line and column stays where it was. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}
