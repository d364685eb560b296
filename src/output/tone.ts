import { isRight, type Result } from '../check/result.js';
import type { Tone } from './rows.js';

// The page needs this before it loads the judge, so it stands apart from the rows.
export function toneOf(result: Pick<Result, 'verdict'>): Tone {
  if (result.verdict === 'not-checked') return 'neutral';
  return isRight(result) ? 'good' : 'bad';
}
