import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { launch } from './browser.js';
import { start } from './cli.js';

/** Serves the page for the tests around the call. The address is in `url` once they run. */
export function servePage() {
  const served = { url: '' };
  let server;
  beforeAll(async () => {
    server = start(['web', '--port', '0']);
    served.url = await vi.waitUntil(() => server.result.out.trim(), 60_000);
  });
  afterAll(() => server.child.kill());
  return served;
}

/** The page in Chromium. A visit fails its test on an uncaught error, or a request to another origin. */
export function usePage() {
  const site = servePage();
  beforeAll(async () => void (site.browser = await launch()));
  afterAll(() => site.browser?.close());

  site.visit = async (fragment = '', { at = site.url, ...options } = {}) => {
    const context = await site.browser.newContext({ locale: 'en-US', ...options });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    const faults = [];
    // A worker is made to fail on purpose, to find the line of a syntax error.
    page.on('pageerror', (error) => error.name === 'SyntaxError' || faults.push(error.message));
    context.on(
      'request',
      (request) =>
        request
          .url()
          .replace(/^blob:/, '')
          .startsWith(new URL(at).origin) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(at + fragment);
    return page;
  };
  return site;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const text = async (page, selector) =>
  (await page.locator(selector).first().innerText()).replace(/\s+/g, ' ');
export const type = (page, source) => page.locator('.cm-content').fill(source);

export async function paste(page, source) {
  await type(page, source);
  await page.keyboard.press('Control+Enter');
}

export const openFile = (page, name, content) =>
  page.setInputFiles('[type=file]', { name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export async function isInView(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  return y >= -1 && y + height <= page.viewportSize().height + 1;
}

export async function listen(handler) {
  const host = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => void host.close());
  await vi.waitUntil(() => host.listening);
  return `http://127.0.0.1:${host.address().port}`;
}
