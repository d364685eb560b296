import type { Pieces } from '../../languages/dialect.js';
import type { Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { addTo, entryOf } from '../../text/collections.js';
import type { Execution } from '../../observe/lead/execution.js';
import { truthOf, type RoleName } from '../../observe/lead/roles.js';
import { spells } from '../../observe/lead/spelling.js';
import { readValue, type Value } from '../../observe/record/values.js';

/** What the traced games showed of the variables. A rule's test gives this as plain data. */
export interface Observations {
  valuesOf(variable: Variable): readonly Value[];
  /** The code that was seen to change it. */
  writersOf(variable: Variable): readonly Node[];
  /** The pieces of the game that a list holds on games that pass, unless it is seen to be innocent. */
  piecesMeantFor(variable: Variable): readonly Pieces[];
}

const ROLES: readonly [Pieces, RoleName][] = [
  ['tokens', 'tokens'],
  ['throws', 'throws'],
  ['points', 'all-points'],
  ['marks', 'all-marks'],
];
/** A list was meant to hold some pieces if it did on this share of the games that pass. */
const LEAST_SHARE = 0.9;

/** The failing game comes first. A variable is known by where it is declared. */
export function observationsOf(executions: readonly Execution[]): Observations {
  const values = new Map<Node, Map<string, Value>>();
  const writers = new Map<Node, Node[]>();
  for (const { probe, writes } of executions.flatMap(({ events }) => events)) {
    for (const { variable, value } of writes) {
      const seen = entryOf(values, variable.at, () => new Map());
      entryOf(seen, value, () => readValue(value));
      addTo(writers, variable.at, probe.node);
    }
  }
  const [failing, ...passing] = executions;
  const isMeant = (variable: Variable, role: RoleName): boolean => {
    if (!failing || passing.length === 0) return false;
    // A list that was right on a game that ran to its end was only read wrongly.
    const hasEnded = failing.events.at(-1)?.probe.kind === 'return';
    if (hasEnded && everHolds(failing, variable, role)) return false;
    const held = passing.filter((game) => everHolds(game, variable, role));
    return held.length >= LEAST_SHARE * passing.length;
  };
  return {
    valuesOf: ({ at }) => [...(values.get(at)?.values() ?? [])],
    writersOf: ({ at }) => writers.get(at) ?? [],
    piecesMeantFor: (list) =>
      ROLES.filter(([, role]) => isMeant(list, role)).map(([pieces]) => pieces),
  };
}

function everHolds({ events, throws }: Execution, { at }: Variable, role: RoleName): boolean {
  const truth = truthOf(role, throws);
  const writes = events
    .flatMap((event) => event.writes)
    .filter(({ variable }) => variable.at === at);
  return writes.some(({ value }) => spells(readValue(value), truth, 0));
}
