import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Change, DocumentStore } from '@gaigel/store';
import { type GateDocument, GATES } from './documents';

const POLL_MS = 25;
/** The clocks of two nodes may differ by this much. */
const MAX_SKEW_MS = 1000;

/** A generation's writers wait while a hold lasts. It expires, so a holder that is killed stops nobody for good. */
export interface Hold {
  /** These are changes that close the gate for good, and conflict if anything was written since the hold began. */
  closing: Change[];
  /** Ends the hold, and returns whether nothing was written since it began. */
  release(): Promise<boolean>;
}

/** All writes to a generation go through its gate, from every process, so that they can be paused or shut out. */
export class Gate {
  private readonly id: string;

  constructor(
    private readonly store: DocumentStore,
    generationNumber: number,
  ) {
    this.id = String(generationNumber);
  }

  opening(): Change {
    return { kind: 'put', collection: GATES, document: this.document(0) };
  }

  closing(): Change {
    return { kind: 'remove', collection: GATES, where: { _id: this.id } };
  }

  commit(changes: Change[]): Promise<'applied' | 'conflict' | 'closed'> {
    return this.pass(() => this.document(0), changes);
  }

  async isIdleFor(durationMs: number): Promise<boolean> {
    const gate = await this.read();
    return gate === null || Date.now() - gate.writtenAt > durationMs;
  }

  /** Pauses the writers. It returns null if the generation is retired, or if another holder came first. */
  async hold(durationMs: number): Promise<Hold | null> {
    const writeId = randomUUID();
    const held = (): GateDocument => ({ ...this.document(Date.now() + durationMs), writeId });
    if ((await this.pass(held, [])) !== 'applied') return null;
    const releasing: Change = {
      kind: 'replace',
      collection: GATES,
      document: this.document(0),
      expect: { writeId },
    };
    return {
      closing: [releasing, this.closing()],
      release: async () => (await this.store.commit([releasing])) === 'applied',
    };
  }

  private async pass(
    next: () => GateDocument,
    changes: Change[],
  ): Promise<'applied' | 'conflict' | 'closed'> {
    for (;;) {
      const expect = { heldUntil: { lte: Date.now() } };
      const passing: Change = { kind: 'replace', collection: GATES, document: next(), expect };
      if ((await this.store.commit([passing, ...changes])) === 'applied') return 'applied';
      let gate = await this.store.get(GATES, this.id);
      if (gate && gate.heldUntil <= expect.heldUntil.lte) return 'conflict';
      while (gate && gate.heldUntil > Date.now()) {
        await sleep(POLL_MS);
        gate = await this.read();
      }
      if (!gate) return 'closed';
    }
  }

  /**
   * Reads the gate. One that was written before the clock was set back is dated anew, or its hold would last that
   * much longer.
   */
  private async read(): Promise<GateDocument | null> {
    for (;;) {
      const gate = await this.store.get(GATES, this.id);
      const aheadMs = (gate?.writtenAt ?? 0) - Date.now();
      if (!gate || aheadMs <= MAX_SKEW_MS) return gate;
      const { writeId, writtenAt, heldUntil } = gate;
      const document = {
        ...gate,
        writtenAt: writtenAt - aheadMs,
        heldUntil: Math.max(0, heldUntil - aheadMs),
      };
      const outcome = await this.store.commit([
        { kind: 'replace', collection: GATES, document, expect: { writeId } },
      ]);
      if (outcome === 'applied') return document;
    }
  }

  private document(heldUntil: number): GateDocument {
    return { _id: this.id, writeId: randomUUID(), writtenAt: Date.now(), heldUntil };
  }
}
