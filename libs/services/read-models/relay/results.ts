import type { KeyedMessage } from '@gaigel/event-log';
import type { ResultRecord } from '@gaigel/exports';
import { isHandEvent, recordOf } from '@gaigel/rules';
import type { DocumentStore } from '@gaigel/store';
import type { TableSettings } from '@gaigel/table';
import { anonymised, type ArchivedOccupant, type FinishedHand } from '../common/finished-hand';
import type { FinishedMatch } from '../common/finished-match';
import { ERASED_PLAYERS } from './documents';
import type { Finished, FilteredBatch } from './result-filter';

/**
 * The format of the results topic. Fields may be added without raising it. Each field is named below, so that none
 * gets out by accident.
 */
const RESULTS_FORMAT = 1;

type Result<Kind> = Extract<ResultRecord, { kind: Kind }>;
type Fields<Kind> = Omit<Result<Kind>, 'format' | 'kind' | 'id' | 'occupants'>;

export function isPublic({ visibility }: TableSettings): boolean {
  return visibility === 'public';
}

/** The records of the results topic for these public hands and matches, and these erasures. */
export async function resultsOf(
  store: DocumentStore,
  { finished, erasedIds }: FilteredBatch,
): Promise<KeyedMessage[]> {
  const seated = finished
    .flatMap(occupantsOf)
    .flatMap((occupant) => (occupant.kind === 'player' ? occupant.playerId : []));
  const known =
    seated.length > 0
      ? await store.find(ERASED_PLAYERS, { where: { _id: { in: [...new Set(seated)] } } })
      : [];
  const erased = new Set([...erasedIds, ...known.map(({ _id }) => _id)]);
  return [
    ...finished.map((item) => {
      const occupants = anonymised(occupantsOf(item), (playerId) => erased.has(playerId)).map(occupantOf);
      return 'hand' in item
        ? message({ format: RESULTS_FORMAT, kind: 'hand', id: item.hand.id, occupants, ...handFields(item) })
        : message({
            format: RESULTS_FORMAT,
            kind: 'match',
            id: item.match.id,
            occupants,
            ...matchFields(item),
          });
    }),
    ...erasedIds.map((id) => message({ format: RESULTS_FORMAT, kind: 'erasure', id })),
  ];
}

function message(record: ResultRecord): KeyedMessage {
  return { key: `${record.kind}:${record.id}`, value: JSON.stringify(record) };
}

function occupantsOf(item: Finished): ArchivedOccupant[] {
  return ('hand' in item ? item.hand : item.match).occupants;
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
