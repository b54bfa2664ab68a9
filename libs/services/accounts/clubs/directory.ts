import { type Club, type ClubHead, memberLinkedTo, organises } from '@gaigel/clubs';
import { Refusal } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import { assignmentCollection, clubCollection, headCollection, PLAYER_INDEX } from './documents';

const SORT_KEY = /^\d{13}-\w+$/;

/** What a player is in a club. */
export interface Membership {
  club: ClubHead;
  isOrganiser: boolean;
  /** Whether the club goes with the player's account, since it has no other organiser. */
  isOnlyOrganiser: boolean;
  /** The name of the member to whom the account is linked. */
  memberNameRef: string | null;
}

function membershipIn(club: Club, playerId: string): Membership {
  const { members, seasons, evenings, invitations, ...head } = club;
  const isOrganiser = organises(club, playerId);
  return {
    club: head,
    isOrganiser,
    isOnlyOrganiser: isOrganiser && club.organiserIds.length === 1,
    memberNameRef: memberLinkedTo(club, playerId)?.nameRef ?? null,
  };
}

/** The queries across clubs. They know of no ban, so the caller leaves out the clubs that are out of sight. */
export class ClubDirectory {
  constructor(private readonly store: DocumentStore) {}

  /** Lists the clubs that have chosen to be listed, newest first. */
  async listed(limit: number, after?: string): Promise<{ cursor: string; node: ClubHead }[]> {
    if (after !== undefined && !SORT_KEY.test(after))
      throw new Refusal('INVALID_CURSOR', 'This is not a cursor from the list of clubs.');
    const found = await this.store.find(headCollection, {
      where: { 'head.isListed': true, sortKey: { lt: after } },
      sort: { field: 'sortKey', direction: 'desc' },
      limit,
    });
    return found.map(({ sortKey, head }) => ({ cursor: sortKey, node: head }));
  }

  /** Lists a player's clubs, oldest first. */
  async of(playerId: string): Promise<Membership[]> {
    const where = { playerIds: { contains: playerId } };
    const found = await this.store.find(clubCollection, { where, index: PLAYER_INDEX });
    return found
      .map(({ club }) => membershipIn(club, playerId))
      .sort((one, other) => one.club.createdAt - other.club.createdAt);
  }

  /** Maps the names of an evening's guests to the members for whom they count. */
  async assignedIn(tournamentId: string): Promise<Map<string, string>> {
    const found = await this.store.find(assignmentCollection, { where: { tournamentId } });
    return new Map(found.map(({ _id, memberId }) => [_id, memberId]));
  }
}
