import { GameError } from './error.js';

export interface Rules {
  /** How many throws make a game: 1 to 1,000. The default is 3. */
  readonly throws?: number;
  /** The most points that a throw can have: 1 to 1,000. The default is 10. */
  readonly maxPoints?: number;
  /** Accept a game in progress: fewer throws, or none. */
  readonly partial?: boolean;
}

export type FullRules = Required<Rules>;

/** Keeps every score below 2^53, and so exact. */
export const RULE_LIMIT = 1000;

export const STANDARD_RULES: FullRules = { throws: 3, maxPoints: 10, partial: false };

/** For checking notation where the caller's rules are not known. */
export const WIDEST_RULES: FullRules = { throws: RULE_LIMIT, maxPoints: RULE_LIMIT, partial: true };

export function resolveRules(rules: unknown): FullRules {
  return rules === undefined ? STANDARD_RULES : checkRules(rules);
}

function checkRules(rules: unknown): FullRules {
  if (typeof rules !== 'object' || rules === null || Array.isArray(rules)) refuse('an object');
  for (const name in rules) {
    // A misspelt rule would otherwise be ignored without a word.
    if (!Object.hasOwn(STANDARD_RULES, name)) refuse('only throws, maxPoints and partial');
  }
  const {
    throws = STANDARD_RULES.throws,
    maxPoints = STANDARD_RULES.maxPoints,
    partial = STANDARD_RULES.partial,
  } = rules as Record<string, unknown>;
  if (typeof partial !== 'boolean') refuse('partial to be true or false');
  return { throws: inRange('throws', throws), maxPoints: inRange('maxPoints', maxPoints), partial };
}

function inRange(name: string, value: unknown): number {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 1 || value > RULE_LIMIT) {
    refuse(`${name} to be a whole number from 1 to ${RULE_LIMIT}`);
  }
  return value;
}

function refuse(expected: string): never {
  throw new GameError('invalid-rules', 0, expected);
}
