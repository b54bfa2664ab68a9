import { Refusal } from '@gaigel/refusal';
import type { Change, DocumentStore } from '@gaigel/store';
import { PAD_HOLDERS, PAD_IDLE_MS, PAD_TOTALS, type PadDocument, PADS, type PadTotal } from './documents';

const EXPIRY_BATCH_SIZE = 50;

export interface PadQuotas {
  perAddress: number;
  perServer: number;
}

export function noSuchPad(): Refusal {
  return new Refusal('NOT_FOUND', 'No such score pad is shared. It may have expired or been deleted.');
}

/** Stores the shared pads, and counts them. Each write returns false if another came first, so read again. */
export class PadRepository {
  constructor(private readonly store: DocumentStore) {}

  prepare(): Promise<void> {
    return this.store.prepare([PADS, PAD_TOTALS, PAD_HOLDERS]);
  }

  get(id: string): Promise<PadDocument | null> {
    return this.store.get(PADS, id);
  }

  getMany(ids: string[]): Promise<PadDocument[]> {
    return this.store.find(PADS, { where: { _id: { in: ids } } });
  }

  /** Every insert replaces the total that it has read, so simultaneous ones cannot pass a quota together. */
  async insert(
    document: PadDocument,
    holder: string,
    { perAddress, perServer }: PadQuotas,
  ): Promise<boolean> {
    const total = await this.store.get(PAD_TOTALS, 'total');
    const { pads, shares } = total ?? { pads: 0, shares: 0 };
    const held = await this.store.find(PAD_HOLDERS, { where: { holder }, limit: perAddress });
    if (held.length >= perAddress) {
      throw new Refusal('LIMIT_EXCEEDED', `One address shares at most ${perAddress} score pads at a time.`, {
        reason: 'TOO_MANY_SCORE_PADS_FROM_ADDRESS',
      });
    }
    if (pads >= perServer) {
      throw new Refusal('LIMIT_EXCEEDED', `The server holds at most ${perServer} score pads at a time.`, {
        reason: 'TOO_MANY_SCORE_PADS',
      });
    }
    const next: PadTotal = { _id: 'total', pads: pads + 1, shares: shares + 1 };
    const holding = { _id: document._id, holder };
    return this.commit([
      total
        ? { kind: 'replace', collection: PAD_TOTALS, document: next, expect: { pads, shares } }
        : { kind: 'insert', collection: PAD_TOTALS, document: next },
      { kind: 'insert', collection: PADS, document },
      { kind: 'put', collection: PAD_HOLDERS, document: holding },
    ]);
  }

  replace(former: PadDocument, document: PadDocument): Promise<boolean> {
    return this.commit([replacing(former, document)]);
  }

  remove(document: PadDocument): Promise<boolean> {
    const where = { _id: document._id };
    return this.commit([
      // A removal cannot conflict, so this comes first. Otherwise two nodes could count the same pad down.
      replacing(document, document),
      { kind: 'remove', collection: PADS, where },
      { kind: 'remove', collection: PAD_HOLDERS, where },
      { kind: 'increment', collection: PAD_TOTALS, id: 'total', amounts: { pads: -1 } },
    ]);
  }

  /** Any number of nodes can do this at once. */
  async removeExpired(signal?: AbortSignal): Promise<void> {
    const where = { changedAt: { lte: Date.now() - PAD_IDLE_MS } };
    while (!signal?.aborted) {
      const expired = await this.store.find(PADS, { where, limit: EXPIRY_BATCH_SIZE });
      if (expired.length === 0) return;
      for (const document of expired) await this.remove(document);
    }
  }

  private async commit(changes: Change[]): Promise<boolean> {
    return (await this.store.commit(changes)) === 'applied';
  }
}

function replacing({ revision, sharedAt }: PadDocument, document: PadDocument): Change {
  return { kind: 'replace', collection: PADS, document, expect: { revision, sharedAt } };
}
