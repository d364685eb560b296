import { createServer } from 'node:http';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { launch } from './browser.js';
import { start } from './cli.js';
import { QUICK } from './conditions.js';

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

const QUICKEN = `{
  const games = Int32Array.of(${QUICK.games()});
  globalThis.stardartConditions = { games: () => games, waits: ${JSON.stringify(QUICK.waits)} };
}`;

/**
 * The page in Chromium, under quick conditions unless `isQuick` is false. A test fails on an
 * uncaught error, or a request to another origin than `at` or `mayTry`.
 */
export function usePage() {
  const site = servePage();
  beforeAll(async () => void (site.browser = await launch()));
  afterAll(() => site.browser?.close());

  async function open({ at = site.url, isQuick = true, mayTry = at, ...options } = {}) {
    const context = await site.browser.newContext({ locale: 'en-US', ...options });
    context.setDefaultTimeout(120_000);
    if (isQuick) await context.addInitScript(QUICKEN);
    const page = await context.newPage();
    const faults = [];
    // A worker is made to fail on purpose, to find the line of a syntax error.
    page.on('pageerror', (error) => error.name === 'SyntaxError' || faults.push(error.message));
    context.on('request', (request) => {
      const url = request.url().replace(/^blob:/, '');
      if (![at, mayTry].some((allowed) => url.startsWith(new URL(allowed).origin)))
        faults.push(url);
    });
    return { page, faults, at };
  }

  /** A new tab costs more than most tests do, so the usual one is emptied and used again. */
  let usual;
  async function empty({ page }) {
    for (const other of page.context().pages()) if (other !== page) await other.close();
    await page.context().unrouteAll();
    // A file of the same origin has the page's storage, and no script that could write to it.
    await page.goto(`${site.url}LICENSE-python.txt`);
    await page.evaluate('localStorage.clear(), sessionStorage.clear()');
  }

  /** A first visit, for one test. With any `options`, even none, it gets a browser of its own. */
  site.visit = async (fragment = '', options = undefined) => {
    const visitor = options ? await open(options) : (usual ??= await open());
    const { page, faults, at } = visitor;
    onTestFinished(async () => {
      await (options ? page.context().close() : empty(visitor));
      expect(faults.splice(0)).toEqual([]);
    });
    await page.goto(at + fragment);
    return page;
  };

  /** One visitor for the tests around the call, who keeps what has been loaded. It is in `page`. */
  site.share = (fragment, options = {}) => {
    const shared = {};
    beforeAll(async () => {
      Object.assign(shared, await open(options));
      await shared.page.goto(shared.at + fragment);
    });
    afterEach(() => expect(shared.faults.splice(0)).toEqual([]));
    afterAll(() => shared.page?.context().close());
    return shared;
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

export const PHONE = { viewport: { width: 360, height: 640 } };
/** Longer than a double tap takes. */
export const pause = (page) => page.waitForTimeout(600);

/** Opens the list of versions, and gives each row's number and state. */
export async function rowsOf(page) {
  await page.locator('.versions').evaluate((list) => (list.open = true));
  await page.locator('.versions li').first().waitFor();
  const heads = await page.locator('.versions li > p:first-child').allInnerTexts();
  return heads.map((head) => head.replace(/\s+/g, ' '));
}
