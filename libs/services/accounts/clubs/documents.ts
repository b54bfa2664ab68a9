import { type Club, type ClubHead, playerIdsOf } from '@gaigel/clubs';
import type { Change, Collection, Index } from '@gaigel/store';
import type { Identity } from '@gaigel/streams';
import { hashRecoveryCode } from '../recovery-codes';

export interface ClubDocument {
  _id: string;
  club: Club;
  /** Every change is a compare-and-set on this number. */
  revision: number;
  /** The latest requests that were carried out under an idempotency key, newest first. */
  receipts: Identity[];
  /** These lists repeat what queries look for. */
  playerIds: string[];
  commandIds: string[];
  codeHashes: string[];
}

/** A copy of a club's head, written with the club, so that lists and checks of a right read no roster. */
export interface HeadDocument {
  _id: string;
  head: ClubHead;
  sortKey: string;
}

/**
 * Says that a guest's entry in an evening counts for a member. The id is the reference to the entry's name, or the
 * `appearanceKey` of an erased account.
 */
export interface Assignment {
  _id: string;
  clubId: string;
  tournamentId: string;
  memberId: string;
}

export const PLAYER_INDEX: Index = { fields: ['playerIds'], arrayField: 'playerIds' };
export const CODE_INDEX: Index = { fields: ['codeHashes'], arrayField: 'codeHashes' };

export const clubCollection: Collection<ClubDocument> = {
  name: 'clubs',
  scope: 'private',
  indexes: [{ fields: ['club.linkId'], unique: true }, PLAYER_INDEX, CODE_INDEX],
};

export const headCollection: Collection<HeadDocument> = {
  name: 'club_heads',
  scope: 'private',
  indexes: [{ fields: ['head.isListed', 'sortKey'] }],
};

export const assignmentCollection: Collection<Assignment> = {
  name: 'club_assignments',
  scope: 'private',
  indexes: [{ fields: ['clubId', 'memberId'] }, { fields: ['tournamentId'] }],
};

export const CLUB_COLLECTIONS = [clubCollection, headCollection, assignmentCollection];

/** Returns the changes that store a club. They conflict if it has changed since `before` was read. */
export function storing(
  club: Club,
  before: ClubDocument | null,
  receipts = before?.receipts ?? [],
): Change[] {
  const { id, linkId, createdAt, nameRef, isListed, organiserIds } = club;
  const document: ClubDocument = {
    ...{ _id: id, club, receipts },
    revision: (before?.revision ?? 0) + 1,
    playerIds: playerIdsOf(club),
    commandIds: receipts.flatMap(({ commandId }) => commandId ?? []),
    codeHashes: club.invitations.map(({ code }) => hashRecoveryCode(code)),
  };
  const head: HeadDocument = {
    _id: id,
    head: { id, linkId, createdAt, nameRef, isListed, organiserIds },
    sortKey: `${createdAt}-${id}`,
  };
  return [
    before
      ? { kind: 'replace', collection: clubCollection, document, expect: { revision: before.revision } }
      : { kind: 'insert', collection: clubCollection, document },
    { kind: 'put', collection: headCollection, document: head },
  ];
}
