import { loadGames, saveGames } from '../storage.js';

const LONGEST = 200;

/** Each text that the game has been, so that any action can be undone. It outlives a reload. */
export class UndoHistory {
  private readonly past = loadGames();
  private future: string[] = [];

  get text(): string {
    return this.past.at(-1)!;
  }

  get canUndo(): boolean {
    return this.past.length > 1;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  add(text: string): void {
    if (text === this.text) return;
    this.future = [];
    this.past.push(text);
    this.save();
  }

  undo(): void {
    if (this.canUndo) this.future.push(this.past.pop()!);
    this.save();
  }

  redo(): void {
    this.past.push(...this.future.splice(-1));
    this.save();
  }

  private save(): void {
    saveGames(this.past.slice(-LONGEST));
  }
}
