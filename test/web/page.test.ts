import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import iconv from 'iconv-lite';
import { describe, expect, test, vi } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { check } from '../support/jobs.js';
import { listen, paste, press, text, usePage } from '../support/page.js';
import { JS } from '../support/sources.js';
import { IS_THOROUGH } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

describeWith('browser', CHROMIUM, () => {
  const site = usePage();
  const { visit } = site;

  test('the text, the board and the link stay in step', async () => {
    const page = await visit('#/score');
    await page.fill('#game', '1d#');
    expect(await text(page, '.total')).toBe('So far -1');
    await page.getByRole('button', { name: /^10S:/ }).click();
    await press(page, '* Star');
    await page.getByRole('button', { name: /^0T:/ }).click();
    expect(await page.inputValue('#game')).toBe('1D#10S*0T');
    expect(await text(page, '.total')).toBe('Score -2 + 20 + 0 = 18');
    expect(await text(page, '.card')).toBe(
      "Throw 1 1D# 1² = 1 ×(-1) its own penalty ×2 throw 2's star -2",
    );
    expect(await page.locator('.card:nth-child(2) .star-link').isVisible()).toBe(true);
    expect(await page.locator('.pins text').allTextContents()).toEqual(['1', '2', '3']);
    expect(page.url()).toBe(`${site.url}#1D%2310S%2A0T`);

    await page.reload();
    await press(page, 'Undo');
    await press(page, 'Undo');
    expect(await page.inputValue('#game')).toBe('1D#10S');
  });

  test('the board works by keyboard', async () => {
    const page = await visit('#/score');
    await page.focus('#game');
    for (const key of [
      'Tab',
      'Enter',
      'ArrowRight',
      'ArrowDown',
      'Space',
      'ArrowLeft',
      'ArrowLeft',
      'Enter',
      'Enter',
      'Tab',
      'Enter',
    ])
      await page.keyboard.press(key);
    expect(await page.inputValue('#game')).toBe('1S2D0D*');
  });

  test.each([
    ['#1D%2310S%2A0T', '1D#10S*0T'],
    ['#1D2S#10S', '1D2S#10S'],
    ['#1%0A0S', '1 0S'],
    ['#%E0%', '%E0%'],
  ])('the link %s opens', async (fragment, game) => {
    expect(await (await visit(fragment)).inputValue('#game')).toBe(game);
  });

  test('an error is marked and named, and stays text', async () => {
    const page = await visit(`#${encodeURIComponent('1S 2<img src=x>')}`);
    expect(await text(page, '.problem mark')).toBe('<');
    expect(await text(page, '.problem')).toBe(
      '1S 2<img src=x> The points have no bonus: expected S, D or T.',
    );
    expect(await text(page, '.total')).toBe('So far 1');
  });

  test('Korean follows the browser, and the switch is remembered', async () => {
    const page = await visit('#/check', { locale: 'ko-KR' });
    await press(page, '틀린 예시로 해 보기');
    expect(await text(page, '.findings')).toContain('그 옵션을 빠뜨리는 것 같습니다');
    expect(await text(page, '.cm-content')).toContain('// 예제 7개는');
    await press(page, 'English');
    expect(await text(page, '.findings')).toContain('as if that option were missing');
    await page.reload();
    expect(await page.getAttribute('html', 'lang')).toBe('en');
  });

  test('one click shows what the command line reports, from a sub-path of any host', async () => {
    const host = await listen(({ url: path }, response) => {
      const name = path.replace('/my/pages/', '') || 'index.html';
      response.setHeader(
        'content-type',
        { js: 'text/javascript', css: 'text/css', html: 'text/html', svg: 'image/svg+xml' }[
          name.split('.').at(-1)
        ] ?? 'application/octet-stream',
      );
      response.end(readFileSync(`dist/web/${name}`));
    });
    const page = await visit('#/check', { at: `${host}/my/pages/`, isQuick: false });
    await press(page, 'Try a wrong example');
    const { pattern, effect, hint } = (await check('examples/wrong.js')).diagnosis;
    for (const words of ['165,845 of 970,299', 'got 12', pattern.text, effect.text, hint.text])
      expect(await text(page, '.report')).toContain(words);

    const [failing, passing] = await Promise.all(
      (await page.locator('.game-panel').all()).map((panel) => panel.boundingBox()),
    );
    expect(passing.y).toBe(failing.y);
    await page.getByRole('link', { name: '1S1S9S*' }).click();
    expect(await text(page, '.total:has-text("21")')).toBe('Score 1 + 2 + 18 = 21');
    await page.goBack();
    await paste(page, readFileSync('examples/Solution.java', 'utf8'));
    expect(await text(page, '.report.neutral')).toContain('npm pack');
  });

  describe('pasted code', () => {
    const shared = site.share('#/check');

    test.each([
      [
        'TypeScript that leaks state',
        `let sum: number = 0;\nexport function solution(game: string): number { ${JS} return sum += eval('total'); }`,
        /correct on all 970,299.*earlier calls/,
      ],
      [
        'a crash',
        `function solution(game) {\nconsole.log('<b>', [1]);\nif (game === '1S1S1S') null.x; return 0 }`,
        /Crash.*TypeError.*\(line 3\).*<b> \[ 1 \]/,
      ],
      [
        'an import',
        `import _ from 'lodash';\nexport const solution = (game) => _.sum(game)`,
        /needs the import lodash/,
      ],
    ])('judges %s', async (_, source, expected) => {
      const { page } = shared;
      await paste(page, source);
      expect(await text(page, '.report')).toMatch(expected);
    });

    test('asks which of several functions', async () => {
      const { page } = shared;
      await paste(page, `const a = (game) => 0;\nfunction b(game) { ${JS} return total }`);
      await press(page, 'b');
      expect(await text(page, '.report.good')).toContain('b is correct');
    });

    test('an endless loop can be stopped, or ends as a timeout that names its game', async () => {
      const { page } = shared;
      // With a long limit, the check is still running when Stop is pressed.
      const limit = (ms) => page.evaluate(`stardartConditions.timeoutMs = ${ms}`);
      await limit(60_000);
      await paste(
        page,
        `function solution(game) { while (game.endsWith('#')); ${JS} return total }`,
      );
      await page.locator('progress').waitFor();
      await press(page, 'Stop');
      expect(await text(page, '.status')).toMatch(/^Stopped/);
      await vi.waitFor(() => expect(page.workers()).toEqual([]), 60_000);

      await limit(300);
      await press(page, 'Check');
      expect(await text(page, '.report')).toMatch(
        /Timeout.*Simplest failure 1S1S1S#.*No answer within 0.3 s/,
      );
    });
  });

  test('a solution cannot send a request', async () => {
    const reached = [];
    const other = await listen((request, response) => reached.push(request.url) && response.end());
    const page = await visit('#/check', { mayTry: other });
    const send = `const request = new XMLHttpRequest(); request.open('GET', '${other}', false); request.send();`;
    await paste(
      page,
      `function solution(game) { if (game === '1S1S1S') { ${send} } ${JS} return total }`,
    );
    expect(await text(page, '.report')).toContain('NetworkError');
    expect(reached).toEqual([]);
  });

  test('a stored draft of format 1 opens', async () => {
    const localStorage = [
      { name: 'stardart.draft.v1', value: '{"source":"// one","replaced":"// two"}' },
    ];
    const page = await visit('#/check', {
      storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
    });
    expect(await text(page, '.cm-content')).toBe('// one');
    await page.click('.versions summary');
    await press(page, 'Bring back');
    expect(await text(page, '.cm-content')).toBe('// two');
  });

  test('opens a CP949 file, takes a drop, and refuses an unknown language', async () => {
    const page = await visit('#/check', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.setInputFiles('[type=file]', {
      name: '다트.js',
      mimeType: 'text/javascript',
      buffer: iconv.encode('// 똠', 'cp949'),
    });
    expect(await text(page, '.cm-content:has-text("//")')).toBe('// 똠');

    const drop = async (...names) => {
      const dataTransfer = await page.evaluateHandle(
        `{ const d = new DataTransfer(); for (const name of ${JSON.stringify(names)}) d.items.add(new File(['// dropped'], name)); d }`,
      );
      await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
    };
    await drop('dart.kt');
    expect(await text(page, '.status .notice')).toContain('dart.kt is not a solution');
    await drop('a.ts', 'b.ts');
    expect(await text(page, '.status .notice')).toContain('Drop one at a time');
    await drop('dart.ts');
    expect(await text(page, '.cm-content:has-text("dropped")')).toBe('// dropped');

    await press(page, 'Copy "10S*1D#7T"');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe('"10S*1D#7T"');
  });

  test.each(
    [
      ['dark', 'ko-KR', 360],
      ['light', 'en-US', 1280],
      ['light', 'en-US', 360],
      ['light', 'ko-KR', 1280],
      ['dark', 'en-US', 1280],
    ].slice(0, IS_THOROUGH ? undefined : 1),
  )(
    '%s, %s, %i px: no axe violation and no sideways scroll',
    async (colorScheme, locale, width) => {
      const page = await visit('#10T%2310T%2A1x', {
        colorScheme,
        locale,
        viewport: { width, height: 800 },
      });
      await page.evaluate(axe.source);
      const audit = async () => {
        const { violations } = await page.evaluate(`axe.run({ resultTypes: ['violations'] })`);
        expect(
          violations.map(({ id, nodes }) => [
            id,
            nodes.map((node) => node.html + node.failureSummary),
          ]),
        ).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
          width,
        );
      };
      await audit();
      await page.fill('#game', '10T#10T*');
      await audit();
      await page.click('nav a:first-child');
      await page.click('.toolbar .star');
      await page.click('.actions button');
      await page.waitForSelector('.trace');
      await page.click('.actions button:last-child');
      await page.waitForSelector('.diff');
      await page.press('.cm-content', 'Control+f');
      await audit();
      await page.click('.fix .primary');
      await page.click('.report.good .actions button');
      await page.click('.review summary');
      const hidden = (table) => table.scrollWidth - table.clientWidth;
      expect(await page.locator('.scrolls').evaluate(hidden)).toBe(0);
      await page.click('.versions summary');
      await page.click('.versions li summary');
      await page.waitForSelector('.versions .tok-keyword');
      await audit();
    },
  );

  test('loads under 50 kB of gzipped JavaScript before the editor', async () => {
    const page = await visit();
    const names = await page.evaluate(
      `performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1))`,
    );
    const sizes = names
      .filter((name) => name.endsWith('.js') && !name.startsWith('editor-'))
      .map((name) => gzipSync(readFileSync(`dist/web/${name}`)).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50_000);
  });
});
