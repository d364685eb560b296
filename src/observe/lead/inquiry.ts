import { Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { addTo, entryOf } from '../../text/collections.js';
import type { Probe } from '../record/probe.js';
import type { Value } from '../record/values.js';
import type { Execution } from './execution.js';
import { Learner, type Hypothesis, type Invariant } from './invariants.js';
import type { ThrowFilter, Visit } from './schedules.js';
import { spells } from './spelling.js';

/** A subject held another value than its role asks. */
export interface WrongValue {
  readonly event: number;
  readonly invariant: Invariant;
  /** The first of those that were still standing, and the visit that it failed on. */
  readonly hypothesis: Hypothesis;
  readonly visit: Visit;
  readonly actual: Value;
}

/** A probe was visited more or less often than once for each throw of some kind. */
export interface WrongCount {
  readonly event: number;
  readonly probe: Probe;
  readonly filter: ThrowFilter;
}

export type Violation = WrongValue | WrongCount;

/** Holds the failing game against what the passing ones have taught. */
export class Inquiry {
  readonly violations: Violation[] = [];
  /** The events at which each variable held what its role asks. */
  readonly held = new Map<Variable, number[]>();
  /** Whether a probe was visited as often as it should be, where that is known. */
  readonly ranRight = new Map<Probe, boolean>();
  /** The probes that saw each variable change, on any game. */
  readonly writers = new Map<Variable, Set<Probe>>();
  private readonly learner: Learner;

  constructor(
    passing: readonly Execution[],
    readonly failing: Execution,
    /** False for a game that crashed or hung, where what has not run proves nothing. */
    private readonly hasEnded: boolean,
  ) {
    for (const { probe, writes } of [...passing, failing].flatMap(({ events }) => events)) {
      for (const { variable } of writes)
        entryOf(this.writers, variable, () => new Set()).add(probe);
    }
    this.learner = new Learner(passing);
    for (const point of this.learner.points) {
      if (!(point instanceof Node)) this.checkCount(point);
      for (const invariant of this.learner.invariantsAt(point)) this.checkValues(invariant);
    }
  }

  /** An invariant is violated at the first visit that fits none of its hypotheses. */
  private checkValues(invariant: Invariant): void {
    const { failing } = this;
    const { holder, key } = invariant.subject;
    const samples = failing.samplesAt(invariant.point);
    // With visits missing or added, there is no telling which throw each is for.
    let standing = invariant.hypotheses.filter(({ schedule }) =>
      this.isDue(samples.length, failing.visitsDue(schedule).length, this.hasEnded),
    );
    for (const [index, sample] of samples.entries()) {
      const actual = this.learner.reader.valueIn(sample, invariant.subject);
      const [hypothesis] = standing;
      if (!hypothesis || !actual) return;
      const visitOf = ({ schedule }: Hypothesis): Visit => failing.visitsDue(schedule)[index]!;
      standing = standing.filter((guess) =>
        spells(actual, guess.role.truth(visitOf(guess)), guess.padding),
      );
      const { event } = sample;
      // That the answer is wrong is known already.
      const isAnswer = hypothesis.role.name === 'score' && holder === 'result';
      if (standing.length === 0 && !isAnswer)
        this.violations.push({ event, invariant, hypothesis, visit: visitOf(hypothesis), actual });
      if (standing.length > 0 && holder !== 'result' && key === null)
        addTo(this.held, holder, event);
    }
  }

  private checkCount(probe: Probe): void {
    const { failing } = this;
    if (!['condition', 'statement', 'turn'].includes(probe.kind)) return;
    const filters = this.learner.filtersAt(probe);
    const [filter] = filters;
    if (!filter) return;

    // A count is final once the game has ended, or the outermost loop around the probe has.
    const loop = [probe.node, ...probe.node.ancestors()].findLast(({ kind }) => kind === 'loop');
    const loopEnd = loop && failing.samplesAt(loop).at(-1)?.event;
    const isFinal = this.hasEnded || loopEnd !== undefined;
    const visits = failing.samplesAt(probe).length;
    const fits = filters.some((other) => this.isDue(visits, failing.count(other), isFinal));
    // Visits that are still short of their number are neither right nor wrong.
    if (isFinal || !fits || visits === failing.count(filter)) this.ranRight.set(probe, fits);
    if (!fits) this.violations.push({ event: loopEnd ?? failing.events.length - 1, probe, filter });
  }

  private isDue(visits: number, due: number, isFinal: boolean): boolean {
    return isFinal ? visits === due : visits <= due;
  }
}
