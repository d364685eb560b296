// Programmers compiles with clang, which refuses some code that GCC takes.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { fileWith } from '../support/cli.js';
import { SCORECARD, readCorpus } from '../support/corpus.js';
import { fix } from '../support/jobs.js';
import { IS_THOROUGH } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const COMPILERS = ['g++', 'clang++'];

function expectToCompile(source) {
  for (const compiler of COMPILERS) {
    const args = ['-std=c++17', '-fsyntax-only', '-Werror=narrowing', fileWith('a.cpp', source)];
    const { status, stderr } = spawnSync(compiler, args, { encoding: 'utf8' });
    expect(status, `${compiler}: ${stderr}`).toBe(0);
  }
}

const readCase = (name) => readFileSync(`test/cases/proofs/${name}`, 'utf8');
const withPowerOfBonus = readCase('caret.cpp').replace(
  /if \(c == 'D'\)[^]*\^ 3;/,
  "int area[1] = {n ^ (c == 'S' ? 1 : c == 'D' ? 2 : 3)};\n            n = area[0];",
);

describeWith('clang', 'clang++', () => {
  test.runIf(IS_THOROUGH).each([
    ['with no header', readCase('caret.cpp'), 'n = n * n * n;'],
    ['in braces', readCase('braces.cpp'), '{n, n * n, n * n * n}'],
    ['of a variable, in braces and with no header', withPowerOfBonus, '{(int) pow(n, '],
  ])('a power %s is fixed so that both compilers take it', async (_, text, code) => {
    const [{ source }] = (await fix(fileWith('a.cpp', text), { budget: 200 })).fixes;
    expect(source).toContain(code);
    expectToCompile(source);
  });

  const fixed = Object.entries(SCORECARD).filter(([file, row]) => file.endsWith('.cpp') && row.fix);
  test.each(IS_THOROUGH ? fixed : fixed.slice(0, 1))(
    "both take the scorecard's fix of %s",
    (file, row) => {
      expectToCompile(applyPatch(readCorpus(file), row.fix.diff.join('\n')));
    },
  );
});
