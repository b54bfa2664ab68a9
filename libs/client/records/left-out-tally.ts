import type { ImportOutcome } from '../features/imports';

type LeftOut = ImportOutcome['leftOut'][number];

/** Counts, for each key and cause, the records of an import that it was left out of. */
export class LeftOutTally {
  private readonly counts = new Map<string, LeftOut & { records: number }>();

  add(leftOut: LeftOut[]): void {
    for (const each of leftOut) {
      const id = `${each.cause} ${each.key}`;
      this.counts.set(id, { ...each, records: (this.counts.get(id)?.records ?? 0) + 1 });
    }
  }

  entries(): (LeftOut & { records: number })[] {
    return [...this.counts.values()];
  }
}
