import { nameOfFunction } from '../../syntax/names.js';
import { Node } from '../../syntax/tree.js';
import { pathTo } from '../record/values.js';
import { RETURN, caughtIn, oneLine } from '../steps.js';
import type { ProgramPoint } from './execution.js';
import type { Inquiry, NewCatch, Violation, WrongCount, WrongValue } from './inquiry.js';
import { nameAt, type RoleName } from './roles.js';
import type { FilterName } from './schedules.js';
import { spell } from './spelling.js';
import type { Subject } from './subjects.js';

/** More values than this are no help to choose from. */
const MOST_CHOICES = 3;

/** The first thing that goes otherwise on the failing game than on the passing ones. */
export type Lead = {
  readonly name: string;
  /** Empty unless the passing games leave only one. */
  readonly expected: string;
  readonly actual: string;
  /** Where it was seen, and the index of the last event up to then. */
  readonly line: number;
  readonly event: number;
} & (ValueLead | CountLead | ErrorLead | { readonly role: 'endless' });

export interface ValueLead {
  readonly role: RoleName;
  /** Counted from 1. Null if the role is about the whole game, or the throw is not sure. */
  readonly throw: number | null;
  /** Whether `name` is a variable, or a function that returns the value. */
  readonly of: 'variable' | 'function';
  readonly isAfter: boolean;
  /** Where the roles that fit disagree: what they would give, if that is only a few values. */
  readonly choices: readonly string[];
  /** How many passing games came there, and on how many of those the role held. */
  readonly games: number;
  readonly fitting: number;
}

export interface CountLead {
  readonly role: 'count';
  readonly each: FilterName;
  readonly of: 'condition' | 'line' | 'loop';
  readonly games: number;
}

export type ErrorLead = { readonly role: 'no-error' } & (
  | { readonly of: 'crash'; readonly values: readonly (readonly [string, string])[] }
  | { readonly of: 'handler'; readonly games: number }
);

export function isCrash(lead: Lead | null): boolean {
  return lead?.role === 'no-error' && lead.of === 'crash';
}

/** Null for a violation that would teach nothing, or cannot be said plainly. */
export function leadOf(violation: Violation, inquiry: Inquiry): Lead | null {
  if ('invariant' in violation) return ofValue(violation, inquiry);
  return 'filters' in violation ? ofCount(violation, inquiry) : ofCatch(violation, inquiry);
}

function ofValue(violation: WrongValue, { failing }: Inquiry): Lead | null {
  const { event, invariant, guesses, actual } = violation;
  const { point, subject, values, games, fitting } = invariant;
  const [{ hypothesis, visit }] = guesses;
  // That the score is wrong is known already.
  if (guesses.some((guess) => guess.hypothesis.role.name === 'score')) return null;

  // A list of characters spells the same as their text.
  const truths = guesses
    .filter((guess, index) => index === 0 || guess.hypothesis.role.name !== 'short-ten')
    .map(({ hypothesis: { role, padding }, visit: own }) =>
      spell(role.truth(own), padding, values),
    );
  const [expected = '', ...others] = new Set(truths);
  if (hypothesis.role.name !== 'short-ten' && hasStandInForTen(actual.text, expected)) return null;
  const choices = others.length > 0 ? [expected, ...others] : [];
  const canChoose = choices.length <= MOST_CHOICES && !choices.includes(actual.text);
  const isThrowSure = guesses.every(
    (guess) => guess.hypothesis.schedule.unit !== 'game' && guess.visit.index === visit.index,
  );
  return {
    ...describe(subject, point),
    role: nameAt(hypothesis.role, visit),
    throw: isThrowSure ? visit.index + 1 : null,
    expected: others.length === 0 ? expected : '',
    choices: canChoose ? choices : [],
    actual: actual.text,
    // At the end of a block, this is the last line that ran in it.
    line: failing.events[event]!.probe.node.line,
    isAfter: point instanceof Node || point.kind === 'statement',
    event,
    games,
    fitting,
  };
}

/** A program may write 10 as one character of its own choice, which no passing game need have shown. */
function hasStandInForTen(actual: string, expected: string): boolean {
  const standIn = actual.charAt(expected.indexOf('10'));
  return /[^\dSDT*#'"]/.test(standIn) && actual === expected.replaceAll('10', standIn);
}

function describe(
  { holder, key, isOfEach }: Subject,
  point: ProgramPoint,
): { name: string; of: ValueLead['of'] } {
  let name = holder === 'result' ? '' : holder.name;
  if (holder === 'result' && !(point instanceof Node)) {
    const fn = nameOfFunction(point.fn)?.text ?? RETURN;
    if (point.kind === 'return' && key === null) return { name: fn, of: 'function' };
    name = point.kind === 'return' ? `${fn}()` : oneLine(point.node);
  }
  const path = key === null ? '' : pathTo(key);
  return { name: isOfEach ? `${name}[…]${path}` : name + path, of: 'variable' };
}

function ofCount({ event, probe, filters }: WrongCount, { failing, games }: Inquiry): Lead | null {
  const [filter] = filters;
  const expected = failing.count(filter);
  // "Once for each throw without an option with S" is no sentence.
  if (filter.bonus !== null || filters.some((other) => failing.count(other) !== expected))
    return null;
  const { kind, node } = probe;
  // A note comes after its code, so code that threw would be said not to have run.
  if (failing.events.some((other) => other.probe.kind === 'handler')) return null;
  const [keyword = node] = node.tokens;
  return {
    name: oneLine(kind === 'turn' ? keyword : node),
    role: 'count',
    each: filter.name,
    of: kind === 'condition' ? kind : kind === 'turn' ? 'loop' : 'line',
    expected: String(expected),
    actual: String(failing.samplesAt(probe).length),
    line: node.line,
    event,
    games,
  };
}

function ofCatch({ event, probe: { node } }: NewCatch, { failing, games }: Inquiry): Lead {
  const [keyword = node] = node.tokens;
  const actual = caughtIn(failing.events[event]!);
  const where = { name: keyword.text, line: node.line, event };
  return { ...where, role: 'no-error', of: 'handler', expected: '', actual, games };
}
