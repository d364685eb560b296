import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { checkMessages } from '../../src/output/messages/check.js';
import { CHROMIUM } from '../support/browser.js';
import { folderWith } from '../support/cli.js';
import { check } from '../support/jobs.js';
import { isInView, listen, openFile, paste, press, text, type, usePage } from '../support/page.js';
import { JS } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const RIGHT = `function solution(game) { ${JS} return total }`;
const wrongCase = (name) => readFileSync(`test/cases/corpus/${name}`, 'utf8');
const editorText = async (page) => (await text(page, '.cm-content')).replace(/\s+/g, '');
const versionsOf = async (page) => {
  await page.locator('.versions').evaluate((list) => (list.open = true));
  await page.locator('.versions li').first().waitFor();
  return page.locator('.versions pre').allTextContents();
};
/** Longer than a double tap takes. */
const pause = (page) => page.waitForTimeout(600);
const PHONE = { viewport: { width: 360, height: 640 } };

describeWith('browser', CHROMIUM, () => {
  const site = usePage();
  const { visit } = site;

  async function agreesWithTheCommandLine(page, name, source) {
    const report = await check(join(folderWith({ [name]: source }), name));
    const { counterexample: run, reason, warnings } = report;
    const line = reason?.line ?? run?.line ?? report.firstCrash?.line;
    await openFile(page, name, source);
    await vi.waitUntil(async () => (await editorText(page)) === source.replace(/\s+/g, ''), 60_000);
    const headline = checkMessages.en.headline('This solution', report);
    await vi.waitFor(async () => expect(await text(page, '.report')).toContain(headline), 100_000);
    for (const words of [
      line && `line ${line}`,
      reason?.code !== 'load-failed' && run?.game,
      run?.prints.trim(),
      ...warnings.map((one) => one.text),
    ])
      expect(await text(page, '.report')).toContain((words || '').replace(/\s+/g, ' '));
    expect(await page.locator('.line-error').count()).toBe(line ? 1 : 0);
  }

  describe('in one visit', () => {
    const shared = site.share('#/check');
    test.each([
      ['a.js', `${'\n'.repeat(6)}function solution(game) {\nconst a = 'x;\nreturn 'y' }`],
      ['a.js', `function solution(game) { ${JS} location = total; name = location; return name }`],
      [
        'a.js',
        `function solution(game) { console.log(new Map([[1, NaN]]), undefined, ['%s']); return 0 }`,
      ],
      ['a.js', `const T = {};\nT.a = nothing;\nfunction solution(game) { return T.a }`],
      ['a.js', readFileSync('test/cases/pasted-code/curly-quotes.js', 'utf8')],
      ...inCi(
        ['a.js', `function solution(game) {\nlet temp : 0\nreturn 1 }`],
        ['a.js', `function solution(game) {\nreturn 1`],
        ['a.ts', `export const solution = (game: string) => new Array<number>(3).length`],
      ),
    ])('%s, %#: the page says what the command line does', (name, source) =>
      agreesWithTheCommandLine(shared.page, name, source),
    );

    test('an attempt can be chosen, and a right one is reviewed', async () => {
      const { page } = shared;
      await paste(page, `${RIGHT}\nfunction solution(game) { return 0 }`);
      await press(page, 'Check this one');
      await press(page, 'Learn more from it');
      expect(await text(page, '.review')).toMatch(
        /✓ 1 to 6 throws.*Other approaches in JavaScript.*replace-ten/,
      );
    });
  });

  // Pyodide takes seconds to load, so these tests share it.
  describeWith('python', 'python3', () => {
    const shared = site.share('#1S2D*3T', { permissions: ['clipboard-read', 'clipboard-write'] });
    const loads = [];
    beforeAll(() => {
      shared.page
        .context()
        .on('request', (request) => request.url().endsWith('pyodide.asm.wasm') && loads.push(1));
    });

    test('JavaScript does not load it', async () => {
      await shared.page.getByRole('link', { name: 'Check' }).click();
      await agreesWithTheCommandLine(shared.page, 'a.js', RIGHT);
      expect(loads).toEqual([]);
    });

    test('code that is pasted on the score view goes to the editor', async () => {
      const { page } = shared;
      await page.getByRole('link', { name: 'Score', exact: true }).click();
      await page.evaluate(
        (code) => navigator.clipboard.writeText(code),
        'd\u200bef solution(game):\n  return 0',
      );
      await page.press('#game', 'Control+v');
      await page.locator('.cm-content:has-text("return 0")').waitFor();
      expect(await page.locator('select option').first().textContent()).toBe('Python (detected)');
      await page.locator('.report').waitFor();
    });

    test.each([
      'import builtins\nbuiltins.int = None\ndef solution(game):\n  print({1: None})\n  return 0',
      'def solution(game):\n  return 1 +\n',
      'def solution(game):\n  return 1 // int(game[0] == "1")',
    ])('the page says what the command line does, with Python loaded once: %#', async (source) => {
      await agreesWithTheCommandLine(shared.page, 'a.py', source);
      expect(loads).toEqual([1]);
    });

    test('a recursion limit that the code raises does not let it end Python', async () => {
      const source =
        'import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef down(n):\n  return down(n + 1)\ndef solution(game):\n  return down(0)';
      await paste(shared.page, source);
      await expect
        .poll(() => text(shared.page, '.report'), { timeout: 60_000 })
        .toContain('RecursionError');
      expect(loads).toEqual([1]);
    });

    // It ends the worker that holds Python, so it comes last.
    test.runIf(IS_THOROUGH)('a loop that never ends is a timeout', async () => {
      await paste(shared.page, 'def solution(game):\n  while True: print(game)');
      expect(await text(shared.page, '.report')).toMatch(/Timeout.*Simplest failure 1S1S1S/);
    });
  });

  test('a solution is traced from its lead, fixed, checked, and put back', async () => {
    const page = await visit();
    await paste(page, wrongCase('s01.js'));
    await press(page, 'Show its values');
    expect(await text(page, '.beside')).toBe('Should be [1, 2] Is [1, 1]');
    expect(await text(page, '.line-current')).toContain('false, as prize is "S"');
    expect([await text(page, '.line-lead'), await text(page, ':focus')]).toEqual([
      expect.stringContaining('turn.charAt(2)'),
      '→',
    ]);
    expect(await text(page, '.lead-note')).toContain('Look at line 9');
    await press(page, 'Previous step');
    const step = await text(page, '.step');
    expect(step).toMatch(/prize === "\*" → false/);

    await press(page, 'Look for a fix');
    expect(await text(page, '.why')).toContain('turn.charAt(turn.length - 1) is "*"');
    expect(await text(page, '.step')).toBe(step);
    await press(page, 'Apply');
    expect(await editorText(page)).toContain('turn.length-1');
    expect([
      await page.locator('.fix, .report, .trace').count(),
      await text(page, ':focus'),
    ]).toEqual([0, 'Undo']);
    await press(page, 'Check again');
    await page.locator('.report.good').waitFor();
    await pause(page);
    await press(page, 'Undo');
    expect(await text(page, '.fix')).toContain('One change makes');
    await pause(page);
    await page.getByRole('button', { name: 'Apply' }).dblclick();
    expect(await editorText(page)).toContain('turn.length-1');
    await page.reload();
    await versionsOf(page);
    expect(await page.locator('.versions .verdict').allTextContents()).toEqual([
      'correct',
      'wrong',
    ]);
  });

  test.runIf(IS_THOROUGH)('Python is fixed with the processor slowed four times', async () => {
    const page = await visit('', { isQuick: false });
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await paste(page, readFileSync('test/cases/corpus/return-in-loop.py', 'utf8'));
    expect(await text(page, '.early')).toContain('It fails on 1S2D*3T');
    await press(page, 'Look for a fix');
    await page.locator('.fix').waitFor();
    if (await page.locator('.fix.neutral').count()) await press(page, 'Go on, with more time');
    expect(await text(page, '.diff del')).toBe(' ····return sum(score)');
  });

  test.each([
    ['examples/Solution.java', 'Java', 'stardart check Solution.java'],
    ...inCi(
      ['examples/solution.cpp', 'C++', 'stardart check solution.cpp'],
      ['examples/swift/scan.swift', 'Swift', 'stardart check solution.swift'],
    ),
  ])('%s is recognised, and sent on', async (file, title, command) => {
    const page = await visit('#/check');
    await paste(page, readFileSync(file, 'utf8'));
    expect(await text(page, '.report.neutral')).toMatch(
      new RegExp(`^Not Checked(?!.*npm).*${command}`),
    );
    expect(await page.locator('select option').first().textContent()).toBe(`${title} (detected)`);
    await page.selectOption('select', 'javascript');
    await press(page, 'Check');
    expect(await text(page, '.report.bad')).toContain('syntax error');
  });

  test('no tab overwrites the code of another, and a double click deletes once', async () => {
    const one = await visit();
    await type(one, '// one');
    const other = await one.context().newPage();
    await other.goto(one.url());
    await type(other, '// other');
    await type(other, '// third');
    await one.reload();
    expect(await text(one, '.cm-content')).toBe('// one');
    expect(await versionsOf(one)).toEqual([
      '− // other\n+ // third',
      '− // one\n+ // other',
      '+ // one',
    ]);

    await one.getByRole('button', { name: 'Delete' }).first().dblclick();
    expect([(await versionsOf(one)).length, await text(one, ':focus')]).toEqual([2, 'Undo']);
    await one.keyboard.press('Enter');
    await pause(one);
    await one.getByRole('button', { name: 'Bring back' }).first().click();
    expect(await text(one, '.cm-content:focus')).toBe('// third');
  });

  test('typed code outlives the example, undo, redo and a reload', async () => {
    const page = await visit();
    await type(page, '// typed');
    await press(page, 'Try a wrong example');
    for (const key of ['Control+z', 'Control+y']) await page.press('.cm-content', key);
    await page.reload();
    expect((await versionsOf(page)).join()).toContain('+ // typed');
  });

  test.runIf(IS_THOROUGH)('a loop that prints for ever leaves no worker', async () => {
    const page = await visit('#/check');
    await paste(page, 'function solution(d) { while (d === "1S1S1S") console.log(d); return 0 }');
    expect(await text(page, '.report')).toContain('Timeout');
    await vi.waitFor(() => expect(page.workers()).toEqual([]), 60_000);
  });

  test('a report goes with its code, and comes back with it', async () => {
    const page = await visit();
    await paste(page, RIGHT);
    await page.locator('.report').waitFor();
    await type(page, 'const other = 1');
    expect(await text(page, '.outcome')).toBe('This code has not been checked yet. Check again');
    await type(page, RIGHT);
    expect(await text(page, '.report')).toContain('is correct');
  });

  test('after a check that killed its tab, the page says so and waits', async () => {
    const page = await visit('#/check', { isQuick: false });
    await paste(page, 'function solution(game) { for (;;); }');
    await page.locator('progress').waitFor();
    const crashed = page.waitForEvent('crash');
    (await page.context().newCDPSession(page)).send('Page.crash').catch(() => {});
    await crashed;
    const next = await page.context().newPage();
    await next.goto(page.url());
    expect(await text(next, '.status .notice')).toContain('used up the memory');
    expect([await text(next, '.cm-content'), next.workers()]).toEqual([
      'function solution(game) { for (;;); }',
      [],
    ]);
  });

  test('on a phone, progress and notices are in view, and Back finds the place', async () => {
    const page = await visit('#/check', PHONE);
    await press(page, 'Check');
    expect(await isInView(page, '.status .notice')).toBe(true);
    await press(page, 'Try a wrong example');
    expect(await isInView(page, '.progress')).toBe(true);
    const link = page.getByRole('link', { name: '1S1S9S*' });
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate('scrollY');
    await link.click();
    await page.goBack();
    await vi.waitFor(async () => expect(await page.evaluate('scrollY')).toBe(place), 10_000);
  });

  test.each([RIGHT, 'def solution(game): return 0'])(
    'offline, it says that a part did not load: %#',
    async (source) => {
      const page = await visit('#/check');
      await type(page, source);
      await page
        .context()
        .route(/(javascript-[\w-]+\.js|pyodide\.asm\.wasm)$/, (route) => route.abort());
      await press(page, 'Check');
      expect(await text(page, '.status .notice')).toContain('did not load');
    },
  );

  test.each(inCi('pyodide.asm.wasm', 'python_stdlib.zip'))(
    'so it does if the line drops in the middle of %s',
    async (name) => {
      const host = await listen(async ({ url: path }, response) => {
        const served = await fetch(new URL(path, site.url));
        const body = Buffer.from(await served.arrayBuffer());
        response.setHeader('content-type', served.headers.get('content-type'));
        if (path.endsWith(name))
          response.write(body.subarray(0, 100_000), () => response.destroy());
        else response.end(body);
      });
      const page = await visit('#/check', { at: `${host}/` });
      await paste(page, 'def solution(game): return 0');
      expect(await text(page, '.status .notice')).toContain('did not load');
    },
  );
});
