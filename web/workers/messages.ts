import type { Message } from '../../src/run/driver.js';
import type { Ending } from '../../src/run/runner.js';
import type { Plan } from '../../src/run/script.js';

// What the page and a solution's worker say to each other.

export type ToWorker =
  | {
      readonly type: 'plan';
      readonly plan: Plan;
      readonly printLimit: number;
      readonly folder: string;
    }
  | {
      readonly type: 'games';
      readonly lines: Uint8Array;
      readonly count: number;
      readonly fresh: boolean;
      readonly variant: number;
    };

export type FromWorker =
  | Message
  | { readonly type: 'listening' }
  | { readonly type: 'downloaded'; readonly bytes: number }
  | { readonly type: 'unloadable'; readonly cause: string }
  | { readonly type: 'printed'; readonly text: string }
  | { readonly type: 'ended'; readonly ending: Ending };

/** Gives a function that passes prints on until there have been this many characters. */
export function printer(
  reply: (message: FromWorker) => void,
  limit: number,
): (text: string) => void {
  let room = limit;
  return (text) => {
    if (room > 0) reply({ type: 'printed', text: text.slice(0, room) });
    room -= text.length;
  };
}
