import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { STARDART, inProject, reportTime } from './tools.js';

const read = (path) => readFileSync(inProject(path), 'utf8');

/** Python's first check in the page, against loading Pyodide and one bare sweep in it. */
export async function page() {
  const server = spawn('node', [STARDART, 'web', '--port', '0']);
  const url = String(await once(server.stdout, 'data')).trim();
  const source = read('examples/solution.py');
  const loop = read('bench/baselines/loop.py').replace(/^(sys\.|from solution).*/gm, '');

  /** Each browser is new, so its cache is cold. */
  const timed = async (act) => {
    const browser = await chromium.launch({
      executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    });
    try {
      const tab = await browser.newPage({ locale: 'en-US' });
      await tab.goto(`${url}#/check`);
      await tab.locator('.cm-content').fill(source);
      const start = performance.now();
      await act(tab);
      return performance.now() - start;
    } finally {
      await browser.close();
    }
  };
  const check = async (tab) => {
    await tab.click('.toolbar .primary');
    await tab.waitForSelector('.report.good', { timeout: 0 });
  };
  const bare = (tab) =>
    tab.evaluate(
      `import('./pyodide.mjs').then((module) => module.loadPyodide()).then((python) => python.runPython(${JSON.stringify(source + loop)}))`,
    );

  try {
    const times = [[], []];
    for (let round = 0; round < 3; round++) {
      times[0].push(await timed(check));
      times[1].push(await timed(bare));
    }
    reportTime(
      'page, Python: time / bare Pyodide',
      times.map((list) => list.sort((a, b) => a - b)[1]),
      2,
    );
  } finally {
    server.kill();
  }
}
