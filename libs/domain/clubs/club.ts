import { Refusal } from '@gaigel/refusal';
import type { SeasonRules } from './season-rules';

export interface Member {
  id: string;
  nameRef: string;
  /** A member who has stopped playing keeps their name and results, but is no longer offered for an evening. */
  isActive: boolean;
  /** The account whose owner has agreed that it counts for this member. */
  playerId: string | null;
}

export interface Season {
  id: string;
  nameRef: string;
  rules: SeasonRules;
}

export interface Evening {
  tournamentId: string;
  seasonId: string | null;
}

/** A code that works once. It makes its holder an organiser, or links their account to the member. */
export interface ClubInvitation {
  code: string;
  memberId: string | null;
  expiresAt: number;
}

/** The small part of a club, which is enough to list it and to decide who organises it. */
export interface ClubHead {
  /** The id by which tournaments and texts refer to the club. It opens nothing, so the log may hold it. */
  id: string;
  /** The id in the club's link, and in the API. Whoever has it may see the club. */
  linkId: string;
  createdAt: number;
  nameRef: string;
  isListed: boolean;
  organiserIds: string[];
}

/** All lists are in the order in which their items were added. */
export interface Club extends ClubHead {
  members: Member[];
  seasons: Season[];
  evenings: Evening[];
  invitations: ClubInvitation[];
}

/** Tells whether an account is neither banned nor erased. */
export type IsActive = (playerId: string) => boolean;

export function newClub(head: ClubHead): Club {
  return { ...head, members: [], seasons: [], evenings: [], invitations: [] };
}

export function noSuchClub(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such club.');
}

export function notClubOrganiser(): Refusal {
  return new Refusal('FORBIDDEN', 'Only an organiser of the club may do this.', {
    reason: 'NOT_CLUB_ORGANISER',
  });
}

/** A club is out of sight while all its organisers are banned, as a banned player's own texts are. */
export function isInSight({ organiserIds }: Pick<ClubHead, 'organiserIds'>, isActive: IsActive): boolean {
  return organiserIds.some(isActive);
}

export function organises({ organiserIds }: ClubHead, playerId: string | null): boolean {
  return playerId !== null && organiserIds.includes(playerId);
}

export function memberLinkedTo({ members }: Club, playerId: string | null): Member | undefined {
  return playerId === null ? undefined : members.find((member) => member.playerId === playerId);
}

export function belongsTo(club: Club, playerId: string | null): boolean {
  return organises(club, playerId) || memberLinkedTo(club, playerId) !== undefined;
}

/** The organisers and the linked accounts. */
export function playerIdsOf({ organiserIds, members }: Club): string[] {
  return [...new Set([...organiserIds, ...members.flatMap(({ playerId }) => playerId ?? [])])];
}

export function memberOf({ members }: Club, memberId: string): Member | Refusal {
  return members.find(({ id }) => id === memberId) ?? new Refusal('NOT_FOUND', 'There is no such member.');
}

export function seasonOf({ seasons }: Club, seasonId: string): Season | Refusal {
  return seasons.find(({ id }) => id === seasonId) ?? new Refusal('NOT_FOUND', 'There is no such season.');
}
