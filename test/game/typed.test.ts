import fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { describeError, explain, format, normalize, parseTyped, score } from '../../src/index.js';

test('a typed game gives its throws, under the given rules', () => {
  expect(parseTyped(' 20t*, ', { throws: 1, maxPoints: 20 })).toEqual({
    ok: true,
    game: '20T*',
    throws: [{ points: 20, bonus: 'T', option: '*' }],
    score: 16_000,
  });
  expect(parseTyped('1s,  11d, 3t').error).toMatchObject({ code: 'points-too-high', offset: 5 });
});

test('no text makes it throw, and an offset is always in the text', () => {
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...'0019SDTs*# ,-ㄴ\\') }),
  );
  const holds = (text) => {
    const result = parseTyped(text);
    return result.ok
      ? result.score === score(result.throws)
      : result.error.offset >= 0 && result.error.offset <= text.length;
  };
  fc.assert(fc.property(texts, holds), { numRuns: 2000 });
  expect(parseTyped(37).error.code).toBe('invalid-type');
});

test('an error is put into either language, also after JSON', () => {
  const error = JSON.parse(JSON.stringify(parseTyped('1S x').error));
  expect(error).toMatchObject({ name: 'GameError', code: 'expected-points', offset: 3 });
  expect(describeError(error)).toBe(
    'A throw must start with its points: expected points from 0 to 10.',
  );
  expect(describeError(error, 'ko')).toContain('0부터 10까지');
  expect(describeError(parseTyped('1ㄴ2ㅇ3ㅅ').error, 'ko')).toContain('혹시 1S2D3T');
});

test('normalize, which knows no rules, names no limit', () => {
  expect(() => normalize('1S x')).toThrow('expected the points of a throw.');
});

test('a null option is no option', () => {
  const throws = [1, 2, 3].map((points) => ({ points, bonus: 'D', option: null }));
  expect([score(throws), format(throws), explain(throws).score]).toEqual([14, '1D2D3D', 14]);
});

test('the entry point loads no dependency, and score bundles to under 5 kB', async () => {
  const bundle = async (code) => {
    const entry = {
      name: 'entry',
      resolveId: (id) => (id === 'entry' ? id : null),
      load: (id) => (id === 'entry' ? code : null),
    };
    const { output } = await build({
      logLevel: 'silent',
      plugins: [entry],
      build: { write: false, rolldownOptions: { input: 'entry' } },
    });
    return output[0];
  };
  const everything = await bundle(`import * as all from '/src/index.ts'; console.log(all);`);
  expect(
    everything.moduleIds.filter(
      (id) => !/^entry$|rolldown|\/src\/(index|game\/|output\/messages\/game)/.test(id),
    ),
  ).toEqual([]);
  const { code } = await bundle(
    `import { score } from '/src/index.ts'; console.log(score(prompt()));`,
  );
  expect(Buffer.byteLength(code)).toBeGreaterThan(1000);
  expect(Buffer.byteLength(code)).toBeLessThan(5000);
});
