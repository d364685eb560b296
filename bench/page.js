import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { STARDART, inProject, median, reportTime } from './tools.js';

const read = (path) => readFileSync(inProject(path), 'utf8');

/** Typing among many versions, and Python's first check against Pyodide with one bare sweep and without. */
export async function page() {
  const server = spawn('node', [STARDART, 'web', '--port', '0']);
  const url = String(await once(server.stdout, 'data')).trim();
  const [right, wrong] = ['examples/solution.py', 'test/cases/corpus/s02.py'].map(read);
  const loop = read('bench/baselines/loop.py').replace(/^(sys\.|from solution).*/gm, '');

  /** Each browser is new, so its cache is cold. */
  const timed = async (source, act) => {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    });
    try {
      const tab = await browser.newPage({ locale: 'en-US' });
      await tab.goto(`${url}#/check`);
      await tab.locator('.cm-content').fill(source);
      let start = performance.now();
      await act(tab, () => (start = performance.now()));
      return performance.now() - start;
    } finally {
      await browser.close();
    }
  };
  const checkUntil = (selector) => async (tab) => {
    await tab.click('.toolbar .primary');
    await tab.waitForSelector(selector, { timeout: 0 });
  };
  const bare = (code) => (tab) =>
    tab.evaluate(
      `import('./pyodide.mjs').then((module) => module.loadPyodide()).then((python) => python.runPython(${JSON.stringify(code)}))`,
    );
  const medians = async (source, ...acts) => {
    const times = acts.map(() => []);
    for (let round = 0; round < 3; round++)
      for (const [index, act] of acts.entries()) times[index].push(await timed(source, act));
    return times.map(median);
  };

  /** Types with the list open, after so many earlier versions. Only the typing is timed. */
  const typingAfter = (count) => async (tab, restart) => {
    await tab.evaluate(
      ([text, last]) => {
        for (let at = 1; at <= last; at++)
          localStorage[`stardart.version.${at}`] = JSON.stringify({ text: `${text}# ${at}`, at });
      },
      [right, count],
    );
    await tab.reload();
    await tab.click('.versions summary');
    await tab.waitForSelector('.versions li');
    await tab.click('.cm-content');
    restart();
    for (const key of 'x'.repeat(50)) {
      await tab.keyboard.press(key);
      await tab.evaluate('new Promise(requestAnimationFrame)');
    }
  };

  try {
    reportTime(
      'page, typing: 200 versions / 2',
      await medians(right, typingAfter(198), typingAfter(0)),
      2,
    );
    reportTime(
      'page, Python: time / bare Pyodide',
      await medians(right, checkUntil('.report.good'), bare(right + loop)),
      2,
    );
    reportTime(
      'page, first failure / its load',
      await medians(wrong, checkUntil('.early'), bare('')),
      1.5,
    );
  } finally {
    server.kill();
  }
}
