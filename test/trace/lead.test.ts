import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRecording } from '../../src/observe/reading.js';
import { toLeadReport } from '../../src/output/lead.js';
import { LABELS, SCORECARD, isRecorded, readCorpus } from '../support/corpus.js';
import { recordedTrace } from '../support/recordings.js';

const traceOf = (name) => recordedTrace(name, readCorpus(name));
const caseOf = (name) => recordedTrace(name, readFileSync(`test/cases/leads/${name}`, 'utf8'));
const textOf = ({ lead }, lang = 'en') => toLeadReport(lead, null, lang)?.text ?? null;

test.each(LABELS.filter(({ file }) => isRecorded(file)))(
  "$file has the scorecard's lead",
  async ({ file }) => {
    expect(textOf(await traceOf(file))).toEqual(SCORECARD[file].lead);
  },
);

test('it names the value, in either language', async () => {
  const trace = await traceOf('s01.js');
  const marks = { lines: [9], isGap: false };
  expect([toLeadReport(trace.lead, marks, 'en'), toLeadReport(trace.lead, marks, 'ko').text])
    .toMatchInlineSnapshot(`
    [
      {
        "actual": "[1, 1]",
        "expected": "[1, 2]",
        "lines": [
          9,
        ],
        "name": "board",
        "role": "earlier-values",
        "text": "Throw 3 goes wrong: \`board\` is [1, 1] after line 20. On all 60 passing games compared, that is the values of the throws before this one, which here would be [1, 2]. Look at line 9: the fault is likely there.",
      },
      "세 번째 기회에서 계산이 어긋납니다. 20번째 줄을 실행하고 나면 \`board\` 값이 [1, 1]입니다. 정답이 나온 게임 60개에서는 이 값이 '이전 기회들의 계산 결과'에 해당했습니다. 그대로라면 여기서 예상되는 값은 [1, 2]입니다. 9번째 줄에 원인이 있는 것 같습니다.",
    ]
  `);
});

test('it says only what was seen', async () => {
  const names = [
    'running-total',
    'factors',
    'objects',
    'innocent-helper',
    'caught-every-time',
    'swallowed-error',
    'swapped',
    'missing-count',
    'ten-branch',
  ];
  const texts = {};
  for (const name of names) texts[name] = textOf(await caseOf(`${name}.py`));
  expect(texts).toMatchInlineSnapshot(`
    {
      "caught-every-time": "Line 7 crashes (IndexError: string index out of range). Just before, \`c\` is '*', \`dartResult\` is '1S1S1S*', \`i\` is 6.",
      "factors": "Throw 3 goes wrong: \`value\` is 3 after line 6. Going by all 60 passing games compared, it would be 1 or 2; they do not show which.",
      "innocent-helper": "Line 12 crashes (IndexError: list index out of range). Just before, \`scores\` is [2].",
      "missing-count": "Throw 3 seems to go wrong: \`score\` is [1, 11, 0] at line 19. On 34 of the 44 passing games compared, that is the throws' values so far, which here would be [1, 1, 10].",
      "objects": "This goes wrong: \`throws[…].factor\` is [1, 1, 2] after line 25. On all 60 passing games compared, that is what the options multiply each throw by, which here would be [1, 2, 2].",
      "running-total": "Throw 3 goes wrong: \`answer\` is 4 after line 13. Going by all 37 passing games compared, it would be 2 or 3; they do not show which.",
      "swallowed-error": "Line 16 catches an exception (IndexError: list index out of range). It catches none on the 60 passing games compared.",
      "swapped": "Throw 3 seems to go wrong: \`scores\` is [1, 2, -1] after line 9. Going by 52 of the 60 passing games compared, it would be [1, 1, 1] or [1, 2, 2]; they do not show which.",
      "ten-branch": "Line 17 never runs. On all 60 passing games compared, it runs once for each *, and this game has 1.",
    }
  `);
});

test('where the roles that fit disagree, no single value is expected', async () => {
  expect((await caseOf('running-total.py')).lead).toMatchObject({
    expected: '',
    choices: ['2', '3'],
  });
});

test('a character that stands for 10 is not called wrong', async () => {
  const text = `import re\ndef solution(game):\n  values = [0]\n  for points, bonus, option in re.findall(r'(.)([SDT])([*#]?)', game.replace('10', 'k')):\n    values.append(int(points) ** ' SDT'.index(bonus) * {'*': 2, '#': -1, '': 1}[option])\n    if option == '*': values[-2] *= 2\n  return sum(values)`;
  expect((await recordedTrace('stand-in.py', text)).lead).toMatchObject({ of: 'crash', line: 5 });
});

test('it is left out where too few games pass', async () => {
  const { run, probes, program, executions } = await traceOf('s05.js');
  const [{ events }, ...passing] = executions;
  const leadFrom = (count) =>
    readRecording(
      run,
      { events, isCutOff: false },
      passing.slice(0, count),
      probes,
      program.target.node,
    ).lead;
  expect([leadFrom(19), leadFrom(20)]).toMatchObject([null, { line: 9, games: 20 }]);
});
