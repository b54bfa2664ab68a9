import { randomUUID } from 'node:crypto';
import type { Batch, OpenStream } from '@gaigel/projections';
import { type Change, withoutPreparing } from '@gaigel/store';
import type { PlacedFinished } from '../common/finished';
import { erasedPlayerIds } from '../common/erased-players';
import {
  type OutboxDocument,
  RELAY_CHECKPOINT_ID,
  RELAY_CHECKPOINTS,
  RELAY_FORMAT,
  RELAY_OUTBOX,
} from './documents';
import { notBefore, outgoingOf } from './outgoing';

const OUTGOING_PER_DOCUMENT = 250;

/**
 * Returns the changes that hand the relay what it has yet to send of a batch. A relay without a checkpoint gets
 * nothing: it will write one, and then read the log itself up to the end, which lies beyond this batch.
 */
export async function fillOutbox(
  { commits, store, recordsBefore }: Pick<Batch<OpenStream>, 'commits' | 'store' | 'recordsBefore'>,
  finished: PlacedFinished[],
): Promise<Change[]> {
  if (finished.length === 0 && erasedPlayerIds(commits).length === 0) return [];
  const relay = await withoutPreparing(store).get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID);
  if (relay?.format !== RELAY_FORMAT) return [];
  const from = relay.readsUpTo ?? relay.position.offsets;
  const outgoing = outgoingOf(notBefore(from, commits), notBefore(from, finished), relay.wantsResults);
  const changes: Change[] = [];
  while (outgoing.length > 0) {
    const document: OutboxDocument = {
      _id: `${String(recordsBefore + changes.length).padStart(15, '0')} ${randomUUID()}`,
      outgoing: JSON.stringify(outgoing.splice(0, OUTGOING_PER_DOCUMENT)),
    };
    changes.push({ kind: 'insert', collection: RELAY_OUTBOX, document });
  }
  return changes;
}
