import type { Copy } from '../check/load/copy.js';
import type { Loaded } from '../check/load/load.js';
import type { FixSettings } from '../check/options.js';
import { hasWarning } from '../check/result.js';
import { gameIndex } from '../game/games.js';
import type { Answers } from '../run/answers.js';
import { applyEdits, type Edit } from '../syntax/edit.js';
import { atStartOf } from '../trace/record/statements.js';
import type { Trace } from '../trace/trace.js';
import { Comparison, type Why } from './explain/why.js';
import { candidatesFor, kitFor, type Candidate } from './search/candidates.js';
import { editableIn } from './search/editable.js';
import { search, type Sifted } from './search/search.js';
import { Sieve } from './search/sieve.js';

/** Room for the notes of one game. */
const PRINT_LIMIT = 1024 * 1024;

/** The search for one more change to one text. */
export class Round {
  readonly candidates: readonly Candidate[];
  readonly offLimits: readonly number[];

  constructor(
    private readonly loaded: Loaded,
    private readonly copy: Copy,
    private readonly trace: Trace,
    private readonly settings: FixSettings,
  ) {
    const { nodes, offLimits } = editableIn(loaded.program.outline, loaded.target);
    const kit = kitFor(loaded.program, trace.executions);
    this.candidates = candidatesFor(nodes, kit, trace.lead?.lines ?? [], settings.withoutRule);
    this.offLimits = offLimits;
  }

  sift(
    answers: Answers,
    shouldStop: () => boolean,
    onTried: (count: number) => void,
  ): AsyncGenerator<Sifted[]> {
    const { build, program } = this.loaded;
    const caps = this.loopCaps();
    return search(this.candidates, {
      build: async (all) =>
        (
          await build.variants!(
            all.map((edits) => [...caps, ...edits]),
            'checked',
          )
        ).launcher,
      sieve: new Sieve(answers, hasWarning(this.trace.check, 'state-leak')),
      lanes: build.launcher.lanes,
      sourceLength: program.outline.source.text.length,
      shouldStop,
      onTried,
    });
  }

  /** The user's own text, with a candidate's edits. */
  applied(text: string, { edits }: Candidate): string {
    const kept = edits.filter(({ isCap }) => !isCap);
    return applyEdits(
      text,
      kept.map((edit) => this.copy.toOriginal(edit)),
    );
  }

  /** Runs the failing game with and without each fix. */
  async explain(fixes: readonly Candidate[]): Promise<(Why | null)[]> {
    const { build, program } = this.loaded;
    const { game } = this.trace.run!;
    const comparisons = fixes.map(
      ({ edits }) => new Comparison(program.outline.source.root, edits, program.language.dialect),
    );
    const copies = comparisons.map((comparison) => comparison.copies());
    const all = copies.flat();
    if (all.length === 0) return fixes.map(() => null);
    const { launcher } = await build.variants!(all);
    const printsOf = async (copy: Edit[]): Promise<string> => {
      const runner = launcher.start(PRINT_LIMIT);
      const request = {
        games: Int32Array.of(gameIndex(game)),
        fresh: false,
        variant: all.indexOf(copy),
      };
      await runner.run(request, this.settings.timeoutMs).catch(() => null);
      return runner.stop();
    };
    const whys: (Why | null)[] = [];
    for (const [index, [before, after]] of copies.entries())
      whys.push(
        before && after
          ? comparisons[index]!.why(game, await printsOf(before), await printsOf(after))
          : null,
      );
    return whys;
  }

  /** Edits that end a game whose loops come round too often. A count is the same on any machine. */
  private loopCaps(): Edit[] {
    const { outline, language } = this.loaded.program;
    const loops = outline.source.root
      .walk()
      .filter((node) => node.kind === 'loop' && node.get('body'));
    return loops.flatMap((loop) =>
      atStartOf(language.dialect, loop.get('body')!, language.dialect.turn),
    );
  }
}
