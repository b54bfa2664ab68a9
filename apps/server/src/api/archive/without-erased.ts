import type { AccessLog } from '@gaigel/accounts';
import type { ArchivedRecord } from '@gaigel/read-models';

const PLAYER_FIELDS = ['playerId', 'partnerId', 'opponentId'] as const;
/** No player has this id. */
const NOBODY = 'erased';

/** The archive follows an erasure by a moment, or by as long as the projector is down. It changes the record. */
export function withoutErased<Record extends Pick<ArchivedRecord, 'playerIds'>>(
  record: Record,
  isErased: (playerId: string) => boolean,
): Record {
  const playerIds = record.playerIds.map((id) => (id !== null && isErased(id) ? null : id));
  return Object.assign(record, { playerIds });
}

/** Likewise, the id of an erased player must not lead to their hands meanwhile. */
export function findingNoErased<Filter extends Partial<Record<(typeof PLAYER_FIELDS)[number], string>>>(
  filter: Filter,
  accessLog: AccessLog,
): Filter {
  const erased = PLAYER_FIELDS.filter((field) => {
    const id = filter[field];
    return id !== undefined && accessLog.of(id).status === 'erased';
  });
  return { ...filter, ...Object.fromEntries(erased.map((field) => [field, NOBODY])) };
}
