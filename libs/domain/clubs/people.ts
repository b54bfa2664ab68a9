import { Refusal } from '@gaigel/refusal';
import {
  type Club,
  type ClubInvitation,
  isInSight,
  type IsActive,
  type Member,
  memberLinkedTo,
  memberOf,
  organises,
} from './club';
import { CLUB_INVITATION_DAYS, MAX_CLUB_MEMBERS, MAX_CLUB_ORGANISERS } from './limits';

const DAY_MS = 86_400_000;

export function withdrawInvitation(club: Club, memberId: string | null): Club {
  return { ...club, invitations: club.invitations.filter((each) => each.memberId !== memberId) };
}

function tooManyOrganisers({ organiserIds }: Club): Refusal | null {
  if (organiserIds.length < MAX_CLUB_ORGANISERS) return null;
  return new Refusal('LIMIT_EXCEEDED', `A club has at most ${MAX_CLUB_ORGANISERS} organisers.`, {
    reason: 'TOO_MANY_ORGANISERS',
  });
}

export function addMembers(club: Club, added: Pick<Member, 'id' | 'nameRef'>[]): Club | Refusal {
  if (club.members.length + added.length > MAX_CLUB_MEMBERS)
    return new Refusal('LIMIT_EXCEEDED', `A club has at most ${MAX_CLUB_MEMBERS} members.`, {
      reason: 'TOO_MANY_MEMBERS',
    });
  const members = added.map(({ id, nameRef }) => ({ id, nameRef, isActive: true, playerId: null }));
  return { ...club, members: [...club.members, ...members] };
}

export function withMember(club: Club, member: Member): Club {
  return { ...club, members: club.members.map((each) => (each.id === member.id ? member : each)) };
}

export function withoutMember(club: Club, memberId: string): Club {
  return { ...withdrawInvitation(club, memberId), members: club.members.filter(({ id }) => id !== memberId) };
}

export function isOpen({ expiresAt }: ClubInvitation, now: number): boolean {
  return now < expiresAt;
}

/** Replaces the invitation for a member's account, or with a null `memberId` the one for a further organiser. */
export function invite(club: Club, memberId: string | null, code: string, now: number): Club | Refusal {
  const member = memberId === null ? null : memberOf(club, memberId);
  if (member instanceof Refusal) return member;
  if (member?.playerId)
    return new Refusal('WRONG_PHASE', 'This member is already linked to an account.', {
      reason: 'MEMBER_LINKED',
    });
  const refusal = member === null ? tooManyOrganisers(club) : null;
  if (refusal) return refusal;
  const others = withdrawInvitation(club, memberId).invitations.filter((each) => isOpen(each, now));
  return {
    ...club,
    invitations: [...others, { code, memberId, expiresAt: now + CLUB_INVITATION_DAYS * DAY_MS }],
  };
}

export function acceptInvitation(club: Club, { memberId }: ClubInvitation, playerId: string): Club | Refusal {
  const used = withdrawInvitation(club, memberId);
  if (memberId === null) {
    // An organiser who tries the link out must not use it up.
    if (organises(club, playerId)) return club;
    return tooManyOrganisers(club) ?? { ...used, organiserIds: [...club.organiserIds, playerId] };
  }
  if (memberLinkedTo(club, playerId))
    return new Refusal('WRONG_PHASE', 'Your account is already linked to a member of this club.', {
      reason: 'ACCOUNT_LINKED',
    });
  const member = memberOf(club, memberId);
  return member instanceof Refusal ? member : withMember(used, { ...member, playerId });
}

/** The organiser has seen every open code, so all of them lapse. */
function withoutOrganiser(club: Club, playerId: string): Club {
  if (!organises(club, playerId)) return club;
  return { ...club, organiserIds: club.organiserIds.filter((id) => id !== playerId), invitations: [] };
}

export function removeOrganiser(club: Club, playerId: string, isActive: IsActive): Club | Refusal {
  const after = withoutOrganiser(club, playerId);
  if (isInSight(after, isActive)) return after;
  return new Refusal('FORBIDDEN', 'A club needs an organiser. Invite another first, or delete the club.', {
    reason: 'LAST_ORGANISER',
  });
}

/** Takes an erased account out of the club, together with its member. The result is null if no organiser is left. */
export function withoutAccount(club: Club, playerId: string): Club | null {
  const member = memberLinkedTo(club, playerId);
  const after = withoutOrganiser(member ? withoutMember(club, member.id) : club, playerId);
  return after.organiserIds.length > 0 ? after : null;
}
