import type { Commit } from '@gaigel/event-log';
import { amendmentOf, type HandImported, importIdOf, removedIdOf, type Remover } from '@gaigel/imports';
import type { PlacedCommit } from '@gaigel/projections';
import type { Change, DocumentStore } from '@gaigel/store';
import type { ArchivedHand, ArchivedOccupant } from '../common/finished-hand';
import { arrivalOf } from '../hands/arrival';
import { sortKeyOf } from '../hands/cursor';
import type { LogPlace } from '../common/read-model';
import {
  type ClaimDocument,
  CLAIMS,
  type ImportDocument,
  IMPORTS,
  withEntries,
  withoutPlayer,
} from './documents';
import { readImports } from './queries';
import { type ImportEntry, occupantsOf } from './shares';

/** The commit's first event, which may have any shape. */
function eventOf({ events }: Commit): Record<string, unknown> {
  return (events[0] ?? {}) as Record<string, unknown>;
}

/** The hands that these commits remove, in the log's order. */
export function removalsIn(commits: Commit[]): [handId: string, by: Remover][] {
  return commits.flatMap((commit): [string, Remover][] => {
    const { stream } = commit;
    const { type, by } = eventOf(commit);
    const handId =
      removedIdOf(stream) ?? (type === 'ImportRemoved' ? amendmentOf(stream)?.handId : undefined);
    return handId === undefined ? [] : [[handId, by === 'importer' ? by : 'moderator']];
  });
}

/** A malformed amendment takes up its number, and changes nothing. */
function entryOf(commit: Commit, number: number): ImportEntry {
  const { type, seat, playerId, isBot, numbers } = eventOf(commit);
  const isId = typeof playerId === 'string' && /^\w+$/.test(playerId);
  if (type === 'SeatClaimed' && isId && typeof seat === 'number')
    return { number, playerId, seat, isBot: isBot === true };
  const isWithdrawal = type === 'ImportWithdrawn' && Array.isArray(numbers);
  return { number, withdraws: isWithdrawal ? numbers.filter((each) => typeof each === 'number') : [] };
}

/** Tracks the imports that one batch touches. The commits of a hand give the same document in any order. */
export class ImportLedger {
  /** The hands that the batch amends. */
  readonly amendedIds = new Set<string>();
  private readonly documents: Map<string, ImportDocument>;
  private readonly claims: ClaimDocument[] = [];

  constructor(
    stored: ImportDocument[] = [],
    private readonly isErased: (playerId: string) => boolean = () => false,
  ) {
    this.documents = new Map(stored.map((document) => [document._id, document]));
  }

  /** Removals and amendments are entered at once, so they also cover the imports that come before them in the batch. */
  static async load(
    store: DocumentStore,
    commits: PlacedCommit[],
    isErased: (playerId: string) => boolean,
  ): Promise<ImportLedger> {
    const ids = commits.flatMap(
      ({ stream }) => importIdOf(stream) ?? removedIdOf(stream) ?? amendmentOf(stream)?.handId ?? [],
    );
    const ledger = new ImportLedger(await readImports(store, ids), isErased);
    for (const [handId, by] of removalsIn(commits)) ledger.remove(handId, by);
    for (const commit of commits) {
      const amendment = amendmentOf(commit.stream);
      if (!amendment) continue;
      const entry = entryOf(commit, amendment.number);
      if (ledger.add(amendment.handId, entry)) ledger.amendedIds.add(amendment.handId);
      if (entry.seat !== undefined)
        ledger.claims.push({ _id: arrivalOf({ ...commit, index: 0 }), ...amendment });
    }
    return ledger;
  }

  /** Enters an import, and returns whether its hand is to be archived. A duplicate and a removed hand are not. */
  enter(hand: ArchivedHand, place: LogPlace, { importerId, own, details }: HandImported): boolean {
    const known = this.documentOf(hand.id);
    // The ledger is private, so it survives when the public read models are dropped and the log is projected again.
    if (known.arrival !== undefined) return known.arrival === arrivalOf(place) && !known.removedBy;
    this.documents.set(hand.id, { ...known, arrival: arrivalOf(place), sortKey: sortKeyOf(hand) });
    const entry = {
      number: 0,
      ...(importerId !== null && { playerId: importerId }),
      ...(own && { seat: own.seat, isBot: own.isBot }),
    };
    if (!this.add(hand.id, entry)) return false;
    if (details?.seats) this.documentOf(hand.id).seats = details.seats;
    return true;
  }

  /** Who sits where, after all that has been entered. */
  occupantsOf({ id, options }: ArchivedHand): ArchivedOccupant[] {
    return occupantsOf(options.players, this.documentOf(id));
  }

  changes(): Change[] {
    return [
      ...[...this.documents.values()].map((document): Change => ({
        kind: 'put',
        collection: IMPORTS,
        document,
      })),
      ...this.claims.map((document): Change => ({ kind: 'put', collection: CLAIMS, document })),
    ];
  }

  private documentOf(_id: string): ImportDocument {
    return this.documents.get(_id) ?? { _id };
  }

  /** Adds an entry. It returns false for a removed hand, and for a number that the hand already has. */
  private add(handId: string, entry: ImportEntry): boolean {
    const document = this.documentOf(handId);
    const { entries = [], removedBy } = document;
    if (removedBy || entries.some(({ number }) => number === entry.number)) return false;
    const isErased = entry.playerId !== undefined && this.isErased(entry.playerId);
    this.documents.set(handId, withEntries(document, [...entries, isErased ? withoutPlayer(entry) : entry]));
    return true;
  }

  /** If a moderator and an importer remove a hand at the same time, the moderator's removal counts. */
  private remove(handId: string, by: Remover): void {
    const { seats, entries, playerIds, importerIds, removedBy, ...kept } = this.documentOf(handId);
    this.documents.set(handId, { ...kept, removedBy: removedBy === 'moderator' ? removedBy : by });
  }
}
