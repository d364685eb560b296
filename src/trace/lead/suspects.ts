import { partsOfCall } from '../../syntax/names.js';
import { contains, type Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import type { Moment } from '../record/events.js';
import type { Site } from '../record/probes.js';
import { loopOfCondition } from '../steps.js';

const MOST_LINES = 7;
/** How many steps back a wrong value is followed, through variables that have no role. */
const DEEPEST = 3;

const PATTERN_OR_TABLE = /\\d|0-9|(\d+, *){5}/;

/** What the failing game has shown to be in order, and what not. */
export interface Evidence {
  readonly moments: readonly Moment[];
  /** The moments at which each variable held what its role asks. */
  readonly held: ReadonlyMap<Variable, readonly number[]>;
  /** Whether a site was reached as often as it should be, where that is known. */
  readonly ranRight: ReadonlyMap<Site, boolean>;
  /** The sites that changed each variable, on any game. */
  readonly writers: ReadonlyMap<Variable, ReadonlySet<Site>>;
}

/** The lines that can have made a value wrong, since it was last seen to be right. */
export class Suspects {
  /** In the order of their likelihood. */
  private readonly sites = new Set<Site>();
  /** Less likely code, such as what a callback goes through, or a global pattern. */
  private readonly feeders = new Set<Node>();
  private readonly pending: { variable: Variable; at: number; depth: number }[] = [];
  private readonly followed = new Set<Variable>();
  /** The first moment that the story is about. */
  start = Infinity;

  constructor(private readonly evidence: Evidence) {}

  ofVariable(variable: Variable, at: number): this {
    this.pending.push({ variable, at, depth: 0 });
    return this;
  }

  ofResult(at: number): this {
    this.addMoment(at, 0);
    return this;
  }

  /** An index or a list was not what it should be, or the loop went on too long. */
  ofCrash(site: Site, at: number): this {
    const { moments } = this.evidence;
    const loop = site.node.enclosing('loop');
    const isHead = ({ site: one }: Moment): boolean =>
      one.node === loop || (one.kind === 'condition' && loopOfCondition(one.node) === loop);
    this.sites.add(site);
    const head = loop ? moments.findLastIndex(isHead) : -1;
    if (head >= 0) this.addMoment(head, 0);
    for (const variable of site.uses) this.suspect(variable, at, 0);
    return this;
  }

  /** A site ran too often or too seldom, so the conditions on the way to it decided wrongly. */
  ofCount(site: Site): this {
    const { moments } = this.evidence;
    this.sites.add(site);
    const deciding = [...moments.keys()].filter(
      (at) => moments[at]!.site === site || this.leadsTo(moments[at]!.site, site),
    );
    for (const at of deciding.reverse()) this.addMoment(at, 0);
    return this;
  }

  lines(): number[] {
    for (const { variable, at, depth } of this.pending) this.follow(variable, at, depth);
    const lines = new Set<number>();
    for (const own of [...[...this.sites].map(linesOf), ...[...this.feeders].map(firstLinesOf)]) {
      if (lines.size === 0 || new Set([...lines, ...own]).size <= MOST_LINES)
        own.forEach((line) => lines.add(line));
    }
    return [...lines].sort((one, other) => one - other);
  }

  private follow(variable: Variable, at: number, depth: number): void {
    if (this.followed.has(variable) || depth > DEEPEST) return;
    this.followed.add(variable);
    const { moments, held, writers, ranRight } = this.evidence;
    // A statement that changed nothing this time may have missed its mark.
    const isWrite = (one: number): boolean =>
      writers.get(variable)?.has(moments[one]!.site) ?? false;
    const writes = [...moments.keys()].slice(0, at + 1).filter(isWrite);
    const lastHeld = held.get(variable)?.findLast((one) => one < at) ?? -1;
    // Whatever came before an assignment that does not read the variable is gone.
    const lastReset = writes.findLast((one) => replaces(moments[one]!.site, variable)) ?? -1;
    const from = Math.max(lastHeld + 1, lastReset);
    const window = [...moments.keys()].slice(from, at + 1).reverse();
    const guards = window.filter((one) =>
      [...(writers.get(variable) ?? [])].some((writer) => this.leadsTo(moments[one]!.site, writer)),
    );
    const recent = writes.filter((one) => one >= from).reverse();
    if (depth === 0) this.start = from;

    const wrongGuards = guards.filter((one) => ranRight.get(moments[one]!.site) === false);
    const found = [
      ...wrongGuards,
      ...recent,
      ...recent.flatMap((one) => this.decisionsBefore(one)),
      ...guards,
    ];
    // Nothing touched it, so the way that the code took before is what left something out.
    if (found.length === 0 && writes.length > 0)
      found.push(writes.at(-1)!, ...this.decisionsBefore(writes.at(-1)!));
    for (const one of found) this.addMoment(one, depth);
    // A condition may be true as often as on the games that pass, and be at fault all the same.
    const branch =
      depth === 0 && recent.length > 0 ? moments[recent[0]!]!.site.node.enclosing('if') : undefined;
    const condition = branch?.get('alternative') && branch.get('condition');
    if (condition) this.feeders.add(condition);
  }

  private addMoment(at: number, depth: number): void {
    const { moments } = this.evidence;
    const { site } = moments[at]!;
    this.start = Math.min(this.start, depth === 0 ? at : Infinity);
    if (site.kind === 'enter' && site.fn.parent!.kind === 'arguments') {
      const { receiver } = partsOfCall(site.fn.parent!.parent!);
      if (receiver) this.feeders.add(receiver);
      const whole = moments.find(
        (one, index) => index > at && contains(one.site.node, site.fn) && one.site.fn !== site.fn,
      );
      for (const variable of whole?.site.uses ?? []) this.suspect(variable, at - 1, depth);
      return;
    }
    if (site.kind === 'enter') {
      // A parameter's value comes from the call, which reports once the function has returned.
      const call = moments.findIndex(
        (one, index) => index > at && one.site.fn !== site.fn && one.site.kind !== 'enter',
      );
      return call < 0 || this.sites.has(moments[call]!.site)
        ? undefined
        : this.addMoment(call, depth);
    }
    this.sites.add(site);
    for (const variable of site.uses)
      this.suspect(variable, site.kind === 'condition' ? at : at - 1, depth);
    // The functions that it called have run just before it.
    for (
      let inner = at - 1;
      inner > 0 && moments[inner]!.site.fn !== site.fn && isCalledBy(site, moments[inner]!.site);
      inner--
    ) {
      const called = moments[inner]!.site;
      if (called.kind !== 'enter' && !this.isCleared(called)) this.sites.add(called);
    }
  }

  private suspect(variable: Variable, at: number, depth: number): void {
    const { moments, writers } = this.evidence;
    if (!this.isTrusted(variable, at))
      return void this.pending.push({ variable, at, depth: depth + 1 });
    if (writers.has(variable) || depth > 1) return;
    // It was never seen to change, as a pattern or a matcher is not, so its declaration made it what it is.
    const declared = moments.findLastIndex(
      ({ site }, index) =>
        index <= at && site.kind === 'statement' && contains(site.node, variable.at),
    );
    if (declared >= 0) this.addMoment(declared, depth + 1);
    else if (!variable.fn && PATTERN_OR_TABLE.test(variable.at.parent!.text))
      this.feeders.add(variable.at.parent!);
  }

  /** A variable that was right and has not changed since, or that is the game or a loop's own. */
  private isTrusted(variable: Variable, at: number): boolean {
    const { moments, held, writers } = this.evidence;
    const last = moments.findLastIndex((one, index) => index <= at && changes(one, variable));
    const next = moments.findIndex((one, index) => index > at && changes(one, variable));
    const wasRight = held.get(variable)?.some((one) => one >= last && (next < 0 || one < next));
    const isHelper = (fn: Node): boolean =>
      fn !== moments[0]!.site.fn && fn.parent!.kind !== 'arguments';
    const isGiven = [...(writers.get(variable) ?? [])].every(({ kind, node, fn }) =>
      kind === 'enter' ? !isHelper(fn) : kind === 'condition' && loopOfCondition(node),
    );
    return wasRight || isGiven;
  }

  /** The conditions that let a moment happen, each when it was last tested. */
  private decisionsBefore(at: number): number[] {
    const { moments } = this.evidence;
    const latest = new Map<Site, number>();
    moments.slice(0, at).forEach(({ site }, index) => {
      if (this.leadsTo(site, moments[at]!.site)) latest.set(site, index);
    });
    return [...latest.values()].sort((one, other) => other - one);
  }

  /** Whether a condition that is not known to be right decides that a site runs. */
  private leadsTo(condition: Site, site: Site): boolean {
    const isDecision =
      condition.kind === 'condition' || (condition.kind === 'value' && !!ownerOf(condition.node));
    if (!isDecision || this.isCleared(condition) || condition.fn !== site.fn) return false;
    const owner = ownerOf(condition.node)!;
    const isLoop = owner.kind === 'loop' && this.evidence.ranRight.get(condition) !== false;
    return !isLoop && condition.node.start < site.node.end && contains(reachOf(owner), site.node);
  }

  private isCleared(site: Site): boolean {
    return site.kind === 'condition' && this.evidence.ranRight.get(site) === true;
  }
}

function changes(moment: Moment, variable: Variable): boolean {
  return moment.changes.some((change) => change.variable === variable);
}

function replaces({ kind, node, sets }: Site, variable: Variable): boolean {
  const mentions = node
    .walk()
    .filter(({ kind, text }) => kind === 'name' && text === variable.name);
  const isPlain = mentions.length === 1 && !/[-+*/]=|\+\+|--/.test(node.text);
  return kind === 'enter' || (sets.includes(variable) && (kind === 'turn' || isPlain));
}

function isCalledBy(caller: Site, { fn }: Site): boolean {
  return caller.node.walk().some(({ kind }) => kind === 'call') && !contains(fn, caller.fn);
}

/** The `if`, loop, `switch` or choice that a condition belongs to. */
function ownerOf(condition: Node): Node | undefined {
  return (
    [condition, ...condition.ancestors()].find(({ field }) => field === 'condition')?.parent ??
    undefined
  );
}

/** The code that a condition decides on. A `continue` or `return` under it skips what follows too. */
function reachOf(owner: Node): Node {
  if (owner.kind === 'elif') return owner.parent!;
  if (!owner.hasKind('if', 'loop', 'switch'))
    return owner.ancestors().find(({ parent }) => parent?.kind === 'block') ?? owner;
  const leaves =
    owner.kind === 'if' && owner.ownNodes().some((node) => node.hasKind('jump', 'return'));
  return leaves ? (owner.enclosing('block') ?? owner) : owner;
}

/** Of a loop, only its head. */
function linesOf({ kind, node }: Site): number[] {
  return kind === 'turn' || kind === 'branch' ? [node.line] : firstLinesOf(node);
}

function firstLinesOf({ line, lastLine }: Node): number[] {
  return Array.from(
    { length: Math.min(lastLine - line + 1, MOST_LINES) },
    (_, index) => line + index,
  );
}
