import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The headless shell is the same engine, and takes a quarter less time. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path)) ??
  'chromium';

export const launch = () =>
  chromium.launch({ executablePath: CHROMIUM, args: ['--disable-quic', '--disable-gpu'] });
