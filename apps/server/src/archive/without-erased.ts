import type { AccessLog } from '@gaigel/accounts';
import type { ArchivedRecord } from '@gaigel/read-models';

/** The archive follows an erasure by a moment, or by as long as the projector is down. */
export function withoutErased<Record extends ArchivedRecord>(record: Record, accessLog: AccessLog): Record {
  const playerIds = record.playerIds.map((id) =>
    id !== null && accessLog.of(id).status === 'erased' ? null : id,
  );
  return { ...record, playerIds };
}
