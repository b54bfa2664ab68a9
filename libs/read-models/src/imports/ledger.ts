import type { Commit } from '@gaigel/event-log';
import { type ImportRemoved, importIdOf, removedIdOf, type Remover } from '@gaigel/hand-import';
import type { Change, DocumentStore } from '@gaigel/store';
import type { ArchivedHand } from '../finished-hand';
import { arrivalOf } from '../hands/arrival';
import { sortKeyOf } from '../hands/cursor';
import type { LogPlace } from '../read-model';
import { type ImportDocument, IMPORTS } from './documents';
import { readImports } from './queries';

/** The hands that these commits remove, in the log's order. It takes no event's shape for granted. */
export function removalsIn(commits: Commit[]): [handId: string, by: Remover][] {
  return commits.flatMap(({ stream, events }): [string, Remover][] => {
    const handId = removedIdOf(stream);
    const by = (events[0] as Partial<ImportRemoved> | null | undefined)?.by;
    return handId === null ? [] : [[handId, by === 'importer' ? by : 'moderator']];
  });
}

/** The imports that one batch touches. An import and its removal give the same document in either order. */
export class ImportLedger {
  private readonly documents: Map<string, ImportDocument>;

  constructor(stored: ImportDocument[] = []) {
    this.documents = new Map(stored.map((document) => [document._id, document]));
  }

  /** The batch's removals are entered at once, so they also cover the imports that come before them in it. */
  static async load(store: DocumentStore, commits: Commit[]): Promise<ImportLedger> {
    const ids = commits.flatMap(({ stream }) => importIdOf(stream) ?? removedIdOf(stream) ?? []);
    const ledger = new ImportLedger(await readImports(store, ids));
    for (const [_id, by] of removalsIn(commits)) {
      const { importerId, ...kept }: ImportDocument = ledger.documents.get(_id) ?? { _id };
      ledger.documents.set(_id, { removedBy: by, ...kept });
    }
    return ledger;
  }

  /** Whether the hand is to be archived, which a double and a removed hand are not. */
  enter(hand: ArchivedHand, place: LogPlace, importerId: string | null): boolean {
    const known = this.documents.get(hand.id);
    if (known?.arrival !== undefined) return false;
    this.documents.set(hand.id, {
      ...(known ?? { _id: hand.id, ...(importerId !== null && { importerId }) }),
      arrival: arrivalOf(place),
      sortKey: sortKeyOf(hand),
    });
    return known === undefined;
  }

  changes(): Change[] {
    return [...this.documents.values()].map((document) => ({ kind: 'put', collection: IMPORTS, document }));
  }
}
