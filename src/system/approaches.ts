import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Language } from '../languages/language.js';
import type { Approach } from '../review/comparison.js';
import { ownFile, readOwnFile } from './own-files.js';

/** The solutions that stardart ships in a language. */
export function approachFiles({ name: language }: Language): Omit<Approach, 'host'>[] {
  const folder = fileURLToPath(ownFile(`examples/${language}`));
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => ({
      name: parse(name).name,
      file: join(folder, name),
      text: readOwnFile(`examples/${language}/${name}`).toString(),
    }));
}
