import type { KeyedMessage } from '@gaigel/event-log';
import type { ResultRecord } from '@gaigel/exports';
import { isHandEvent, recordOf } from '@gaigel/rules';
import type { DocumentStore } from '@gaigel/store';
import type { Finished } from '../common/finished';
import type { ArchivedOccupant, FinishedHand } from '../common/finished-hand';
import type { FinishedMatch } from '../common/finished-match';
import { ERASED_PLAYERS } from './documents';

/**
 * The format of the results topic. Fields may be added without raising it. Each field is named below, so that none
 * gets out by accident.
 */
const RESULTS_FORMAT = 1;

type Result<Kind> = Extract<ResultRecord, { kind: Kind }>;
type Fields<Kind> = Omit<Result<Kind>, 'format' | 'kind' | 'id' | 'occupants'>;

export function resultOf(item: Finished): ResultRecord {
  const { id, occupants } = 'hand' in item ? item.hand : item.match;
  const seated = occupants.map(occupantOf);
  return 'hand' in item
    ? { format: RESULTS_FORMAT, kind: 'hand', id, occupants: seated, ...handFields(item) }
    : { format: RESULTS_FORMAT, kind: 'match', id, occupants: seated, ...matchFields(item) };
}

export function erasureResultOf(playerId: string): ResultRecord {
  return { format: RESULTS_FORMAT, kind: 'erasure', id: playerId };
}

/** The messages for these records. They name nobody who is known to be erased, or whom one of the records erases. */
export async function messagesOf(store: DocumentStore, records: ResultRecord[]): Promise<KeyedMessage[]> {
  const seated = records
    .flatMap((record) => (record.kind === 'erasure' ? [] : record.occupants))
    .flatMap(({ playerId }) => playerId ?? []);
  const known =
    seated.length > 0
      ? await store.find(ERASED_PLAYERS, { where: { _id: { in: [...new Set(seated)] } } })
      : [];
  const erased = new Set<string | null>([
    ...records.flatMap(({ kind, id }) => (kind === 'erasure' ? id : [])),
    ...known.map(({ _id }) => _id),
  ]);
  return records.map((record) => {
    const occupants =
      record.kind === 'erasure'
        ? undefined
        : record.occupants.map((occupant) =>
            erased.has(occupant.playerId)
              ? occupantOf({ kind: 'anonymous', isBot: occupant.isBot })
              : occupant,
          );
    return { key: `${record.kind}:${record.id}`, value: JSON.stringify({ ...record, occupants }) };
  });
}

function occupantOf(occupant: ArchivedOccupant): Result<'hand'>['occupants'][number] {
  return {
    kind: occupant.kind,
    playerId: occupant.kind === 'player' ? occupant.playerId : null,
    isBot: occupant.kind === 'houseBot' || occupant.isBot,
  };
}

function handFields({ hand, events }: FinishedHand): Fields<'hand'> {
  const { matchId, handNumber, startedAt, endedAt, rulesRevision, trumps, points, tricks, result, gigackel } =
    hand;
  const record = recordOf(events.map(({ event }) => event).filter(isHandEvent));
  return {
    // Only an imported hand has no match, and those are not published.
    matchId: matchId!,
    tournamentId: hand.tournamentId,
    handNumber,
    startedAt,
    endedAt,
    rulesRevision,
    trumps,
    points,
    tricks,
    result,
    gigackel,
    record,
  };
}

function matchFields({ match }: FinishedMatch): Fields<'match'> {
  const { tournamentId, startedAt, endedAt, settings, outcome, ranking, standing, leftSeats, handIds } =
    match;
  const rules = { preset: settings.rules.preset, ...settings.rules.options };
  const { format: scoring, rated } = settings;
  return {
    tournamentId,
    startedAt,
    endedAt,
    rules,
    scoring,
    rated,
    outcome,
    ranking,
    standing,
    leftSeats,
    handIds,
  };
}
