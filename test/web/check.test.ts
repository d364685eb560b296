import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { checkMessages } from '../../src/output/messages/check.js';
import { CHROMIUM } from '../support/browser.js';
import { folderWith } from '../support/cli.js';
import { check } from '../support/jobs.js';
import {
  PHONE,
  isInView,
  listen,
  openFile,
  paste,
  pause,
  press,
  rowsOf,
  text,
  type,
  usePage,
} from '../support/page.js';
import { JS } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const RIGHT = `function solution(game) { ${JS} return total }`;
const wrongCase = (name) => readFileSync(`test/cases/corpus/${name}`, 'utf8');
const editorText = async (page) => (await text(page, '.cm-content')).replace(/\s+/g, '');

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
    expect(await text(page, '.why')).toContain('the fixed code goes on with "*"');
    expect(await text(page, '.step')).toBe(step);
    await press(page, 'Apply');
    expect(await editorText(page)).toContain('turn.length-1');
    expect(await page.locator('.fix, .trace, progress:visible').count()).toBe(0);
    expect(await text(page, '.report')).toContain('is correct');
    await press(page, 'Learn more from it');
    await page.click('.review summary');
    await page.locator('.review .tok-keyword').first().waitFor();
    await pause(page);
    await press(page, 'Undo');
    expect(await text(page, '.fix')).toContain('One change makes');
    await pause(page);
    await page.getByRole('button', { name: 'Apply' }).dblclick();
    expect(await editorText(page)).toContain('turn.length-1');
    await page.reload();
    expect(await rowsOf(page)).toEqual([
      'Version 2 Correct no failures',
      expect.stringMatching(/^Version 1 Wrong fails [\d.]+% of games$/),
    ]);
    expect(await text(page, '.outcome')).toBe('Checked earlier: Correct no failures Check again');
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
      new RegExp(`cannot run in a browser(?!.*npm).*${command}`),
    );
    expect(await page.locator('select option').first().textContent()).toBe(`${title} (detected)`);
    await page.selectOption('select', 'javascript');
    await press(page, 'Check');
    expect(await text(page, '.report.bad')).toContain('syntax error');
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
    expect(await text(page, '.outcome')).toBe('This code has no verdict yet. Check it');
    await type(page, RIGHT);
    expect(await text(page, '.report')).toContain('is correct');
  });

  test('a running check stays with its text, and Stop gives the earlier report back', async () => {
    const page = await visit();
    await paste(page, RIGHT);
    await page.locator('.report.good').waitFor();
    await page.evaluate('stardartConditions.timeoutMs = 60_000');
    const slow = `function solution(game) { const end = Date.now() + 5; while (Date.now() < end); return 0 }`;
    await paste(page, slow);
    await page.locator('.early').waitFor();
    await type(page, RIGHT);
    expect(await text(page, '.panes')).not.toMatch(/fails on/i);
    expect(await text(page, '.progress')).toContain('Earlier code is still being checked');
    expect((await rowsOf(page))[0]).toBe('Version 2 Checking');
    await type(page, slow);
    await press(page, 'Stop');
    expect([await text(page, '.status'), await text(page, '.outcome')]).toEqual([
      expect.stringMatching(/^Stopped. It had failed on \w/),
      'This code has no verdict yet. Check it',
    ]);

    await type(page, RIGHT);
    await page.evaluate(`{
      const press = (selector) => document.querySelector(selector).click();
      press('.toolbar .primary');
      press('.progress button');
    }`);
    expect(await text(page, '.status')).toBe('Stopped.');
    expect(await text(page, '.report')).toContain('is correct');
  });

  test('the attempt that was chosen is the one that is checked after an edit', async () => {
    const page = await visit();
    await paste(page, `function solution(game) { return 0 }\n${RIGHT}`);
    expect(await text(page, '.report h2')).toContain('The attempt at line 2 is correct');
    await press(page, 'Check this one');
    await page.locator('.report.bad').waitFor();
    await paste(page, `\n\nfunction solution(game) { return 1 }\n${RIGHT}`);
    expect(await text(page, '.report h2')).toContain('The attempt at line 3 is wrong');
    expect(await text(page, '.report')).toContain('the one at line 4 would be run');

    // Once a report has been on another attempt, the choice is gone.
    const wrong = 'function solution(game) { return 2 }';
    for (const attempts of [
      [wrong, wrong, RIGHT],
      [wrong, RIGHT],
    ]) {
      await paste(page, attempts.join('\n'));
      expect(await text(page, '.report h2')).toContain(`line ${attempts.length} is correct`);
    }
  });

  test('a post that ends with Java offers its other solution, and a way to check the Java', async () => {
    const page = await visit();
    const java = readFileSync('examples/Solution.java', 'utf8');
    await paste(page, `# Dart\n\`\`\`js\n${RIGHT}\n\`\`\`\nAgain:\n\`\`\`java\n${java}\`\`\`\n`);
    expect(await text(page, '.report')).toContain('stardart check Solution.java');
    await page.getByRole('button', { name: 'Check this one' }).first().click();
    expect(await text(page, '.report.good h2')).toContain('The attempt at line 3 is correct');
  });

  test('the editor claims no language when empty, and no wrong one for Kotlin', async () => {
    const page = await visit();
    const claimed = () => page.locator('select option').first().textContent();
    expect([await text(page, '.cm-placeholder'), await claimed()]).toEqual([
      expect.stringContaining('Paste your solution here'),
      'Detect the language',
    ]);
    await paste(page, 'class Solution { fun solution(dartResult: String): Int = 0 }');
    expect([await text(page, '.report h2'), await claimed()]).toEqual([
      'This looks like Kotlin, which stardart does not run.',
      'Kotlin (detected)',
    ]);
  });

  test('Ctrl+V reaches the editor from the first screen, and a game leaves the code alone', async () => {
    const page = await visit('', { permissions: ['clipboard-read', 'clipboard-write'] });
    const pasteKey = async (pasted) => {
      await page.evaluate((words) => navigator.clipboard.writeText(words), pasted);
      await page.keyboard.press('Control+v');
    };
    await pasteKey(RIGHT);
    await page.locator('.report.good').waitFor();
    await pasteKey('1D2S#10S');
    expect(await text(page, '.total:has-text("Score")')).toBe('Score 1 + (-2) + 10 = 9');
    await page.focus('#game');
    await pasteKey('1S2D*3T => 37');
    expect(await page.inputValue('#game')).toBe('1S2D*3T');
    await page.getByRole('link', { name: 'Check' }).click();
    expect(await text(page, '.cm-content')).toBe(RIGHT.replace(/\s+/g, ' '));
  });

  test('on a phone, Apply keeps its Undo in view, and a second Enter does nothing', async () => {
    const page = await visit('', PHONE);
    await press(page, 'Try a wrong example');
    await press(page, 'Look for a fix');
    await page.getByRole('button', { name: 'Apply' }).press('Enter');
    await pause(page);
    await page.keyboard.press('Enter');
    for (const part of [':focus', '.applied button', '.report.good h2'])
      expect(await isInView(page, part), part).toBe(true);
  });

  test('the lead is shown once, with no fix and an open trace', async () => {
    const page = await visit();
    const body = `${JS}\nif (game.endsWith('#')) total += 1;\nreturn Math.min(total, 9876)`;
    await paste(page, `function solution(game) {\n${body} }`);
    await press(page, 'Look for a fix');
    await page.locator('.fix .lead-note').waitFor();
    await press(page, 'Show its values');
    await page.locator('.trace .lead-note').waitFor();
    expect(await page.locator('.lead-note').count()).toBe(1);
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
