import { randomBytes } from 'node:crypto';
import {
  acceptInvitation,
  type Club,
  type ClubInvitation,
  invite,
  isInSight,
  isOpen,
  newClub,
  notClubOrganiser,
  organises,
  removeOrganiser,
  withdrawInvitation,
} from '@gaigel/clubs';
import type { Request } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import { opaqueId } from '@gaigel/streams';
import { hashRecoveryCode, recoveryCodeOf } from '../recovery-codes';
import type { Texts } from '../texts';
import type { ClubRepository } from './club-repository';
import { CODE_INDEX } from './documents';
import { deleting } from './erasure';
import { cleanName, correctedName, newName, randomId } from './names';

export interface FoundInvitation extends ClubInvitation {
  club: Club;
}

function noSuchInvitation(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such code. It may be used up, withdrawn or too old.');
}

function invitationIn(club: Club, code: string): ClubInvitation | undefined {
  const codeHash = hashRecoveryCode(code);
  return club.invitations.find(
    (each) => isOpen(each, Date.now()) && hashRecoveryCode(each.code) === codeHash,
  );
}

/** Founds, changes and deletes clubs, and lets accounts in. Every method may reject with a `Refusal`. */
export class Clubs {
  constructor(
    private readonly store: DocumentStore,
    private readonly repository: ClubRepository,
    private readonly texts: Texts,
  ) {}

  create(request: Request, input: { name: string; isListed: boolean }): Promise<Club> {
    const authorId = request.actor.playerId;
    const id = request.key === null ? randomId() : opaqueId('club', authorId, request.key);
    const text = cleanName('clubName', input.name);
    const { nameRef, change } = newName({ clubId: id, authorId, kind: 'clubName', text });
    // The link's id owes nothing to the key, which a client may choose badly.
    const head = { id, linkId: randomId(), createdAt: Date.now(), nameRef, isListed: input.isListed };
    return this.repository.create(request, input, newClub({ ...head, organiserIds: [authorId] }), [change]);
  }

  change(request: Request, linkId: string, input: { name?: string; isListed?: boolean }): Promise<Club> {
    const text = input.name === undefined ? undefined : cleanName('clubName', input.name);
    return this.repository.organise(request, linkId, ['change', input], async (before) => {
      const club = { ...before, isListed: input.isListed ?? before.isListed };
      if (text === undefined) return { club };
      const typed = { clubId: club.id, authorId: request.actor.playerId, kind: 'clubName', text } as const;
      const { nameRef, change } = await correctedName(this.store, club.nameRef, typed);
      return { club: { ...club, nameRef }, changes: [change] };
    });
  }

  /** This is safe to repeat. */
  async delete(playerId: string, linkId: string): Promise<void> {
    for (let found; (found = await this.repository.findOne({ where: { 'club.linkId': linkId } }));) {
      if (!organises(found.club, playerId)) throw notClubOrganiser();
      await this.store.commit(deleting(found));
    }
    await this.texts.wipe();
  }

  invite(request: Request, linkId: string, memberId: string | null): Promise<Club> {
    return this.repository.organise(request, linkId, ['invite', memberId], (club) => ({
      club: invite(club, memberId, recoveryCodeOf(randomBytes(20)), Date.now()),
    }));
  }

  withdrawInvitation(request: Request, linkId: string, memberId: string | null): Promise<Club> {
    return this.repository.organise(request, linkId, ['withdraw', memberId], (club) => ({
      club: withdrawInvitation(club, memberId),
    }));
  }

  async invitation(code: string): Promise<FoundInvitation> {
    const where = { codeHashes: { contains: hashRecoveryCode(code) } };
    const club = (await this.repository.findOne({ where, index: CODE_INDEX }))?.club;
    const found = club && isInSight(club, this.repository.isActive) && invitationIn(club, code);
    if (!found) throw noSuchInvitation();
    return { ...found, club };
  }

  async accept(request: Request, code: string): Promise<Club> {
    const { playerId } = request.actor;
    // A code works once, so a retry finds its club by the receipt.
    const { linkId } = (await this.repository.changedBy(request)) ?? (await this.invitation(code)).club;
    return this.repository.change(request, linkId, ['accept', code], (club) => {
      const found = invitationIn(club, code);
      return { club: found ? acceptInvitation(club, found, playerId) : noSuchInvitation() };
    });
  }

  removeOrganiser(request: Request, linkId: string, playerId: string): Promise<Club> {
    return this.repository.organise(request, linkId, ['removeOrganiser', playerId], (club) => ({
      club: removeOrganiser(club, playerId, this.repository.isActive),
    }));
  }
}
