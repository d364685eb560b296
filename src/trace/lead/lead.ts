import { declaredBy } from '../../syntax/names.js';
import { nameOf } from '../../syntax/syntax.js';
import type { Variable } from '../../syntax/variables.js';
import type { Site } from '../record/probes.js';
import { RETURN, oneLine } from '../steps.js';
import { nodeOf, type Place } from './execution.js';
import { Learner, type Habit, type Play } from './invariants.js';
import { nameAt, type RoleName } from './roles.js';
import type { Choice } from './schedules.js';
import { spell, spells } from './spelling.js';
import { Suspects, type Evidence } from './suspects.js';

/** With fewer passing games, a role may hold by chance. */
export const FEWEST_PASSING = 20;

/** The first thing that goes otherwise on the failing game than on all the passing ones. */
export type Lead = {
  /** Where the fault most likely is. */
  readonly lines: readonly number[];
  readonly name: string;
  readonly expected: string;
  readonly actual: string;
  /** Where it was seen, and on how many passing games it never was. */
  readonly line: number;
  readonly games: number;
  /** The moments that it is about. */
  readonly from: number;
  readonly to: number;
} & (
  | {
      readonly role: RoleName;
      /** Counted from 1. Null if the role is about the whole game. */
      readonly throw: number | null;
      /** Whether `name` is a variable, a function that returns the value, or a field of each item. */
      readonly of: 'variable' | 'function' | 'items';
      readonly isAfter: boolean;
    }
  | {
      readonly role: 'count';
      readonly each: Choice;
      readonly of: 'condition' | 'line' | 'loop';
    }
  | { readonly role: 'no-error' }
);

/** Something that broke, and how to tell of it once the evidence is in. */
interface Break {
  readonly moment: number;
  /** Among breaks at one moment, the lowest is the most telling. */
  readonly rank: number;
  tell(evidence: Evidence): Lead;
}

/** `hasEnded` is false for a game that crashed or hung, where what has not run proves nothing. */
export function findLead(passing: readonly Play[], failing: Play, hasEnded: boolean): Lead | null {
  if (passing.length < FEWEST_PASSING) return null;
  const inquiry = new Inquiry(passing, failing, hasEnded);
  const [first] = inquiry
    .breaks()
    .sort((one, other) => one.moment - other.moment || one.rank - other.rank);
  const lead = first?.tell(inquiry.evidence);
  return lead && lead.lines.length > 0 ? lead : null;
}

/** Where nothing broke before a crash: the line that crashed, and what gave it its values. */
export function leadOfCrash(
  passing: readonly Play[],
  failing: Play,
  line: number,
  error: string,
): Lead | null {
  const site = passing
    .flatMap(({ moments }) => moments)
    .find(
      ({ site: { kind, node } }) => node.line === line && kind !== 'enter' && kind !== 'turn',
    )?.site;
  if (passing.length < FEWEST_PASSING || !site) return null;
  const inquiry = new Inquiry(passing, failing, false);
  inquiry.breaks();
  const to = failing.moments.length - 1;
  const suspects = new Suspects(inquiry.evidence).ofCrash(site, to);
  const lines = suspects.lines();
  const about = { name: oneLine(site.node), expected: '', actual: error, games: passing.length };
  return { ...about, role: 'no-error', lines, line, from: Math.min(suspects.start, to), to };
}

class Inquiry {
  private readonly learner: Learner;
  private readonly held = new Map<Variable, number[]>();
  private readonly ranRight = new Map<Site, boolean>();
  readonly evidence: Evidence;

  constructor(
    private readonly passing: readonly Play[],
    private readonly failing: Play,
    private readonly hasEnded: boolean,
  ) {
    this.learner = new Learner(passing);
    const writers = new Map<Variable, Set<Site>>();
    for (const { site, changes } of [...passing, failing].flatMap(({ moments }) => moments)) {
      for (const { variable } of changes)
        writers.set(variable, (writers.get(variable) ?? new Set<Site>()).add(site));
    }
    this.evidence = { moments: failing.moments, held: this.held, ranRight: this.ranRight, writers };
  }

  breaks(): Break[] {
    const { learner } = this;
    const breaks = learner.places.flatMap((place) => [
      ...('fn' in place ? this.checkCount(place) : []),
      ...learner.habitsAt(place).flatMap((habit) => this.checkHabit(habit)),
    ]);
    for (const moments of this.held.values()) moments.sort((one, other) => one - other);
    return breaks;
  }

  /** A habit breaks at the first visit that fits none of its readings. */
  private checkHabit(habit: Habit): Break[] {
    const { failing, learner } = this;
    const { place, subject, view, samples } = habit;
    const sightings = failing.at(place);
    // With visits missing or added, there is no telling which throw each one is for.
    let readings = habit.readings.filter(({ schedule }) => {
      const due = failing.visits(schedule).length;
      return this.hasEnded ? sightings.length === due : sightings.length <= due;
    });
    for (const [index, sighting] of sightings.entries()) {
      const value = learner.valueIn(sighting, habit);
      const [reading] = readings;
      if (!reading || !value) return [];
      readings = readings.filter(({ schedule, role, padding }) =>
        spells(value, role.truth(failing.visits(schedule)[index]!), padding),
      );
      const { moment } = sighting;
      if (readings.length > 0) {
        if (subject !== 'result' && view.field === null)
          this.held.set(subject, [...(this.held.get(subject) ?? []), moment]);
        continue;
      }

      const visit = failing.visits(reading.schedule)[index]!;
      const tell = (evidence: Evidence): Lead => {
        const suspects = new Suspects(evidence);
        const lines = (
          subject === 'result' ? suspects.ofResult(moment) : suspects.ofVariable(subject, moment)
        ).lines();
        return {
          ...this.describe(habit),
          ...whereIs(place),
          lines,
          role: nameAt(reading.role, visit),
          throw: reading.schedule.unit === 'game' ? null : visit.index + 1,
          expected: spell(reading.role.truth(visit), reading.padding, samples),
          actual: value.text,
          games: this.passing.length,
          from: Math.min(suspects.start, moment),
          to: moment,
        };
      };
      // That the answer is wrong is known already.
      return reading.role.name === 'score' && subject === 'result'
        ? []
        : [{ moment, rank: 'fn' in place ? 0 : 2, tell }];
    }
    return [];
  }

  private describe({ place, subject, view }: Habit): {
    name: string;
    of: 'variable' | 'function' | 'items';
  } {
    const { fn, kind, node } = place as Site;
    const isReturned = subject === 'result' && kind === 'return';
    const functionName = (): string => (declaredBy(fn)[0]?.text ?? nameOf(fn.parent!)) || RETURN;
    const whole = subject !== 'result' ? subject.name : isReturned ? functionName() : oneLine(node);
    if (view.field === null) return { name: whole, of: isReturned ? 'function' : 'variable' };
    const step = /^[\p{L}_]/u.test(view.field) ? `.${view.field}` : `[${view.field}]`;
    const holder = isReturned ? `${whole}()` : whole;
    return view.isOfEach
      ? { name: `${holder}[…]${step}`, of: 'items' }
      : { name: holder + step, of: 'variable' };
  }

  private checkCount(site: Site): Break[] {
    const { failing } = this;
    const choices = this.learner.choicesAt(site);
    const [each] = choices;
    if (!each || !/^(condition|statement|turn)$/.test(site.kind)) return [];
    const actual = failing.at(site).length;
    const loop = site.node.ancestors().findLast(({ kind }) => kind === 'loop') ?? site.node;
    const end = failing.at(loop).at(-1)?.moment;
    const isWhole = this.hasEnded || (end !== undefined && loop.kind === 'loop');
    const fits = choices.some((choice) =>
      isWhole ? actual === failing.count(choice) : actual <= failing.count(choice),
    );
    if (isWhole || !fits || actual === failing.count(each)) this.ranRight.set(site, fits);
    if (fits) return [];

    const moment = (loop.kind === 'loop' ? end : undefined) ?? failing.moments.length - 1;
    const tell = (evidence: Evidence): Lead => {
      const suspects = new Suspects(evidence).ofCount(site);
      const of = site.kind === 'condition' ? 'condition' : site.kind === 'turn' ? 'loop' : 'line';
      return {
        lines: suspects.lines(),
        name: oneLine(of === 'loop' ? site.node.tokens[0]! : site.node),
        role: 'count',
        each,
        of,
        expected: String(failing.count(each)),
        actual: String(actual),
        line: site.node.line,
        games: this.passing.length,
        from: Math.min(suspects.start, moment),
        to: moment,
      };
    };
    // The outer of two conditions decides on the inner, and stands before it.
    return [{ moment, rank: 1 + site.node.start / 1e7, tell }];
  }
}

function whereIs(place: Place): { line: number; isAfter: boolean } {
  const node = nodeOf(place);
  const isAfter = !('fn' in place) || place.kind === 'statement';
  return { line: isAfter ? node.lastLine : node.line, isAfter };
}
