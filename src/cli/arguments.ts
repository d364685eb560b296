import { RULE_LIMIT, STANDARD_RULES, type FullRules } from '../game/rules.js';
import { cliMessages } from '../output/messages/cli.js';
import { LANGS, langOf, type Lang } from '../output/messages/language.js';
import { invocation } from './invocation.js';
import { Stop, quoted } from './terminal.js';

// Importing a built-in module reads all its lazy exports, which costs start-up time.
const { parseArgs } = process.getBuiltinModule('node:util');

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'V' },
  json: { type: 'boolean' },
  lang: { type: 'string' },
  file: { type: 'string' },
  throws: { type: 'string' },
  'max-points': { type: 'string' },
  function: { type: 'string', multiple: true },
  line: { type: 'string' },
  game: { type: 'string' },
  command: { type: 'string' },
  timeout: { type: 'string' },
  budget: { type: 'string' },
  show: { type: 'string' },
  all: { type: 'boolean' },
  port: { type: 'string' },
} as const;

type Flag = keyof typeof FLAGS;
const COMMON_FLAGS: readonly Flag[] = ['help', 'version', 'json', 'lang'];

/** These take `--command` only to say why they cannot. */
const NEEDS_SOURCE = ['trace', 'fix'];

/** The flags of each command. */
const COMMANDS = {
  score: ['file', 'throws', 'max-points'],
  explain: ['throws', 'max-points'],
  check: ['function', 'line', 'game', 'command', 'timeout', 'budget'],
  trace: ['function', 'line', 'game', 'command', 'timeout', 'budget', 'all'],
  fix: ['function', 'line', 'command', 'timeout', 'budget'],
  review: ['function', 'line', 'game', 'command', 'timeout', 'budget', 'show'],
  cases: ['all'],
  web: ['port'],
} as const satisfies Record<string, readonly Flag[]>;

export type CommandName = keyof typeof COMMANDS;

export interface CommandLine {
  readonly command: CommandName;
  /** False when `score` runs as the default. */
  readonly named: boolean;
  readonly operands: readonly string[];
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
  readonly lang: Lang;
  /** The same if `--lang` was given, or else null. */
  readonly askedLang: Lang | null;
}

interface Given {
  readonly name: string;
  readonly rawName: string;
  readonly value: string | undefined;
}

function split(words: string[]): { operands: string[]; given: Given[] } {
  const { tokens } = parseArgs({ args: words, options: FLAGS, strict: false, tokens: true });
  const operands = new Map<number, string>();
  const given: Given[] = [];
  for (const token of tokens) {
    const word = words[token.index] ?? '';
    // `-1S2D3T` is a mistaken game, not a bundle of short options.
    if (token.kind === 'positional' || /^-\d/.test(word)) operands.set(token.index, word);
    else if (token.kind === 'option') {
      const tookNextFlag = token.inlineValue === false && token.value.startsWith('--');
      given.push({ ...token, value: tookNextFlag ? undefined : token.value });
    }
  }
  return { operands: [...operands.values()], given };
}

/** Never fails, because a usage error needs a language too. */
export function pickLang(words: string[]): Lang {
  const wanted = split(words).given.find(({ name }) => name === 'lang')?.value;
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Intl is slow to start, and only Windows is without these variables as a rule.
  const system = (): string =>
    process.platform === 'win32' ? Intl.DateTimeFormat().resolvedOptions().locale : '';
  const named = LANGS.find((lang) => lang === wanted);
  return named ?? langOf([LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? system());
}

/** The languages are slow to load, and no game has an extension. */
async function isSolutionFile(word: string): Promise<boolean> {
  if (!word.includes('.')) return false;
  const { isPost, languageOfFile } = await import('../languages/table.js');
  return isPost(word) || languageOfFile(word) !== null;
}

export async function readArguments(words: string[], lang: Lang): Promise<CommandLine> {
  const say = cliMessages[lang];
  const { operands, given } = split(words);
  const flags = new Map<Flag, string[]>();
  if (operands[0] === 'help') {
    operands.shift();
    flags.set('help', []);
  }

  const askedLang = given.some(({ name, value }) => name === 'lang' && value === lang)
    ? lang
    : null;
  const [first = ''] = operands;
  const named = Object.hasOwn(COMMANDS, first);
  if (await isSolutionFile(first))
    throw new Stop(say.useCheck, `  ${suggestion(['check', quoted(first)], askedLang)}`);
  if (!named && first.trim() !== '' && first !== '-' && !/[0-9０-９]/.test(first)) {
    throw new Stop(
      say.unknownCommand(first, Object.keys(COMMANDS).join(', ')),
      say.seeHelp(suggestion([], askedLang)),
    );
  }
  const command = named ? (operands.shift() as CommandName) : 'score';
  const commandLine: CommandLine = { command, named, operands, flags, lang, askedLang };

  for (const { name, rawName, value } of given) {
    const flag = [...COMMON_FLAGS, ...COMMANDS[command]].find((known) => known === name);
    if (flag === undefined) throw misuse(commandLine, say.unknownFlag(rawName, command));
    const takesValue = FLAGS[flag].type === 'string';
    const earlier = flags.get(flag) ?? [];
    if (takesValue && value === undefined) throw misuse(commandLine, say.missingValue(rawName));
    if (!takesValue && value !== undefined) throw misuse(commandLine, say.unwantedValue(rawName));
    if (earlier.length > 0 && !('multiple' in FLAGS[flag]))
      throw misuse(commandLine, say.repeatedFlag(rawName));
    if (flag === 'lang' && value !== lang) throw misuse(commandLine, say.badLang(value ?? ''));
    flags.set(flag, value === undefined ? earlier : [...earlier, value]);
  }
  return commandLine;
}

/** The flags that help lists. */
export function offeredFlags({ command, named }: CommandLine): Flag[] {
  const own = COMMANDS[command].filter(
    (flag) => flag !== 'command' || !NEEDS_SOURCE.includes(command),
  );
  return [...(named ? own : []), ...COMMON_FLAGS];
}

/** A command to paste, in the form in which this one was run. */
export function suggestion(words: readonly string[], askedLang: Lang | null): string {
  return [invocation(), ...words, ...(askedLang ? ['--lang', askedLang] : [])].join(' ');
}

export function misuse({ command, lang, askedLang }: CommandLine, cause: string): Stop {
  return new Stop(cause, cliMessages[lang].seeHelp(suggestion([command], askedLang)));
}

export function refuseOperands(commandLine: CommandLine): void {
  const [word] = commandLine.operands;
  const say = cliMessages[commandLine.lang];
  if (word !== undefined) throw misuse(commandLine, say.unwantedWord(word, commandLine.command));
}

export function textFlag(commandLine: CommandLine, flag: Flag): string | undefined {
  return commandLine.flags.get(flag)?.[0];
}

export function wholeFlag(
  commandLine: CommandLine,
  flag: Flag,
  min: number,
  max: number,
): number | undefined {
  const text = textFlag(commandLine, flag);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  const say = cliMessages[commandLine.lang];
  throw misuse(commandLine, say.badWholeNumber(`--${flag}`, text, min, max));
}

export function secondsFlag(commandLine: CommandLine, flag: Flag, max: number): number | undefined {
  const text = textFlag(commandLine, flag);
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= max) return Number(text);
  throw misuse(commandLine, cliMessages[commandLine.lang].badSeconds(`--${flag}`, text, max));
}

export function rulesOf(commandLine: CommandLine): FullRules {
  return {
    ...STANDARD_RULES,
    throws: wholeFlag(commandLine, 'throws', 1, RULE_LIMIT) ?? STANDARD_RULES.throws,
    maxPoints: wholeFlag(commandLine, 'max-points', 1, RULE_LIMIT) ?? STANDARD_RULES.maxPoints,
  };
}
