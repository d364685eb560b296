import { readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const FILES = ['src', 'web', 'drivers']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts'));

const importsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']*)\.js'/g)].map(([, path]) =>
    join(dirname(file), `${path}.ts`),
  );

test('no files import each other in a loop', () => {
  const left = new Map(FILES.map((file) => [file, importsOf(file)]));
  expect(left.get(join('src', 'index.ts')).length).toBeGreaterThan(3);
  for (let size = Infinity; left.size < size;) {
    size = left.size;
    for (const [file, imports] of left)
      if (!imports.some((one) => left.has(one))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});
