import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** This class undoes what was set up, in reverse order. */
export class Scope {
  private readonly undoings: (() => unknown)[] = [];
  private closing?: Promise<void>;

  defer(undo: () => unknown) {
    this.undoings.push(undo);
    if (this.closing) throw new Error('The benchmark is stopping.');
  }

  folder() {
    const path = mkdtempSync(join(tmpdir(), 'gaigel-bench-'));
    this.defer(() => rm(path, { recursive: true, force: true, maxRetries: 3 }));
    return path;
  }

  /** What `work` sets up is undone when it ends, or when this scope does. */
  async within<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
    const inner = new Scope();
    this.defer(() => inner.close());
    try {
      return await work(inner);
    } finally {
      await inner.close();
    }
  }

  close(): Promise<void> {
    return (this.closing ??= Promise.resolve().then(() => this.undoAll()));
  }

  private async undoAll() {
    for (let undo = this.undoings.pop(); undo; undo = this.undoings.pop()) {
      try {
        await undo();
      } catch (error) {
        console.error(`Could not clean up: ${(error as Error).message}`);
      }
    }
  }
}
