import { explain } from '../../game/explain.js';
import type { Moment } from '../record/events.js';
import type { Value } from '../record/values.js';
import {
  look,
  sightingsIn,
  viewsOf,
  type Place,
  type Sighting,
  type Subject,
  type View,
} from './execution.js';
import { rolesFor, type Role } from './roles.js';
import {
  CHOICES,
  SCHEDULES,
  chosen,
  type Choice,
  type Schedule,
  type Throws,
  type Visit,
} from './schedules.js';
import { PADDINGS, spells } from './spelling.js';

/** A rule that held on fewer games than this, or with fewer different truths, may be chance. */
const FEWEST = { games: 5, truths: 3 };

/** A game, as the traced copy played it. */
export class Play {
  readonly throws: Throws;
  readonly sightings: Map<Place, Sighting[]>;
  private readonly schedules = new Map<Schedule, Visit[]>();

  constructor(
    readonly game: string,
    readonly moments: readonly Moment[],
  ) {
    this.throws = explain(game).throws;
    this.sightings = sightingsIn(moments);
  }

  at(place: Place): Sighting[] {
    return this.sightings.get(place) ?? [];
  }

  visits(schedule: Schedule): Visit[] {
    if (!this.schedules.has(schedule)) this.schedules.set(schedule, schedule.visits(this.throws));
    return this.schedules.get(schedule)!;
  }

  count(choice: Choice): number {
    return chosen(this.throws, choice).length;
  }
}

/** What one thing held at one place, on every game that passes. */
export interface Habit {
  readonly place: Place;
  readonly subject: Subject;
  readonly view: View;
  readonly samples: readonly Value[];
  /** Each of these fits every game. Passing games may not tell them apart. */
  readonly readings: readonly Reading[];
}

export interface Reading {
  readonly schedule: Schedule;
  readonly role: Role;
  readonly padding: number;
}

export class Learner {
  private readonly known = new Map<string, Value>();
  readonly places: readonly Place[];

  constructor(private readonly plays: readonly Play[]) {
    this.places = [...new Set(plays.flatMap(({ sightings }) => [...sightings.keys()]))].filter(
      (place) => plays.filter((play) => play.at(place).length > 0).length >= FEWEST.games,
    );
  }

  valueIn(
    { values }: Sighting,
    { subject, view }: Pick<Habit, 'subject' | 'view'>,
  ): Value | undefined {
    return look(values.get(subject), view, this.known);
  }

  /** The throws that a place is visited for, once each, on every game. */
  choicesAt(place: Place): Choice[] {
    return CHOICES.filter((choice) =>
      this.plays.every((play) => play.at(place).length === play.count(choice)),
    );
  }

  habitsAt(place: Place): Habit[] {
    const schedules = SCHEDULES.filter((schedule) =>
      this.plays.every((play) => play.at(place).length === play.visits(schedule).length),
    );
    if (schedules.length === 0) return [];
    const sightings = this.plays.flatMap((play) => play.at(place));
    const visits = schedules.map((schedule) => this.plays.flatMap((play) => play.visits(schedule)));
    const last = sightings.at(-1)!;

    return [...last.values.keys()].flatMap((subject) => {
      const whole = this.valueIn(last, { subject, view: { field: null, isOfEach: false } })!;
      return viewsOf(whole).flatMap((view) => {
        const samples = sightings.flatMap(
          (sighting) => this.valueIn(sighting, { subject, view }) ?? [],
        );
        if (samples.length < sightings.length) return [];
        const readings = schedules.flatMap((schedule, index) =>
          readingsOf(samples, schedule, visits[index]!),
        );
        return readings.length > 0 ? { place, subject, view, samples, readings } : [];
      });
    });
  }
}

function readingsOf(
  samples: readonly Value[],
  schedule: Schedule,
  visits: readonly Visit[],
): Reading[] {
  const texts = samples.map(({ text }) => text);
  if (new Set(texts).size < FEWEST.truths) return [];
  const strangers =
    schedule.unit === 'game' ? new Set(texts.join('').match(/[^\dSDT*#"'[\], ]/g)) : [];
  return rolesFor(schedule, [...strangers].slice(0, 2)).flatMap((role) =>
    PADDINGS.filter((padding) =>
      samples.every((sample, index) => spells(sample, role.truth(visits[index]!), padding)),
    ).map((padding) => ({ schedule, role, padding })),
  );
}
