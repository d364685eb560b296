import { RULE_LIMIT, STANDARD_RULES } from '../game/rules.js';
import type { FullRules } from '../game/rules.js';
import { cliMessages } from '../messages/cli.js';
import { LANGS, langOf } from '../messages/language.js';
import type { Lang } from '../messages/language.js';
import { Stop } from './terminal.js';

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
  game: { type: 'string' },
  command: { type: 'string' },
  timeout: { type: 'string' },
  budget: { type: 'string' },
  all: { type: 'boolean' },
  port: { type: 'string' },
} as const;

type Flag = keyof typeof FLAGS;
type CommandName = 'score' | 'explain' | 'check' | 'cases' | 'web';

interface Command {
  readonly flags: readonly Flag[];
  load(): Promise<{ run(call: Call): number | Promise<number> }>;
}

const COMMON_FLAGS: readonly Flag[] = ['help', 'version', 'json', 'lang'];

export const COMMANDS: Readonly<Record<CommandName, Command>> = {
  score: { flags: ['file', 'throws', 'max-points'], load: () => import('./score.js') },
  explain: { flags: ['throws', 'max-points'], load: () => import('./explain.js') },
  check: {
    flags: ['function', 'game', 'command', 'timeout', 'budget'],
    load: () => import('./check.js'),
  },
  cases: { flags: ['all'], load: () => import('./cases.js') },
  web: { flags: ['port'], load: () => import('./web.js') },
};

export interface Call {
  readonly command: CommandName;
  /** False when `score` runs as the default. */
  readonly named: boolean;
  readonly operands: readonly string[];
  readonly flags: ReadonlyMap<Flag, readonly string[]>;
  readonly lang: Lang;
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
  return (
    LANGS.find((lang) => lang === wanted) ??
    langOf([LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? system())
  );
}

export function readArguments(words: string[], lang: Lang): Call {
  const say = cliMessages[lang];
  const { operands, given } = split(words);
  const flags = new Map<Flag, string[]>();
  if (operands[0] === 'help') {
    operands.shift();
    flags.set('help', []);
  }

  const [first = ''] = operands;
  const named = Object.hasOwn(COMMANDS, first);
  if (!named && first.trim() !== '' && first !== '-' && !/[0-9０-９]/.test(first)) {
    throw new Stop(
      say.unknownCommand(first, Object.keys(COMMANDS).join(', ')),
      say.seeHelp('stardart'),
    );
  }
  const command = named ? (operands.shift() as CommandName) : 'score';
  const call: Call = { command, named, operands, flags, lang };

  for (const { name, rawName, value } of given) {
    const flag = [...COMMON_FLAGS, ...COMMANDS[command].flags].find((known) => known === name);
    if (flag === undefined) throw misuse(call, say.unknownFlag(rawName, command));
    const takesValue = FLAGS[flag].type === 'string';
    const earlier = flags.get(flag) ?? [];
    if (takesValue && value === undefined) throw misuse(call, say.missingValue(rawName));
    if (!takesValue && value !== undefined) throw misuse(call, say.unwantedValue(rawName));
    if (earlier.length > 0 && !('multiple' in FLAGS[flag]))
      throw misuse(call, say.repeatedFlag(rawName));
    if (flag === 'lang' && value !== lang) throw misuse(call, say.badLang(value ?? ''));
    flags.set(flag, value === undefined ? earlier : [...earlier, value]);
  }
  return call;
}

export function misuse({ command, lang }: Call, cause: string): Stop {
  return new Stop(cause, cliMessages[lang].seeHelp(`stardart ${command}`));
}

export function refuseOperands(call: Call): void {
  const [word] = call.operands;
  if (word !== undefined)
    throw misuse(call, cliMessages[call.lang].unwantedWord(word, call.command));
}

export function textFlag(call: Call, flag: Flag): string | undefined {
  return call.flags.get(flag)?.[0];
}

export function wholeFlag(call: Call, flag: Flag, min: number, max: number): number | undefined {
  const text = textFlag(call, flag);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw misuse(call, cliMessages[call.lang].badWholeNumber(`--${flag}`, text, min, max));
}

export function secondsFlag(call: Call, flag: Flag, max: number): number | undefined {
  const text = textFlag(call, flag);
  if (text === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= max) return Number(text);
  throw misuse(call, cliMessages[call.lang].badSeconds(`--${flag}`, text, max));
}

export function rulesOf(call: Call): FullRules {
  return {
    ...STANDARD_RULES,
    throws: wholeFlag(call, 'throws', 1, RULE_LIMIT) ?? STANDARD_RULES.throws,
    maxPoints: wholeFlag(call, 'max-points', 1, RULE_LIMIT) ?? STANDARD_RULES.maxPoints,
  };
}
