import type { Value } from '../record/values.js';
import type { Execution, ProgramPoint } from './execution.js';
import { rolesFor, type Role } from './roles.js';
import { FILTERS, SCHEDULES, type Schedule, type ThrowFilter } from './schedules.js';
import { PADDINGS, spells } from './spelling.js';
import { SubjectReader, type Subject } from './subjects.js';

/** What held on fewer games than this, or for fewer different values, may be chance. */
const FEWEST = { games: 5, values: 3 };
/**
 * A game may pass though it went wrong inside, and a list's role survives this share of such games.
 * One number fits too many roles by chance, so it must fit on every game.
 */
const LUCKY_SHARE = 0.25;

/** A likely invariant: on the passing games, a subject played a role at a program point. */
export interface Invariant {
  readonly point: ProgramPoint;
  readonly subject: Subject;
  /** What the subject held on those games. */
  readonly values: readonly Value[];
  /** Those that fit the most passing games. The games do not tell them apart. */
  readonly hypotheses: readonly Hypothesis[];
  /** How many passing games came to the point, and how many of those the hypotheses fit. */
  readonly games: number;
  readonly fitting: number;
}

export interface Hypothesis {
  readonly schedule: Schedule;
  readonly role: Role;
  /** How many items of a list come before those that count. */
  readonly padding: number;
}

/** What a subject held at a point, each time, on one passing game. */
interface Seen {
  readonly game: Execution;
  readonly values: readonly Value[];
}

/** Learns what holds on the games that pass. */
export class Learner {
  readonly points: readonly ProgramPoint[];
  readonly reader = new SubjectReader();

  constructor(private readonly passing: readonly Execution[]) {
    const all = new Set(passing.flatMap(({ samples }) => [...samples.keys()]));
    this.points = [...all].filter((point) => this.comingTo(point).length >= FEWEST.games);
  }

  /** The throws that a point is visited for, once each, on every game. */
  filtersAt(point: ProgramPoint): ThrowFilter[] {
    return FILTERS.filter((filter) =>
      this.passing.every((game) => game.samplesAt(point).length === game.count(filter)),
    );
  }

  invariantsAt(point: ProgramPoint): Invariant[] {
    const schedules = SCHEDULES.filter((schedule) =>
      this.passing.every(
        (game) => game.samplesAt(point).length === game.visitsDue(schedule).length,
      ),
    );
    const last = this.comingTo(point).at(-1)?.samplesAt(point).at(-1);
    if (schedules.length === 0 || !last) return [];
    return this.reader
      .subjectsIn(last)
      .flatMap((subject) => this.invariantOf(subject, point, schedules) ?? []);
  }

  private comingTo(point: ProgramPoint): Execution[] {
    return this.passing.filter(({ samples }) => samples.has(point));
  }

  private invariantOf(
    subject: Subject,
    point: ProgramPoint,
    schedules: readonly Schedule[],
  ): Invariant | null {
    const seen = this.comingTo(point).map((game) => {
      const samples = game.samplesAt(point);
      return { game, values: samples.flatMap((at) => this.reader.valueIn(at, subject) ?? []) };
    });
    const values = seen.flatMap((one) => one.values);
    const isAlwaysThere = seen.every(
      (one) => one.values.length === one.game.samplesAt(point).length,
    );
    if (!isAlwaysThere || new Set(values.map(({ text }) => text)).size < FEWEST.values) return null;

    const isList = values.every(({ word }) => word === null);
    let fewestMisses = isList ? Math.floor(LUCKY_SHARE * seen.length) : 0;
    let hypotheses: Hypothesis[] = [];
    for (const hypothesis of hypothesesFor(values, schedules)) {
      const misses = countMisses(hypothesis, seen, fewestMisses);
      if (misses < fewestMisses) [fewestMisses, hypotheses] = [misses, []];
      if (misses === fewestMisses) hypotheses.push(hypothesis);
    }
    const [games, fitting] = [seen.length, seen.length - fewestMisses];
    return hypotheses.length > 0 ? { point, subject, values, hypotheses, games, fitting } : null;
  }
}

function hypothesesFor(values: readonly Value[], schedules: readonly Schedule[]): Hypothesis[] {
  return schedules.flatMap((schedule) =>
    rolesFor(schedule, values).flatMap((role) =>
      PADDINGS.map((padding) => ({ schedule, role, padding })),
    ),
  );
}

/** The games that a hypothesis does not fit, counted to one past `most`. */
function countMisses(
  { schedule, role, padding }: Hypothesis,
  seen: readonly Seen[],
  most: number,
): number {
  let misses = 0;
  for (const { game, values } of seen) {
    const visits = game.visitsDue(schedule);
    const fits = values.every((value, index) => spells(value, role.truth(visits[index]!), padding));
    if (!fits && ++misses > most) break;
  }
  return misses;
}
