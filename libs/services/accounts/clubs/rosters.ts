import {
  addMembers,
  type Club,
  type EveningSummary,
  memberOf,
  notClubOrganiser,
  organises,
  withMember,
  withoutMember,
} from '@gaigel/clubs';
import type { Request } from '@gaigel/play';
import { invalidInput, Refusal, unlessRefused } from '@gaigel/refusal';
import type { Change, DocumentStore } from '@gaigel/store';
import type { Texts } from '../texts';
import type { ClubRepository } from './club-repository';
import { type Assignment, assignmentCollection } from './documents';
import { erasingNamesOf } from './erasure';
import { cleanName, correctedName, newName, randomId, type TypedName } from './names';

/** Says for whom a guest's entry counts: for a member, for a new member of the guest's name, or for nobody. */
export interface GuestChoice {
  guestId: string;
  memberId?: string;
  asNewMember?: boolean;
}

function typedBy({ actor }: Request, { id }: Club, text: string): TypedName {
  return { clubId: id, authorId: actor.playerId, kind: 'memberName', text };
}

function checkChoices({ participants }: EveningSummary, choices: GuestChoice[]): void {
  const guestIds = new Set(participants.flatMap(({ nameRef, memberId }) => (memberId ? [] : nameRef)));
  for (const { guestId, memberId, asNewMember } of choices) {
    if (!guestIds.delete(guestId))
      throw invalidInput('guests', 'A guest is listed twice, or was not entered by name in this evening.');
    if (asNewMember && memberId !== undefined)
      throw invalidInput('guests', 'A guest has either a memberId or asNewMember, not both.');
  }
}

/** Keeps the clubs' rosters. Every method may reject with a `Refusal`. */
export class Rosters {
  constructor(
    private readonly store: DocumentStore,
    private readonly repository: ClubRepository,
    private readonly texts: Texts,
  ) {}

  add(request: Request, linkId: string, names: string[]): Promise<Club> {
    if (names.length === 0) throw invalidInput('names', 'Give at least one name.');
    return this.repository.organise(request, linkId, ['add', names], (before) => {
      const members = names.map(() => ({ id: randomId(), nameRef: '' }));
      // The size is checked before the names are, so that a far too long list is refused at once.
      unlessRefused(addMembers(before, members));
      const named = names.map((name) =>
        newName(typedBy(request, before, cleanName('memberName', name, 'names'))),
      );
      const club = addMembers(
        before,
        members.map(({ id }, index) => ({ id, nameRef: named[index]!.nameRef })),
      );
      return { club, changes: named.map(({ change }) => change) };
    });
  }

  change(
    request: Request,
    linkId: string,
    memberId: string,
    input: { name?: string; isActive?: boolean },
  ): Promise<Club> {
    const text = input.name === undefined ? undefined : cleanName('memberName', input.name);
    return this.repository.organise(request, linkId, ['changeMember', memberId, input], async (club) => {
      const before = unlessRefused(memberOf(club, memberId));
      const member = { ...before, isActive: input.isActive ?? before.isActive };
      if (text === undefined) return { club: withMember(club, member) };
      const { nameRef, change } = await correctedName(
        this.store,
        member.nameRef,
        typedBy(request, club, text),
      );
      return { club: withMember(club, { ...member, nameRef }), changes: [change] };
    });
  }

  /** A linked member may erase their own name. */
  async erase(request: Request, linkId: string, memberId: string): Promise<Club> {
    const changed = await this.repository.change(request, linkId, ['erase', memberId], async (club) => {
      const member = this.ownOrOrganised(request, club, memberId);
      return {
        club: withoutMember(club, memberId),
        changes: [await erasingNamesOf(this.store, club, member)],
      };
    });
    await this.texts.wipe();
    return changed;
  }

  /** A linked member may take their consent back. */
  unlink(request: Request, linkId: string, memberId: string): Promise<Club> {
    return this.repository.change(request, linkId, ['unlink', memberId], (club) => ({
      club: withMember(club, { ...this.ownOrOrganised(request, club, memberId), playerId: null }),
    }));
  }

  /** Only entries by name can be assigned. An account counts for a member only with its owner's consent. */
  assign(request: Request, linkId: string, evening: EveningSummary, choices: GuestChoice[]): Promise<Club> {
    const { tournamentId } = evening;
    return this.repository.organise(request, linkId, ['assign', tournamentId, choices], async (before) => {
      checkChoices(evening, choices);
      const newcomers = await this.newcomersAmong(request, before, choices);
      const changes = choices.map(({ guestId: _id, memberId: chosenId }): Change => {
        if (chosenId !== undefined) unlessRefused(memberOf(before, chosenId));
        const memberId = chosenId ?? newcomers.get(_id)?.id;
        if (memberId === undefined)
          return { kind: 'remove', collection: assignmentCollection, where: { _id } };
        const document: Assignment = { _id, clubId: before.id, tournamentId, memberId };
        return { kind: 'put', collection: assignmentCollection, document };
      });
      const added = [...newcomers.values()];
      return { club: addMembers(before, added), changes: [...changes, ...added.map(({ change }) => change)] };
    });
  }

  private async newcomersAmong(
    request: Request,
    club: Club,
    choices: GuestChoice[],
  ): Promise<Map<string, { id: string; nameRef: string; change: Change }>> {
    const newcomers = choices
      .filter(({ asNewMember }) => asNewMember)
      .map(async ({ guestId }) => {
        const text = await this.texts.find(guestId);
        if (text === null) throw invalidInput('guests', 'A guest whose name is gone cannot become a member.');
        return [guestId, { id: randomId(), ...newName(typedBy(request, club, text)) }] as const;
      });
    return new Map(await Promise.all(newcomers));
  }

  private ownOrOrganised({ actor }: Request, club: Club, memberId: string): Club['members'][number] {
    const member = memberOf(club, memberId);
    const isOwn = !(member instanceof Refusal) && member.playerId === actor.playerId;
    if (!isOwn && !organises(club, actor.playerId)) throw notClubOrganiser();
    return unlessRefused(member);
  }
}
