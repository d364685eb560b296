import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { check } from '../../dist/judge.js';
import { checkMessages } from '../../src/messages/check.js';
import { CHROMIUM } from '../support/browser.js';
import { folderWith } from '../support/cli.js';
import { IS_THOROUGH, describeWith } from '../support/judge.js';
import { isInView, listen, openFile, paste, press, text, type, usePage } from '../support/page.js';
import { JS } from '../support/sources.js';

const RIGHT = `function solution(game) { ${JS} return total }`;
const wrongCase = (name) => readFileSync(`test/cases/wrong/${name}`, 'utf8');
const PHONE = { viewport: { width: 360, height: 640 } };

describeWith('browser', CHROMIUM, () => {
  const site = usePage();
  const { visit } = site;

  async function agreesWithTheCommandLine(page, name, source) {
    const report = await check(join(folderWith({ [name]: source }), name));
    const { counterexample: run, reason, warnings } = report;
    const line = reason?.line ?? run?.line;
    await openFile(page, name, source);
    const headline = checkMessages.en.headline('This solution', report);
    await vi.waitFor(
      async () => expect(await text(page, '.report:not(.stale)')).toContain(headline),
      100_000,
    );
    for (const words of [
      line && `line ${line}`,
      reason?.code !== 'load-failed' && run?.game,
      run?.prints.trim(),
      ...warnings.map((one) => one.text),
    ])
      expect(await text(page, '.report')).toContain((words || '').replace(/\s+/g, ' '));
    expect(await page.locator('.line-error').count()).toBe(line ? 1 : 0);
  }

  test.each([
    ['a.js', `${'\n'.repeat(6)}function solution(game) {\nconst a = 'x;\nreturn 'y' }`],
    ['a.js', `function solution(game) {\nlet temp : 0\nreturn 1 }`],
    ['a.js', `function solution(game) {\nreturn 1`],
    ['a.js', `function solution(game) { ${JS} location = total; name = location; return name }`],
    [
      'a.js',
      `function solution(game) { console.log(new Map([[1, NaN]]), undefined, ['%s']); return 0 }`,
    ],
    ['a.js', `const T = {};\nT.a = nothing;\nfunction solution(game) { return T.a }`],
    ['a.ts', `export const solution = (game: string) => new Array<number>(3).length`],
    ['a.js', readFileSync('test/cases/pasted-code/curly-quotes.js', 'utf8')],
  ])('%s, %#: the page says what the command line does', async (name, source) => {
    await agreesWithTheCommandLine(await visit('#/check'), name, source);
  });

  describeWith('python', 'python3', () =>
    test('so it does for Python, which is loaded once, and only then', async () => {
      const page = await visit('#/check');
      const loads = [];
      page
        .context()
        .on('request', (request) => request.url().endsWith('pyodide.asm.wasm') && loads.push(1));
      await agreesWithTheCommandLine(page, 'a.js', RIGHT);
      expect(loads).toEqual([]);
      await agreesWithTheCommandLine(
        page,
        'a.py',
        'import builtins\nbuiltins.int = None\ndef solution(game):\n  print({1: None})\n  return 0',
      );
      await agreesWithTheCommandLine(page, 'b.py', 'def solution(game):\n  return 1 +\n');
      await agreesWithTheCommandLine(
        page,
        'c.py',
        'def solution(game):\n  return 1 // int(game[0] == "1")',
      );
      expect(loads).toEqual([1]);
    }),
  );

  test.each(
    [
      ['s01.js', 'turns = ["1S", "1S", "10S*"]', 'turn.charAt(turn.length - 1)'],
      ['s10.py', "d = '10S*1S1S '", 'len(res) > 1'],
    ].slice(0, IS_THOROUGH ? 2 : 1),
  )('%s is traced, fixed, and put back', async (name, step, fixed) => {
    const page = await visit('#/check');
    await paste(page, wrongCase(name));
    await press(page, 'Show its values');
    expect(await text(page, '.line-current .line-note')).toBe(step);
    await press(page, 'Next step');
    expect(await page.locator('.line-note').count()).toBe(2);

    await press(page, 'Look for a fix');
    expect(await text(page, '.diff')).toContain(fixed);
    const [code, report] = await Promise.all(
      ['.editor', '.fix'].map((part) => page.locator(part).boundingBox()),
    );
    expect(report.x).toBeGreaterThan(code.x + code.width);
    const saved = async () =>
      JSON.parse(await page.evaluate(`localStorage['stardart.draft.v1']`)).source;
    await press(page, 'Apply');
    expect(await saved()).toContain(fixed);
    await press(page, 'Undo');
    expect(await saved()).toBe(wrongCase(name));
  });

  test.runIf(IS_THOROUGH)('a Python loop that never ends is a timeout', async () => {
    const page = await visit('#/check');
    await paste(page, 'def solution(game):\n  while True: print(game)');
    expect(await text(page, '.report')).toMatch(/Timeout.*Simplest failure 1S1S1S/);
  });

  test.each([
    ['examples/Solution.java', 'Java', 'stardart check Solution.java'],
    ['examples/solution.cpp', 'C++', 'stardart check solution.cpp'],
    ['examples/swift/scan.swift', 'Swift', 'stardart check solution.swift'],
  ])('%s is recognised, and sent on', async (file, title, command) => {
    const page = await visit('#/check');
    await paste(page, readFileSync(file, 'utf8'));
    expect(await text(page, '.report.neutral')).toMatch(
      new RegExp(`Not Checked.*npm pack.*${command}`),
    );
    expect(await page.locator('select option').first().textContent()).toBe(`${title} (detected)`);
    await page.selectOption('select', 'javascript');
    await press(page, 'Check');
    expect(await text(page, '.report.bad')).toContain('syntax error');
  });

  test('no tab overwrites the code of another', async () => {
    const one = await visit('#/check');
    await type(one, '// one');
    const other = await one.context().newPage();
    await other.goto(one.url());
    await type(other, '// other');
    await one.locator('.kept').waitFor();
    await type(one, '// one ');
    await other.close();
    await one.reload();
    await press(one, 'Bring back my code');
    expect(await text(one, '.cm-content')).toBe('// other');
    expect(await one.locator('.kept pre').allTextContents()).toEqual(['// one']);
  });

  test('no file overwrites typed code', async () => {
    const page = await visit('#/check');
    const open = async (name) => {
      await openFile(page, `${name}.js`, `// ${name}`);
      await page.locator(`.cm-content:has-text("${name}")`).waitFor();
    };
    await type(page, '// typed');
    await open('first');
    await open('second');
    await type(page, '// second, edited');
    await open('third');
    expect(await page.locator('.kept pre').allTextContents()).toEqual([
      '// second, edited',
      '// typed',
    ]);
  });

  test('a loop that prints for ever leaves no worker', async () => {
    const page = await visit('#/check');
    await paste(page, 'function solution(d) { while (d === "1S1S1S") console.log(d); return 0 }');
    expect(await text(page, '.report')).toContain('Timeout');
    await vi.waitFor(() => expect(page.workers()).toEqual([]), 60_000);
  });

  test('a report goes out of date with its code, and the chooser takes the new code', async () => {
    const page = await visit('#/check');
    await paste(page, 'const a = (game) => 0, b = (game) => 0');
    await page.locator('.report').waitFor();
    await type(page, `const a = (game) => 0, b = ${RIGHT}`);
    expect(await text(page, '.outcome:has(.stale)')).toContain('Out of date');
    await press(page, 'b');
    expect(await text(page, '.report.good:not(.stale)')).toContain('b is correct');
  });

  test('after a check that killed its tab, the page says so and waits', async () => {
    const page = await visit('#/check');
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

  test.each(['pyodide.asm.wasm', 'python_stdlib.zip'])(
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
