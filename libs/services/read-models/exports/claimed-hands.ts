// A player may claim a seat in an imported hand long after an export has passed it. So in an export that is filtered
// by players, such a hand arrives with the claim that gave the last of them a seat.
import type { DocumentStore } from '@gaigel/store';
import type { HandDocument } from '../hands/documents';
import type { HandFilter } from '../hands/filter';
import { CLAIMS, type ClaimDocument, type ImportDocument } from '../imports/documents';
import { readImports } from '../imports/queries';
import { arrivedAfter, EXPORT_BATCH_SIZE } from './arrival-order';
import type { Marked } from './bookmark';
import type { ExportSource, RevisedSource } from './incremental';

/** A claim, marked with the id of its hand. */
interface Claim extends Marked {
  claimNumber: number;
}

type Found = HandDocument | Claim;

function claimOf({ _id, handId, number }: ClaimDocument): Claim {
  return { _id: handId, arrival: _id, claimNumber: number };
}

export async function claimsAt(store: DocumentStore, arrivals: string[]): Promise<Marked[]> {
  return (await store.find(CLAIMS, { where: { _id: { in: arrivals } } })).map(claimOf);
}

export function withClaims<Item>(
  store: DocumentStore,
  source: RevisedSource<HandDocument, Item>,
  { playerId, partnerId, opponentId }: HandFilter,
): ExportSource<HandDocument, Item, Found> {
  const playerIds = [playerId, partnerId, opponentId].filter((id) => id !== undefined);
  const readClaims = async (partition: number, after?: string): Promise<Claim[]> => {
    const where = { _id: arrivedAfter(partition, after) };
    const sort = { field: '_id', direction: 'asc' } as const;
    return (await store.find(CLAIMS, { where, sort, limit: EXPORT_BATCH_SIZE })).map(claimOf);
  };

  return {
    ...source,

    // The projector may write between two reads. Each kind is therefore taken only as far as the other has been read
    // since, so that the export passes nothing that it has not seen.
    async read(partition, after) {
      const earlier = await readClaims(partition, after);
      const hands = await source.read(partition, after);
      const lastHand = hands.at(-1)?.arrival;
      const since =
        lastHand === undefined ? [] : await readClaims(partition, earlier.at(-1)?.arrival ?? after);
      return [...hands, ...earlier, ...since.filter(({ arrival }) => arrival < lastHand!)]
        .sort((one, other) => (one.arrival < other.arrival ? -1 : 1))
        .slice(0, EXPORT_BATCH_SIZE);
    },

    async select(found) {
      const ids = found.flatMap((each) => (isClaim(each) || each.imported ? each._id : []));
      const imports = new Map((await readImports(store, ids)).map((document) => [document._id, document]));
      const due = found.filter(
        (each) =>
          seatingNumberOf(imports.get(each._id), playerIds) === (isClaim(each) ? each.claimNumber : 0),
      );
      const claimedIds = due.filter(isClaim).map(({ _id }) => _id);
      const hands = [
        ...(await source.select(due.filter((each): each is HandDocument => !isClaim(each)))),
        ...(claimedIds.length > 0 ? await source.findFitting(claimedIds) : []),
      ];
      const byId = new Map(hands.map((hand) => [hand._id, hand]));
      return due.flatMap(({ _id, arrival }) => (byId.has(_id) ? [{ ...byId.get(_id)!, arrival }] : []));
    },
  };
}

function isClaim(found: Found): found is Claim {
  return 'claimNumber' in found;
}

/**
 * The number of the entry by which all these players had first been seated. It is 0 for a hand that was played here,
 * and infinite if one of them never was.
 */
function seatingNumberOf(document: ImportDocument | undefined, playerIds: string[]): number {
  if (!document) return 0;
  const seated = document.entries?.filter(({ seat }) => seat !== undefined) ?? [];
  return Math.max(
    ...playerIds.map((id) => seated.find(({ playerId }) => playerId === id)?.number ?? Infinity),
  );
}
