import { createReadStream, fstatSync } from 'node:fs';
import { parseTyped } from '../game/normalize.js';
import type { FullRules } from '../game/rules.js';
import { Scanner } from '../game/scanner.js';
import { cliMessages, describeSystemError } from '../output/messages/cli.js';
import { detectEncoding, iconv } from '../system/decode.js';
import { jsonLine } from '../text/harmless.js';
import type { CommandLine } from './arguments.js';
import { LONG_LINE, isLineEnd, lineBlocks } from './lines.js';
import { OutputBuffer } from './output-buffer.js';
import { refuse, type Refusal } from './refusal.js';
import { EXIT, Stop, complaint, write } from './terminal.js';

const CR = 13;
const LF = 10;

export async function scoreFile(
  commandLine: CommandLine,
  path: string,
  rules: FullRules,
): Promise<number> {
  const say = cliMessages[commandLine.lang];
  const source = path === '-' ? say.standardInput : path;
  const scorer = new LineScorer(commandLine, source, rules);
  try {
    for await (const block of lineBlocks(streamOf(path))) {
      if (block === LONG_LINE) scorer.refuseLongLine();
      else scorer.scoreBlock(block);
      await scorer.flush();
    }
  } catch (error) {
    throw new Stop(say.cannotRead(source, describeSystemError(error, say)));
  }
  return scorer.status;
}

function streamOf(path: string): AsyncIterable<Buffer> {
  // Node would pass off a folder on standard input as an empty file.
  if (path === '-' && !fstatSync(0).isFile() && !fstatSync(0).isDirectory()) return process.stdin;
  return createReadStream(path, { fd: path === '-' ? 0 : undefined, highWaterMark: 256 * 1024 });
}

class LineScorer {
  status: number = EXIT.ok;
  private line = 1;
  private afterCr = false;
  private complaints = '';
  private encoding: string | null = null;
  private readonly json: boolean;
  private readonly scanner = new Scanner();
  private readonly output = new OutputBuffer();

  constructor(
    private readonly commandLine: CommandLine,
    private readonly source: string,
    private readonly rules: FullRules,
  ) {
    this.json = commandLine.flags.has('json');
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
        if (end > at) this.scoreTyped(block.slice(at, end), block);
      }
      at = end + 1;
      if (block.charCodeAt(end) === CR && at < block.length && block.charCodeAt(at) === LF) at++;
      this.line++;
    }
    this.afterCr = block.endsWith('\r');
  }

  private scoreTyped(bytes: string, block: string): void {
    const typed = /[\x80-\xff]/.test(bytes) ? this.decode(bytes, block) : bytes;
    if (/^[\s\u200b]*$/.test(typed)) return;
    const result = parseTyped(typed, this.rules);
    if (!result.ok) return this.refuse(refuse(typed, result.error, this.commandLine.lang));
    const { game, score } = result;
    if (this.json) this.output.text(`${jsonLine({ game, score, line: this.line })}\n`);
    else this.output.numberLine(score);
  }

  /** The first block that is not plain ASCII tells the encoding. */
  private decode(bytes: string, block: string): string {
    this.encoding ??= detectEncoding(Buffer.from(block, 'latin1'));
    return iconv().decode(Buffer.from(bytes, 'latin1'), this.encoding ?? 'utf-8');
  }

  refuseLongLine(): void {
    const message = cliMessages[this.commandLine.lang].lineTooLong;
    this.afterCr = false;
    const error = { code: 'line-too-long', offset: 0, message };
    this.refuse({ lines: [message], json: { game: null, error } });
  }

  private refuse({ lines: [cause = '', ...caret], json }: Refusal): void {
    const place = cliMessages[this.commandLine.lang].atLine(this.source, this.line);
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
