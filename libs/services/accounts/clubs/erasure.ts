import {
  type Appearance,
  appearanceKey,
  type Club,
  ERASED_GUEST_PREFIX,
  type Member,
  memberLinkedTo,
  withoutAccount,
} from '@gaigel/clubs';
import type { Change, DocumentStore } from '@gaigel/store';
import { ERASED_PLAYER } from '@gaigel/tournaments';
import { CLUB_KINDS, textCollection } from '../texts';
import {
  assignmentCollection,
  clubCollection,
  type ClubDocument,
  headCollection,
  PLAYER_INDEX,
  storing,
} from './documents';
import { randomId, removingNames } from './names';

const TEXTS_PER_COMMIT = 100;

/** Returns the changes that delete a club with all its names. They conflict if it has changed since it was read. */
export function deleting(before: ClubDocument): Change[] {
  const { _id } = before;
  return [
    { kind: 'replace', collection: clubCollection, document: before, expect: { revision: before.revision } },
    { kind: 'remove', collection: clubCollection, where: { _id } },
    { kind: 'remove', collection: headCollection, where: { _id } },
    { kind: 'remove', collection: assignmentCollection, where: { clubId: _id } },
    { kind: 'remove', collection: textCollection, where: { clubId: _id } },
  ];
}

/** Returns the change that erases a member's name, and the names under which they were entered as a guest. */
export async function erasingNamesOf(store: DocumentStore, club: Club, member: Member): Promise<Change> {
  const assigned = await store.find(assignmentCollection, {
    where: { clubId: club.id, memberId: member.id },
  });
  return removingNames([member.nameRef, ...assigned.map(({ _id }) => _id)]);
}

async function leaving(store: DocumentStore, before: ClubDocument, playerId: string): Promise<Change[]> {
  const after = withoutAccount(before.club, playerId);
  if (after === null) return deleting(before);
  const member = memberLinkedTo(before.club, playerId);
  return [...storing(after, before), ...(member ? [await erasingNamesOf(store, after, member)] : [])];
}

/** The names that the player typed for a club belong to the club, and only lose their author. */
async function disownNames(store: DocumentStore, authorId: string): Promise<void> {
  const query = { where: { authorId, kind: { in: [...CLUB_KINDS] } }, limit: TEXTS_PER_COMMIT };
  for (let texts; (texts = await store.find(textCollection, query)).length > 0;) {
    await store.commit(
      texts.map((text): Change => {
        const document = { ...text, authorId: ERASED_PLAYER };
        return { kind: 'replace', collection: textCollection, document, expect: { sortKey: text.sortKey } };
      }),
    );
  }
}

/**
 * Keeps an account's evenings together in one row of each season, under an id that says nothing of the account. Call
 * this before it leaves its clubs. On a repeat the commit conflicts, so the first assignment stays.
 */
export async function keepSeasonRows(
  store: DocumentStore,
  playerId: string,
  appearances: Appearance[],
): Promise<void> {
  for (const clubId of new Set(appearances.map((each) => each.clubId))) {
    const found = await store.get(clubCollection, clubId);
    if (found === null) continue;
    const memberId = memberLinkedTo(found.club, playerId)?.id ?? ERASED_GUEST_PREFIX + randomId();
    const own = appearances.filter((each) => each.clubId === clubId);
    await store.commit(
      own.map(({ tournamentId, position }): Change => {
        const document = { _id: appearanceKey(tournamentId, position), clubId, tournamentId, memberId };
        return { kind: 'insert', collection: assignmentCollection, document };
      }),
    );
  }
}

/** Takes an erased account out of its clubs, and deletes those that it organised alone. This is safe to repeat. */
export async function leaveAllClubs(store: DocumentStore, playerId: string): Promise<void> {
  const query = { where: { playerIds: { contains: playerId } }, index: PLAYER_INDEX, limit: 1 };
  // After a conflict the same club is found again.
  for (let found; (found = (await store.find(clubCollection, query))[0]);)
    await store.commit(await leaving(store, found, playerId));
  await disownNames(store, playerId);
}
