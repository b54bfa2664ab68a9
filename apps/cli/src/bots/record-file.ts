import { closeSync, constants, fstatSync, ftruncateSync, openSync, writeFileSync } from 'node:fs';
import type { ArenaRecord } from '@gaigel/bots';

/**
 * Writes the deals in their order, whichever is finished first, so that a seed always gives the same file.
 * The writes are synchronous, so that an interrupt leaves no half line.
 */
export class RecordFile {
  private readonly descriptor: number;
  private readonly waiting = new Map<number, string>();
  private next = 0;

  constructor(private readonly path: string) {
    this.descriptor = this.namingPath(() => openSync(path, constants.O_WRONLY | constants.O_CREAT));
  }

  add(deal: number, records: ArenaRecord[]): void {
    const { descriptor, waiting } = this;
    waiting.set(deal, records.map((record) => `${JSON.stringify(record)}\n`).join(''));
    this.namingPath(() => {
      // The file is emptied only now, so that a mistyped command does not cost the hands of an earlier run.
      if (deal === 0 && fstatSync(descriptor).isFile()) ftruncateSync(descriptor);
      for (; waiting.has(this.next); waiting.delete(this.next++))
        writeFileSync(descriptor, waiting.get(this.next)!);
    });
  }

  close(): void {
    this.namingPath(() => closeSync(this.descriptor));
  }

  private namingPath<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new Error(`${this.path} cannot be written: ${(error as Error).message}`, { cause: error });
    }
  }
}
