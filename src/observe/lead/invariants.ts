import type { Value } from '../record/values.js';
import type { Execution, ProgramPoint } from './execution.js';
import { rolesFor, type Role } from './roles.js';
import { FILTERS, SCHEDULES, type Schedule, type ThrowFilter } from './schedules.js';
import { PADDINGS, spells } from './spelling.js';
import { SubjectReader, type Subject } from './subjects.js';

/** What held on fewer games than this, or for fewer different values, may be chance. */
const FEWEST = { games: 5, values: 3 };

/** A likely invariant: on every passing game, a subject played a role at a program point. */
export interface Invariant {
  readonly point: ProgramPoint;
  readonly subject: Subject;
  /** What the subject held on those games. */
  readonly values: readonly Value[];
  /** Each of these fits every passing game. Those games may not tell them apart. */
  readonly hypotheses: readonly Hypothesis[];
}

export interface Hypothesis {
  readonly schedule: Schedule;
  readonly role: Role;
  /** How many items of a list come before those that count. */
  readonly padding: number;
}

/** Learns what holds on all the games that pass. */
export class Learner {
  readonly points: readonly ProgramPoint[];
  readonly reader = new SubjectReader();

  constructor(private readonly passing: readonly Execution[]) {
    const all = new Set(passing.flatMap(({ samples }) => [...samples.keys()]));
    this.points = [...all].filter(
      (point) => passing.filter(({ samples }) => samples.has(point)).length >= FEWEST.games,
    );
  }

  /** The throws that a point is visited for, once each, on every game. */
  filtersAt(point: ProgramPoint): ThrowFilter[] {
    return FILTERS.filter((filter) =>
      this.passing.every((game) => game.samplesAt(point).length === game.count(filter)),
    );
  }

  invariantsAt(point: ProgramPoint): Invariant[] {
    const { passing, reader } = this;
    const schedules = SCHEDULES.filter((schedule) =>
      passing.every((game) => game.samplesAt(point).length === game.visitsDue(schedule).length),
    );
    const samples = passing.flatMap((game) => game.samplesAt(point));
    const last = samples.at(-1);
    if (schedules.length === 0 || !last) return [];

    return reader.subjectsIn(last).flatMap((subject) => {
      const values = samples.flatMap((sample) => reader.valueIn(sample, subject) ?? []);
      const isVaried = new Set(values.map(({ text }) => text)).size >= FEWEST.values;
      if (values.length < samples.length || !isVaried) return [];
      const hypotheses = schedules.flatMap((schedule) => this.hypothesesFor(values, schedule));
      return hypotheses.length > 0 ? { point, subject, values, hypotheses } : [];
    });
  }

  /** There is one value for each visit that the schedule asks for. */
  private hypothesesFor(values: readonly Value[], schedule: Schedule): Hypothesis[] {
    const visits = this.passing.flatMap((game) => game.visitsDue(schedule));
    return rolesFor(schedule, values)
      .flatMap((role) => PADDINGS.map((padding) => ({ schedule, role, padding })))
      .filter(({ role, padding }) =>
        values.every((value, index) => spells(value, role.truth(visits[index]!), padding)),
      );
  }
}
