import type { Uncopied } from '../../run/host.js';
import type { Warning } from '../../run/warning.js';
import { statementAt } from '../../syntax/place.js';
import type { Reason } from '../../syntax/reason.js';
import { hasLine, type Node } from '../../syntax/tree.js';
import type { Loaded } from './load.js';

// A script runs in a mirror of the user's folders. What it misses there is not the learner's fault.

/** The first file that the solution asked for and went without, as the reason to give no verdict. */
export function lackedFile(loaded: Loaded): Reason | null {
  const needed = (): ReadonlySet<Node> => loaded.program.outline.neededBy(loaded.target);
  const lacked = loaded.build.uncopied?.().find((uncopied) => {
    const statement = askerOf(uncopied, loaded);
    return !statement || needed().has(statement);
  });
  return lacked ? { code: 'not-copied', file: lacked.file, cause: lacked.cause } : null;
}

/** The top-level failures that were passed over, but for those that the mirror caused. */
export function ownFailures(loaded: Loaded): Warning[] {
  const askers = loaded.build.uncopied?.().flatMap((file) => askerOf(file, loaded) ?? []) ?? [];
  const isOurs = (warning: Warning): boolean =>
    warning.code === 'fails-at-top' && askers.some((asker) => hasLine(asker, warning.line));
  return loaded.excused.filter((warning) => !isOurs(warning));
}

/** Nothing, for a file that was asked for in a game. */
function askerOf({ place }: Uncopied, { program }: Loaded): Node | undefined {
  return place === 0 ? undefined : statementAt(program.outline.statements, place);
}
