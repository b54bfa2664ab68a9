import type { ServingStore } from '@gaigel/projections';
import { OPTION_NAMES, sideOf } from '@gaigel/rules';
import type { Filter, Query } from '@gaigel/store';
import { viewTournament } from '@gaigel/tournaments';
import { type ArchivedMatch, placeOf } from '../common/finished-match';
import { maySee } from '../common/query-checks';
import { conditionsOf, endedWithin } from '../hands/conditions';
import { HAND_INDEXES, HANDS } from '../hands/documents';
import { signedIn } from '../hands/search';
import { MATCH_INDEXES, type MatchDocument, MATCHES } from '../matches/documents';
import { toArchivedMatch } from '../matches/matches';
import { refuseOlderFormat } from '../projector/definition';
import { toTournament, TOURNAMENTS } from '../tournaments/documents';
import { arrivedAfter, EXPORT_BATCH_SIZE, EXPORT_TIME_LIMIT_MS } from './arrival-order';
import { Bookmark } from './bookmark';
import type { ExportRequest } from './hand-export';
import { changedItems, newItems, type Removal, type RevisedSource } from './incremental';
import { readCounter } from '../revisions/revisions';

const MAX_HANDS_PER_READ = 500;

/** A filter that only a hand can meet, such as its trumps, finds the matches that have such a hand. */
export interface MatchExportRequest extends ExportRequest {
  outcome?: ArchivedMatch['outcome'];
}

export interface MatchToExport {
  match: ArchivedMatch;
  /** Each side's result as the match's tournament counts it. It is missing until the tournament has ended. */
  counted?: { score: number; won: boolean; corrected: boolean }[];
  record: {
    /** The player of each seat, or null for a house bot and for an anonymous seat. */
    playerIds: (string | null)[];
    /**
     * The place of each side, from 1. Sides that are level share a place. The list is empty if the match was aborted.
     */
    places: number[];
    /** Given as `after`, the cursor continues the export after this match. */
    cursor: string;
  };
}

export class MatchExport {
  constructor(
    private readonly store: ServingStore,
    private readonly partitions: number,
    private readonly cursorKey: Buffer,
  ) {}

  /** Yields the public matches that have ended, and the viewer's private ones. */
  async *batches(request: MatchExportRequest): AsyncGenerator<MatchToExport[], void> {
    const source = await this.sourceFor(request);
    yield* newItems(source, new Bookmark('matches', this.cursorKey, this.partitions), request.after);
  }

  /** Yields the same matches, and before them those behind the cursor that have changed or left the export. */
  async *changes(request: MatchExportRequest): AsyncGenerator<(MatchToExport | Removal)[], void> {
    const source = await this.sourceFor(request);
    const bookmark = new Bookmark('matches', this.cursorKey, this.partitions, await readCounter(this.store));
    yield* changedItems(this.store, source, bookmark, request.after);
  }

  private async sourceFor(request: MatchExportRequest): Promise<RevisedSource<MatchDocument, MatchToExport>> {
    const { store } = this;
    const { viewerId, playerId, matchId } = request;
    // This call only checks the filter, and refuses one that makes no sense.
    conditionsOf(request);
    // Older read models may lack the matches' places in the log, and the export would be empty.
    refuseOlderFormat(
      await store.generation(),
      'Matches can be exported once the archive has been rebuilt for this release.',
    );
    // An imported hand has no match.
    const find = async (query: Query): Promise<MatchDocument[]> =>
      request.imported ? [] : store.find(MATCHES, query);
    const select = (matches: MatchDocument[]): Promise<MatchDocument[]> =>
      this.withFittingHand(
        matches.filter((match) => maySee(viewerId, match) && fitsPlayers(match, request)),
        request,
      );
    const among = (ids: string[]): Filter => ({ _id: { in: ids.filter((id) => id === (matchId ?? id)) } });
    return {
      read: (partition, last) => find(matchExportQuery(request, partition, last)),
      select,
      findAt: (arrivals) =>
        store.find(MATCHES, { where: { arrival: { in: arrivals } }, index: MATCH_INDEXES.arrival }),
      itemsOf: (matches) => this.itemsOf(matches),
      findFitting: async (ids) =>
        select(
          await find({
            where: { ...matchConditions(request), ...among(ids) },
            timeoutMs: EXPORT_TIME_LIMIT_MS,
          }),
        ),
      // A match leaves an export only when a player whom the filter names is erased.
      findDropped: async (ids) =>
        (playerId === undefined ? [] : await find({ where: among(ids) })).filter(
          (match) => maySee(viewerId, match) && match.occupants.some(({ kind }) => kind === 'anonymous'),
        ),
    };
  }

  private async itemsOf(documents: MatchDocument[]): Promise<Map<string, MatchToExport>> {
    const items = new Map(
      documents.map(toArchivedMatch).map((match): [string, MatchToExport] => {
        const record = { playerIds: playerIdsOf(match), places: placesOf(match), cursor: '' };
        return [match.id, { match, record }];
      }),
    );
    // A tournament's document can be large, so they are read one by one.
    for (const id of new Set(documents.flatMap(({ tournamentId }) => tournamentId ?? []))) {
      const tournament = await this.store.get(TOURNAMENTS, id);
      const rounds = tournament ? viewTournament(toTournament(tournament), null).rounds : [];
      for (const { matchId, finished, sides } of rounds.flatMap(({ tables }) => tables)) {
        const item = matchId === null ? undefined : items.get(matchId);
        if (item && finished) item.counted = sides;
      }
    }
    return items;
  }

  private async withFittingHand(matches: MatchDocument[], request: ExportRequest): Promise<MatchDocument[]> {
    const { trumps, opening, reason, meld, gigackel, robbed, viewerId } = request;
    const ofHand = { trumps, opening, reason, meld, gigackel, robbed };
    if (Object.values(ofHand).every((value) => value === undefined)) return matches;
    const idsOf = (wanted: string): string[] =>
      matches.filter(({ visibility }) => visibility === wanted).map(({ _id }) => _id);
    const found = new Set([
      ...(await this.matchesWithHand(idsOf('public'), conditionsOf(ofHand))),
      // Whoever left a private match must learn nothing of its later hands.
      ...(await this.matchesWithHand(
        idsOf('private'),
        conditionsOf({ ...ofHand, playerId: viewerId ?? undefined }),
      )),
    ]);
    return matches.filter(({ _id }) => found.has(_id));
  }

  private async matchesWithHand(matchIds: string[], conditions: Filter): Promise<Set<string>> {
    const found = new Set<string>();
    for (let open = matchIds; open.length > 0; open = open.filter((id) => !found.has(id))) {
      const hands = await this.store.find(HANDS, {
        where: { ...conditions, matchId: { in: open } },
        index: HAND_INDEXES.match,
        limit: MAX_HANDS_PER_READ,
        timeoutMs: EXPORT_TIME_LIMIT_MS,
      });
      for (const { matchId } of hands) found.add(matchId!);
      if (hands.length < MAX_HANDS_PER_READ) break;
    }
    return found;
  }
}

function matchConditions(request: MatchExportRequest): Filter {
  const { viewerId, matchId, visibility, options = {} } = request;
  const playerId = visibility === 'private' ? signedIn(viewerId) : request.playerId;
  const conditions = {
    _id: matchId,
    playerIds: playerId === undefined ? undefined : { contains: playerId },
    visibility: viewerId === null ? 'public' : visibility,
    tournamentId: request.tournamentId,
    outcome: request.outcome,
    sortKey: endedWithin(request),
    'settings.rules.preset': request.preset,
    ...Object.fromEntries(OPTION_NAMES.map((name) => [`settings.rules.options.${name}`, options[name]])),
  };
  return Object.fromEntries(Object.entries(conditions).filter(([, value]) => value !== undefined)) as Filter;
}

export function matchExportQuery(request: MatchExportRequest, partition: number, after?: string): Query {
  const where = matchConditions(request);
  where.arrival = arrivedAfter(partition, after);
  const inOrder = where.playerIds ? MATCH_INDEXES.playerAndArrival : MATCH_INDEXES.arrival;
  return {
    where,
    index: request.matchId === undefined ? inOrder : undefined,
    sort: { field: 'arrival', direction: 'asc' },
    limit: EXPORT_BATCH_SIZE,
    timeoutMs: EXPORT_TIME_LIMIT_MS,
  };
}

function fitsPlayers(
  document: MatchDocument,
  { playerId, partnerId, opponentId, result }: ExportRequest,
): boolean {
  if (playerId === undefined) return true;
  const match = toArchivedMatch(document);
  const playerIds = playerIdsOf(match);
  const others = [partnerId, opponentId].filter((id) => id !== undefined);
  if (others.includes(playerId) || ![playerId, ...others].every((id) => playerIds.includes(id))) return false;
  const sideOfPlayer = (id: string): number => sideOf(playerIds.indexOf(id), playerIds.length);
  const side = sideOfPlayer(playerId);
  return (
    (partnerId === undefined || sideOfPlayer(partnerId) === side) &&
    (opponentId === undefined || sideOfPlayer(opponentId) !== side) &&
    (result === undefined || result === resultOf(side, placesOf(match)))
  );
}

/** Nobody has won or lost a match that was aborted, or that ended with all sides level. */
function resultOf(side: number, places: number[]): ExportRequest['result'] {
  if (places.every((place) => place === 1)) return undefined;
  return places[side] === 1 ? 'won' : 'lost';
}

function playerIdsOf({ occupants }: ArchivedMatch): (string | null)[] {
  return occupants.map((occupant) => (occupant.kind === 'player' ? occupant.playerId : null));
}

function placesOf(match: ArchivedMatch): number[] {
  return match.ranking.map((_, side) => placeOf(side, match));
}
