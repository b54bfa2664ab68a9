import type { AccessLog } from '@gaigel/accounts';
import type { ArchivedRecord } from '@gaigel/read-models';

const PLAYER_FIELDS = ['playerId', 'partnerId', 'opponentId'] as const;
/** No player has this id. */
const NOBODY = 'erased';

/**
 * Replaces the ids of erased players in the record, in place. The archive lags behind an erasure by a moment, or
 * for as long as the projector is down.
 */
export function withoutErased<Record extends Pick<ArchivedRecord, 'playerIds'>>(
  record: Record,
  isErased: (playerId: string) => boolean,
): Record {
  const playerIds = record.playerIds.map((id) => (id !== null && isErased(id) ? null : id));
  return Object.assign(record, { playerIds });
}

/**
 * Makes a filter on an erased player match nothing, so that their id does not lead to their hands while the archive
 * lags behind.
 */
export function excludingErased<Filter extends Partial<Record<(typeof PLAYER_FIELDS)[number], string>>>(
  filter: Filter,
  accessLog: AccessLog,
): Filter {
  const erased = PLAYER_FIELDS.filter((field) => {
    const id = filter[field];
    return id !== undefined && accessLog.of(id).status === 'erased';
  });
  return { ...filter, ...Object.fromEntries(erased.map((field) => [field, NOBODY])) };
}
