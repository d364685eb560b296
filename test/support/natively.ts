import { execSync } from 'node:child_process';
import { extname } from 'node:path';
import { transform } from 'sucrase';
import { folderWith } from './cli.js';

const PROGRAMS = {
  '.py': (source) => [
    {
      'a.py': `${source}\nimport sys\nprint('\\n'.join(str(solution(game)) for game in sys.stdin.read().split()))`,
    },
    'python3 a.py',
  ],
  '.java': (source) => [
    {
      'Solution.java': source,
      'Main.java': `class Main { public static void main(String[] a) { StringBuilder out = new StringBuilder(); new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().forEach(game -> out.append(new Solution().solution(game)).append('\\n')); System.out.print(out); } }`,
    },
    'javac *.java && java Main',
  ],
  '.cpp': (source) => [
    {
      'a.cpp': `${source}\n#include <iostream>\nint main() { std::cin.tie(0); for (std::string game; std::cin >> game;) std::cout << solution(game) << '\\n'; }`,
    },
    'g++ -O1 a.cpp && ./a.out',
  ],
};

/** A solution's answers, a line each, with nothing of stardart's in between. */
export function answersOfFile(name, source, games) {
  const program = PROGRAMS[extname(name)];
  if (!program) {
    const exports = {};
    new Function('exports', transform(source, { transforms: ['typescript', 'imports'] }).code)(
      exports,
    );
    return games.map((game) => exports.solution(game)).join('\n');
  }
  const [files, command] = program(source);
  return execSync(command, { cwd: folderWith(files), input: games.join('\n'), maxBuffer: 2 ** 26 })
    .toString()
    .trim();
}
