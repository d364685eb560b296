import { Node } from '../../syntax/tree.js';
import type { Variable } from '../../syntax/variables.js';
import { addTo, entryOf } from '../../text/collections.js';
import type { Probe } from '../record/probe.js';
import type { Value } from '../record/values.js';
import type { Execution } from './execution.js';
import { Learner, type Hypothesis, type Invariant } from './invariants.js';
import type { ThrowFilter, Visit } from './schedules.js';
import { spells } from './spelling.js';

interface Guess {
  readonly hypothesis: Hypothesis;
  readonly visit: Visit;
}

/** A subject held another value than its role asks. */
export interface WrongValue {
  readonly event: number;
  readonly invariant: Invariant;
  /** Each hypothesis that the visits were due for, with this visit. One that stood until now is first. */
  readonly guesses: readonly [Guess, ...Guess[]];
  readonly actual: Value;
}

/** A probe was visited more or less often than once for each throw of some kind. */
export interface WrongCount {
  readonly event: number;
  readonly probe: Probe;
  readonly filters: readonly [ThrowFilter, ...ThrowFilter[]];
}

/** A handler caught an exception, as it did on no passing game. */
export interface NewCatch {
  readonly event: number;
  readonly probe: Probe;
}

export type Violation = WrongValue | WrongCount | NewCatch;

/** Holds the failing game against what the passing ones have taught. */
export class Inquiry {
  readonly violations: Violation[] = [];
  /** The events at which each variable held what its role asks. */
  readonly held = new Map<Variable, number[]>();
  /** Whether a probe was visited as often as it should be, where that is known. */
  readonly ranRight = new Map<Probe, boolean>();
  /** The probes that saw each variable change, on any game. */
  readonly writers = new Map<Variable, Set<Probe>>();
  /** How many passing games have taught. */
  readonly games: number;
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
    this.games = passing.length;
    this.learner = new Learner(passing);
    for (const [event, { probe }] of failing.events.entries()) {
      const isNewCatch =
        probe.kind === 'handler' && !passing.some(({ samples }) => samples.has(probe));
      if (isNewCatch && passing.length > 0) this.violations.push({ event, probe });
    }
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
    const due = invariant.hypotheses.filter(({ schedule }) =>
      this.isDue(samples.length, failing.visitsDue(schedule).length, this.hasEnded),
    );
    let standing = due;
    for (const [index, sample] of samples.entries()) {
      const actual = this.learner.reader.valueIn(sample, invariant.subject);
      const [first] = standing;
      if (!first || !actual) return;
      const guessOf = (hypothesis: Hypothesis): Guess => {
        return { hypothesis, visit: failing.visitsDue(hypothesis.schedule)[index]! };
      };
      // Half way through a 10, a program may hold the 1, the 10 or nothing yet.
      if (guessOf(first).visit.stage === 'first-digit') continue;
      standing = standing.filter((hypothesis) =>
        spells(actual, hypothesis.role.truth(guessOf(hypothesis).visit), hypothesis.padding),
      );
      const { event } = sample;
      if (standing.length === 0)
        this.violations.push({
          event,
          invariant,
          guesses: [guessOf(first), ...due.map(guessOf)],
          actual,
        });
      if (standing.length > 0 && holder !== 'result' && key === null)
        addTo(this.held, holder, event);
    }
  }

  private checkCount(probe: Probe): void {
    const { failing } = this;
    if (!['condition', 'statement', 'turn'].includes(probe.kind)) return;
    const [filter, ...others] = this.learner.filtersAt(probe);
    if (!filter) return;
    const filters = [filter, ...others] as const;

    // A count is final once the game has ended, or the outermost loop around the probe has. A helper
    // may be called again, so that holds only in the function that the game began in.
    const loop = [probe.node, ...probe.node.ancestors()].findLast(({ kind }) => kind === 'loop');
    const isInFirstCall = probe.fn === failing.events[0]?.probe.fn;
    const loopEnd = loop && isInFirstCall ? failing.samplesAt(loop).at(-1)?.event : undefined;
    const isFinal = this.hasEnded || loopEnd !== undefined;
    const visits = failing.samplesAt(probe).length;
    const fits = filters.some((other) => this.isDue(visits, failing.count(other), isFinal));
    // Visits that are still short of their number are neither right nor wrong.
    if (isFinal || !fits || visits === failing.count(filter)) this.ranRight.set(probe, fits);
    if (!fits)
      this.violations.push({ event: loopEnd ?? failing.events.length - 1, probe, filters });
  }

  private isDue(visits: number, due: number, isFinal: boolean): boolean {
    return isFinal ? visits === due : visits <= due;
  }
}
