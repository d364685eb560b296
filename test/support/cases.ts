import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { describeWith, toolOf } from './tools.js';

/** A test of a file, which is skipped by name if its language is not installed. */
export function testFile(file, title, body) {
  const { name, command } = toolOf(file);
  describeWith(name, command, () => test(title, body));
}

/** A test for each entry of a folder's expected.json. */
export function testCases(folder, body, isWanted = () => true) {
  for (const entry of JSON.parse(readFileSync(`test/cases/${folder}/expected.json`, 'utf8')))
    if (isWanted(entry.file))
      testFile(entry.file, `${folder}/${entry.file}`, () =>
        body(`test/cases/${folder}/${entry.file}`, entry),
      );
}
