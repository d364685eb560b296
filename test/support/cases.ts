import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { test } from 'vitest';
import { describeWith } from './judge.js';

const NEEDS = {
  '.py': ['python', 'python3'],
  '.md': ['python', 'python3'],
  '.java': ['java', 'javac'],
  '.cpp': ['cpp', 'g++'],
  '.swift': ['swift', 'swiftc'],
};

/** A test of a file, which is skipped by name if its language is not installed. */
export function testFile(file, title, body) {
  const need = NEEDS[extname(file)];
  if (need) describeWith(...need, () => test(title, body));
  else test(title, body);
}

/** A test for each entry of a folder's expected.json. */
export function testCases(folder, body, isWanted = () => true) {
  for (const entry of JSON.parse(readFileSync(`test/cases/${folder}/expected.json`, 'utf8')))
    if (isWanted(entry.file))
      testFile(entry.file, `${folder}/${entry.file}`, () =>
        body(`test/cases/${folder}/${entry.file}`, entry),
      );
}
