import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ALL_GAMES, FEW, fewLike } from '../support/conditions.js';
import { CORRECT, LEAKS, ONE_GAME, RIGHT, failure, judge, limitFor } from '../support/judge.js';
import { JAVA } from '../support/sources.js';
import { IS_THOROUGH, inCi } from '../support/thorough.js';
import { describeWith } from '../support/tools.js';

const BODY = `(String game) { ${JAVA} return total; }`;
/** `fault` stands on line 3. */
const withFault = (fault, members = '') => ({
  'Dart.java': `class Solution { ${members}\npublic int solution(String game) { ${JAVA}\n${fault}\nreturn total; } }`,
});

describeWith('java', 'javac', () => {
  test.each([
    [
      'a Korean package and class, and its own main',
      `package 프로그래머스.레벨1;\n/* class Fake { */ public class 다트게임 { public static void main(String[] a) { for (;;); }\nprivate static long 계산${BODY} }`,
    ],
    [
      'tests whose library is missing',
      `import org.junit.Test;\nimport static org.junit.Assert.*;\nimport lombok.Getter;\n@Getter\npublic class DartTest {\n@Test\npublic void works() {\nassertEquals(3, solution("1S1S1S"));\n}\nint solution${BODY}\n}`,
    ],
    ...inCi(
      [
        'no class, as from JDK 25',
        `int solution(String game) { ${JAVA} return new ArrayList<>(Arrays.asList(total)).get(0); }\nvoid main() {}`,
      ],
      [
        'an inner class',
        `public class Main { char brace = '{'; class Solution { @SuppressWarnings({"all"}) Integer solution${BODY} } }`,
      ],
      [
        'an overload, a helper and a class named like a standard one',
        `class Method {} class Dart { int solution(int a) { return a; } int size(String s) { return 1; } int solution${BODY} }`,
      ],
      [
        'a helper that also fits',
        `class Dart { static int one(String s) { return 1; } int play(final String game) throws Exception { ${JAVA} return total * one(game); } }`,
      ],
    ),
  ])('takes a file with %s', async (_, source) => {
    expect(
      await judge({ '[1차] 다트 게임.java': iconv.encode(source, 'cp949') }, ...ONE_GAME),
    ).toMatchObject(RIGHT);
  });

  test('imports a class of its own project', async () => {
    const files = {
      'a/Dart.java': `package a; import b.One; class Dart { int solution(String game) { ${JAVA} return total * One.ONE; } }`,
      'b/One.java': 'package b; public class One { public static int ONE = 1; }',
    };
    expect(await judge(files, ...ONE_GAME)).toMatchObject(RIGHT);
  });

  test.runIf(IS_THOROUGH)(
    'finds Korean neighbours, in CP949 too, but does not guess at a missing library',
    async () => {
      const files = {
        'Dart.java': `class Dart { int solution(String game) { ${JAVA} return total * 도우미.하나.ordinal(); } }`,
        '도우미.java': iconv.encode('enum 도우미 { 영, 하나 }', 'cp949'),
      };
      expect(await judge(files, ...ONE_GAME)).toMatchObject(RIGHT);
      expect(
        await judge({ 'Dart.java': `import org.none.도우미;\n${files['Dart.java']}` }),
      ).toMatchObject({
        reason: { code: 'missing-import', name: 'org.none' },
      });
    },
  );

  test('each game gets a new object, and prints are muted', async () => {
    expect(
      await judge(withFault('System.out.println(game); total = sum += total;', 'int sum;')),
    ).toMatchObject({ ...CORRECT, warnings: [] });
  });

  test('static state is judged fresh on a part', async () => {
    const report = await judge(withFault('total = sum += total;', 'static int sum;'), ALL_GAMES);
    expect(report).toMatchObject(LEAKS);
  });

  test('an exception is a failed game', async () => {
    expect(
      await judge(withFault('System.out.print("다트"); if (game.endsWith("#")) game.charAt(-1);')),
    ).toMatchObject(
      failure(
        'crash',
        {
          game: '1S1S1S#',
          line: 3,
          prints: '다트',
          error: expect.stringContaining('StringIndexOutOfBounds'),
        },
        { games: FEW, wrong: fewLike(/#$/) },
      ),
    );
  });

  test.each([
    ['an endless loop', 'while (total != 12345);', 'timeout', 'No answer'],
    ...inCi(
      ['exit()', 'System.exit(0);', 'crash', 'status 0'],
      ['runaway recursion', 'solution(game);', 'crash', 'StackOverflowError'],
      [
        'runaway memory',
        'for (java.util.List<long[]> all = new java.util.ArrayList<>(); ; ) all.add(new long[1 << 24]);',
        'crash',
        'OutOfMemoryError',
      ],
    ),
  ])('survives %s', async (_, fault, verdict, error) => {
    expect(
      await judge(withFault(`if (game.endsWith("#")) ${fault}`), ...limitFor(verdict), ALL_GAMES),
    ).toMatchObject(failure(verdict, { game: '1S1S1S#', error: expect.stringContaining(error) }));
  });

  test('a string is wrong', async () => {
    const source = `class Solution { String solution(String game) { ${JAVA} return "" + total; } }`;
    expect(await judge({ 'Dart.java': source }, ...ONE_GAME)).toMatchObject(
      failure('wrong', { returned: '"66"', actual: null }),
    );
  });

  test.each(['total = nothing;', ...inCi('if (total > 0) {{')])(
    '%s does not compile',
    async (fault) => {
      expect(await judge(withFault(fault))).toMatchObject({
        verdict: 'compile-error',
        message: expect.stringMatching(/^Dart\.java:[34]: error/),
        status: 1,
      });
    },
  );
});
