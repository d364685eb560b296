import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { servePage } from '../support/page.js';
import { IS_THOROUGH } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const FIREFOX = process.env.FIREFOX ?? 'firefox-esr';

describeWith('firefox', FIREFOX, () => {
  const site = servePage();

  test.runIf(IS_THOROUGH)('scores, and checks JavaScript and Python', async () => {
    const executablePath = execFileSync('which', [FIREFOX]).toString().trim();
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const text = async (selector) =>
      (await page.waitForSelector(selector, { timeout: 200_000 })).evaluate(
        (element) => element.textContent,
      );
    await page.goto(`${site.url}#1S2D*3T`);
    expect(await text('.total')).toContain('= 37');

    for (const [file, words] of [
      ['test/cases/poor-reports/crash-hidden.js', /of 970,299 games.*\(line 6\)/],
      ['test/cases/corpus/s12.py', /22,599 of 970,299 games.*\(line 7\)/],
    ]) {
      await page.evaluate(
        (draft) => [localStorage.clear(), localStorage.setItem('stardart.draft.v1', draft)],
        JSON.stringify({ source: readFileSync(file, 'utf8') }),
      );
      await page.goto(`${site.url}?${file}#/check`);
      await (await page.waitForSelector('.toolbar .primary')).click();
      expect(await text('.report, .status .notice')).toMatch(words);
    }
  });
});
