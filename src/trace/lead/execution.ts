import { isVariable } from '../../syntax/names.js';
import { contains, isStatement, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { isTrue, type Moment } from '../record/events.js';
import type { Site } from '../record/probes.js';
import { readValue, type Value } from '../record/values.js';

/** A site, or the end of a loop, a branch or one turn. */
export type Place = Site | Node;

/** What is looked at in a place: a variable, or the site's own result. */
export type Subject = Variable | 'result';

export interface Sighting {
  /** The index of the last moment before it. */
  readonly moment: number;
  readonly values: ReadonlyMap<Subject, string>;
}

/** Each place that a game came to, with what was seen there each time. */
export function sightingsIn(moments: readonly Moment[]): Map<Place, Sighting[]> {
  const sightings = new Map<Place, Sighting[]>();
  const see = (place: Place, moment: number, values: Sighting['values']): void => {
    sightings.set(place, [...(sightings.get(place) ?? []), { moment, values }]);
  };
  /** For each function: the statements that it is inside, and its last moment. */
  const open = new Map<Node, { around: Node[]; last: number }>();
  const leave = (fn: Node, stays: (statement: Node) => boolean): void => {
    const { around = [], last = 0 } = open.get(fn) ?? {};
    for (const statement of around.filter((one) => !stays(one))) {
      const lasting = [...moments[last]!.values].filter(([{ scope }]) =>
        scope === statement ? statement.field === 'body' : contains(scope, statement),
      );
      see(statement, last, new Map(lasting));
    }
  };

  moments.forEach((moment, index) => {
    const { site, result } = moment;
    const previous = moments[index - 1]?.site.fn;
    // Unless the code has just made a call, a moment in another function means that one has ended.
    if (previous && (site.kind === 'enter' ? previous === site.fn : previous !== site.fn)) {
      leave(previous, () => false);
      open.delete(previous);
    }
    const around = statementsAround(site);
    leave(
      site.fn,
      (one) => around.includes(one) && !(site.kind === 'turn' && one === site.node.get('body')),
    );
    open.set(site.fn, { around, last: index });

    const values = new Map<Subject, string>(moment.values);
    const hasResult = site.kind === 'return' || (site.kind === 'value' && !isVariable(site.node));
    if (hasResult && result) values.set('result', result);
    if (site.kind !== 'condition' || isTrue(moment)) see(site, index, values);
  });
  return sightings;
}

const aroundSite = new WeakMap<Site, Node[]>();

/** The branches, loops and bodies of loops that a site lies in, the innermost first. */
function statementsAround(site: Site): Node[] {
  if (!aroundSite.has(site)) {
    const start = site.kind === 'turn' ? site.node.get('body')! : site.node;
    const outer = [start, ...start.ancestors()].filter(
      (node) => node !== site.fn && contains(site.fn, node),
    );
    const isTurn = ({ field, parent }: Node): boolean =>
      field === 'body' && parent!.kind === 'loop';
    const isCompound = (node: Node): boolean =>
      isStatement(node) && node.hasKind('loop', 'if', 'switch', 'statement');
    aroundSite.set(
      site,
      outer.filter((node) => isTurn(node) || isCompound(node)),
    );
  }
  return aroundSite.get(site)!;
}

export function nodeOf(place: Place): Node {
  return 'fn' in place ? place.node : place;
}

/** A way to look at a value: whole, or at one field of it or of each of its items. */
export interface View {
  readonly field: string | null;
  readonly isOfEach: boolean;
}

export function viewsOf(value: Value): View[] {
  const fieldsOf = ({ items }: Value): string[] =>
    items.map(({ key }, index) => key ?? String(index));
  const [first] = value.items;
  const hasFields = value.items.some(({ key }) => key !== null) || value.text.startsWith('(');
  return [
    { field: null, isOfEach: false },
    ...(hasFields ? fieldsOf(value).map((field) => ({ field, isOfEach: false })) : []),
    ...(first ? fieldsOf(first.value).map((field) => ({ field, isOfEach: true })) : []),
  ];
}

export function look(
  text: string | undefined,
  { field, isOfEach }: View,
  known: Map<string, Value>,
): Value | undefined {
  if (text === undefined) return undefined;
  if (!known.has(text)) known.set(text, readValue(text));
  const value = known.get(text)!;
  if (field === null) return value;
  const fieldOf = ({ items }: Value): Value | undefined =>
    items.find(({ key }, index) => (key ?? String(index)) === field)?.value;
  if (!isOfEach) return fieldOf(value);
  const items = value.items.map((item) => ({
    key: null,
    value: fieldOf(item.value) ?? item.value,
  }));
  return { text: `[${items.map((item) => item.value.text).join(', ')}]`, word: value.word, items };
}
