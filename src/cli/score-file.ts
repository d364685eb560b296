import { createReadStream, fstatSync } from 'node:fs';
import { GameError } from '../game/error.js';
import { readTyped } from '../game/normalize.js';
import type { FullRules } from '../game/rules.js';
import { Scanner } from '../game/scanner.js';
import { cliMessages, describeSystemError } from '../messages/cli.js';
import { decodeNarrow } from '../text/encoding.js';
import { jsonLine } from '../text/harmless.js';
import { nodeDecoder } from '../text/node-decoder.js';
import type { Call } from './arguments.js';
import { LONG_LINE, isLineEnd, lineBlocks } from './lines.js';
import { OutputBuffer } from './output-buffer.js';
import { refuse } from './refusal.js';
import type { Refusal } from './refusal.js';
import { EXIT, Stop, complaint, write } from './terminal.js';

const CR = 13;
const LF = 10;

export async function scoreFile(call: Call, path: string, rules: FullRules): Promise<number> {
  const say = cliMessages[call.lang];
  const source = path === '-' ? say.standardInput : path;
  const scorer = new LineScorer(call, source, rules);
  try {
    for await (const block of lineBlocks(open(path))) {
      if (block === LONG_LINE) scorer.refuseLongLine();
      else scorer.scoreBlock(block);
      await scorer.flush();
    }
  } catch (error) {
    throw new Stop(say.cannotRead(source, describeSystemError(error, say)));
  }
  return scorer.status;
}

function open(path: string): AsyncIterable<Buffer> {
  // Node would pass off a folder on standard input as an empty file.
  if (path === '-' && !fstatSync(0).isFile() && !fstatSync(0).isDirectory()) return process.stdin;
  return createReadStream(path, { fd: path === '-' ? 0 : undefined, highWaterMark: 256 * 1024 });
}

class LineScorer {
  status: number = EXIT.ok;
  private line = 1;
  private afterCr = false;
  private complaints = '';
  private readonly json: boolean;
  private readonly scanner = new Scanner();
  private readonly output = new OutputBuffer();

  constructor(
    private readonly call: Call,
    private readonly source: string,
    private readonly rules: FullRules,
  ) {
    this.json = call.flags.has('json');
  }

  /** Scans the block in place: cutting it into lines first would double the time. */
  scoreBlock(block: string): void {
    const { scanner, rules, output, json } = this;
    let at = this.afterCr && block.charCodeAt(0) === LF ? 1 : 0;
    while (at < block.length) {
      const isStrict = scanner.read(block, at, rules) === null;
      let end = scanner.offset;
      if (isStrict && isLineEnd(block.charCodeAt(end))) {
        // Strict notation needs no escaping.
        if (json)
          output.text(
            `{"game":"${block.slice(at, end)}","score":${scanner.total},"line":${this.line}}\n`,
          );
        else output.numberLine(scanner.total);
      } else {
        while (!isLineEnd(block.charCodeAt(end))) end++;
        if (end > at) this.scoreTyped(block.slice(at, end));
      }
      at = end + 1;
      if (block.charCodeAt(end) === CR && at < block.length && block.charCodeAt(at) === LF) at++;
      this.line++;
    }
    this.afterCr = block.endsWith('\r');
  }

  private scoreTyped(bytes: string): void {
    const typed = /[\x80-\xff]/.test(bytes)
      ? decodeNarrow(Buffer.from(bytes, 'latin1'), nodeDecoder)
      : bytes;
    if (/^[\s\u200b]*$/.test(typed)) return;
    const result = readTyped(typed, this.rules);
    if (result instanceof GameError) this.refuse(refuse(typed, result, this.rules, this.call.lang));
    else if (this.json) this.output.text(`${jsonLine({ ...result, line: this.line })}\n`);
    else this.output.numberLine(result.score);
  }

  refuseLongLine(): void {
    const message = cliMessages[this.call.lang].lineTooLong;
    this.afterCr = false;
    this.refuse({
      lines: [message],
      json: { game: null, error: { code: 'line-too-long', offset: 0, message } },
    });
  }

  private refuse({ lines: [cause = '', ...caret], json }: Refusal): void {
    const place = cliMessages[this.call.lang].atLine(this.source, this.line);
    this.status = EXIT.atFault;
    this.complaints += complaint([`${place}: ${cause}`, ...caret]);
    this.output.text(`${this.json ? jsonLine({ ...json, line: this.line }) : 'invalid'}\n`);
  }

  async flush(): Promise<void> {
    if (this.complaints !== '') await write(this.complaints, process.stderr);
    this.complaints = '';
    await write(this.output.take());
  }
}
