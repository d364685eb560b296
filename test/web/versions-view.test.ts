import { expect, test } from 'vitest';
import { CHROMIUM } from '../support/browser.js';
import { paste, pause, press, rowsOf, text, type, usePage } from '../support/page.js';
import { JS } from '../support/sources.js';
import { describeWith } from '../support/tools.js';

const RIGHT = `function solution(game) { ${JS} return total }`;
const returning = (value) => `function solution(game) { return ${value} }`;

/** The changed lines of each row, with their marks in brackets. */
async function changesOf(page) {
  await rowsOf(page);
  return page.locator('.versions li').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.querySelectorAll('del, ins')].map((line) => {
        const parts = [...line.childNodes].map(({ nodeName, textContent }) =>
          nodeName === 'MARK' ? `«${textContent}»` : textContent,
        );
        return `${line.nodeName === 'DEL' ? '-' : '+'}${parts.join('')}`;
      }),
    ),
  );
}

/** Opens the page again with these versions stored, the earliest first. */
async function startWith(page, texts) {
  await page.evaluate((all) => {
    for (const [index, text] of all.entries())
      localStorage[`stardart.version.${index}`] = JSON.stringify({ text, at: index + 1 });
  }, texts);
  await page.reload();
}

async function read(page, number) {
  await rowsOf(page);
  const row = page.locator('.versions li', { hasText: `Version ${number}` });
  await row.getByText('Read the code').click();
  return row.locator('.source').innerText();
}

describeWith('browser', CHROMIUM, () => {
  const { visit } = usePage();

  test('a row shows what differs: a repeated line, an indentation, a change far along', async () => {
    const page = await visit();
    const far = 'x'.repeat(150);
    const versions = [
      ['a;', 'b;', `${far} = 1;`],
      ['a;', 'b;', 'a;', `${far} = 1;`],
      ['a;', '  b;', 'a;', `${far} = 1;`],
      ['a;', '  b;', 'a;', `${far} = 2;`],
      ['a;', '  b;', 'a;', `${far} = 2;`, ''],
    ];
    await startWith(
      page,
      versions.map((lines) => lines.join('\n')),
    );
    expect((await changesOf(page)).reverse()).toEqual([
      [],
      ['+a;'],
      ['-b;', '+«··»b;'],
      [`-${far} = «1»;`, `+${far} = «2»;`],
      ['+'],
    ]);
  });

  test('history does not change when a version is read or brought back', async () => {
    const page = await visit();
    for (const source of [returning(0), returning(1), RIGHT]) {
      await paste(page, source);
      await page.locator('.report').waitFor();
    }
    const history = await rowsOf(page);
    expect(history.map((row) => row.split(' ')[2])).toEqual(['Correct', 'Wrong', 'Wrong']);
    expect(await read(page, 2)).toBe(returning(1));
    expect(await text(page, '.versions [aria-current]')).toContain('Version 3');

    await page.getByRole('button', { name: 'Bring back' }).last().click();
    expect(await text(page, '.cm-content:focus')).toBe(returning(0));
    await page.reload();
    expect(await rowsOf(page)).toEqual(history);
    expect(await text(page, '.versions [aria-current]')).toMatch(/^Version 1.*in the editor/);
  });

  test('a verdict is not lost by typing during its check', async () => {
    const page = await visit();
    await paste(page, RIGHT);
    await page.keyboard.type(';');
    await expect
      .poll(() => rowsOf(page), { timeout: 60_000 })
      .toEqual(['Version 2 Not checked yet', 'Version 1 Correct no failures']);
    expect(await text(page, '.outcome')).toContain('no verdict yet');
  });

  test.each(['Control+z', 'Backspace'])('typed lines outlive a run of %s', async (key) => {
    const page = await visit();
    const lines = Array.from({ length: 8 }, (_, index) => `a${index} = 1`).join('\n');
    await page.click('.cm-content');
    await page.keyboard.type(lines);
    for (let left = lines.length; left > 0; left--) await page.keyboard.press(key);
    await page.reload();
    expect([await rowsOf(page), await read(page, 1)]).toEqual([
      ['Version 1 Not checked yet'],
      lines,
    ]);
  });

  test('typed code outlives the example, undo, redo and a reload', async () => {
    const page = await visit();
    await type(page, '// typed');
    await press(page, 'Try a wrong example');
    for (const key of ['Control+z', 'Control+y']) await page.press('.cm-content', key);
    await page.reload();
    expect(await read(page, 1)).toBe('// typed');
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
    expect((await changesOf(one)).map((lines) => lines.at(-1))).toEqual([
      '+// third',
      '+// other',
      undefined,
    ]);

    await one.getByRole('button', { name: 'Delete' }).first().dblclick();
    expect([(await rowsOf(one))[0], await text(one, ':focus')]).toEqual(['Deleted. Undo', 'Undo']);
    await pause(one);
    await one.keyboard.press('Enter');
    await one.getByRole('button', { name: 'Bring back' }).first().click();
    expect(await text(one, '.cm-content:focus')).toBe('// third');
  });

  test('"Not saved" goes when saving works again', async () => {
    const page = await visit();
    const notice = page.getByText('Not saved');
    await page.evaluate(`localStorage.filler = 'x'.repeat(5 * 1024 * 1024 - 10)`);
    await type(page, '// one');
    await notice.waitFor();
    await page.evaluate('delete localStorage.filler');
    await type(page, 'two();');
    await notice.waitFor({ state: 'hidden' });
    await page.reload();
    expect(await read(page, 1)).toBe('// one');
  });

  test('typing makes only one row again, among 200', async () => {
    const page = await visit();
    await startWith(
      page,
      Array.from({ length: 199 }, (_, index) => `a = ${index}`),
    );
    await type(page, 'typed');
    expect(await rowsOf(page)).toHaveLength(200);
    const rows = page.locator('.versions li');
    await rows.evaluateAll((all) => all.forEach((row) => row.classList.add('seen')));
    await page.keyboard.type('more');
    expect(await page.locator('.versions li.seen').count()).toBe(199);
  });
});
