import { readFileSync } from 'node:fs';
import { CannotRun } from '../syntax/reason.js';

/** Where a file of this package is. */
export function ownFile(path: string): URL {
  return new URL(`../../${path}`, import.meta.url);
}

export function readOwnFile(path: string): Buffer {
  try {
    return readFileSync(ownFile(path));
  } catch {
    throw new CannotRun({ code: 'broken-install', cause: path });
  }
}
