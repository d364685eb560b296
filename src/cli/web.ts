import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { cliMessages, describeSystemError } from '../output/messages/cli.js';
import { jsonLine } from '../text/harmless.js';
import { refuseOperands, wholeFlag, type CommandLine } from './arguments.js';
import { invocationAnywhere } from './invocation.js';
import { EXIT, Stop, complain, print } from './terminal.js';

const HOST = '127.0.0.1';
const DEFAULT_PORT = 17682;
const FOLDER = new URL('../web/', import.meta.url);
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.mjs', 'text/javascript; charset=utf-8'],
  ['.wasm', 'application/wasm'],
  ['.zip', 'application/zip'],
  ['.json', 'application/json'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

export async function run(commandLine: CommandLine): Promise<number> {
  refuseOperands(commandLine);
  const say = cliMessages[commandLine.lang];
  const port = wholeFlag(commandLine, 'port', 0, 65_535) ?? DEFAULT_PORT;
  // A request only ever picks from this list, so no path can lead out of the folder.
  const files = new Map(
    readdirSync(FOLDER).map((name) => [name, readFileSync(new URL(name, FOLDER))]),
  );
  // For a language that it cannot run, the page shows how to start stardart on this computer.
  const command = encodeURIComponent(invocationAnywhere());
  const page = String(files.get('index.html')).replace('<html', `<html data-command="${command}"`);
  files.set('index.html', Buffer.from(page));

  const server = createServer(({ method, url = '/' }, response) => {
    const name = url.split('?', 1)[0]!.slice(1) || 'index.html';
    const body = files.get(name);
    const type = TYPES.get(extname(name)) ?? 'text/plain; charset=utf-8';
    if (method !== 'GET' && method !== 'HEAD')
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body);
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const isBusy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new Stop(
      isBusy ? say.portBusy(port) : say.cannotListen(port, describeSystemError(error, say)),
    );
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  print(commandLine.flags.has('json') ? jsonLine({ url }) : url);
  complain(say.serving);
  return EXIT.ok;
}
