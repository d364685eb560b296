import type { Damage } from '../syntax/damage.js';
import type { Definition } from '../syntax/rivals.js';

/** What a verdict does not tell, and its reader should know. */
export type Warning =
  | { readonly code: 'state-leak' | 'unrepeatable' | 'maybe-not-simplest' }
  | { readonly code: 'redefined' | 'other-problem' | 'needs-main-block'; readonly line: number }
  | { readonly code: 'chosen-definitions'; readonly definitions: readonly Definition[] }
  | { readonly code: 'fails-at-top'; readonly line: number; readonly error: string | null }
  | { readonly code: 'missing-include'; readonly line: number; readonly name: string | null }
  | { readonly code: 'missing-foundation' | 'narrowing'; readonly line: number }
  | { readonly code: 'left-out'; readonly line: number; readonly name: string }
  | {
      readonly code: 'out-of-range';
      readonly game: string;
      readonly line: number | null;
      /** Only in JavaScript and TypeScript, where it is written to. */
      readonly index?: number;
    }
  | { readonly code: 'overflow'; readonly game: string; readonly line: number | null }
  | { readonly code: 'never-set'; readonly name: string | null; readonly line: number | null }
  | {
      readonly code: 'pasted';
      readonly damage: readonly { readonly kind: Damage; readonly line: number }[];
    };
