import {
  type Club,
  type Evening,
  seasonOf,
  type SeasonRules,
  withEvening,
  withoutEvening,
  withoutSeason,
  withSeason,
} from '@gaigel/clubs';
import type { Request } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import type { DocumentStore } from '@gaigel/store';
import type { ClubRepository } from './club-repository';
import { cleanName, correctedName, newName, randomId, removingNames, type TypedName } from './names';

function typedBy({ actor }: Request, { id }: Club, text: string): TypedName {
  return { clubId: id, authorId: actor.playerId, kind: 'seasonName', text };
}

/** Keeps the clubs' seasons, and the lists of their evenings. Every method may reject with a `Refusal`. */
export class Seasons {
  constructor(
    private readonly store: DocumentStore,
    private readonly repository: ClubRepository,
  ) {}

  create(request: Request, linkId: string, name: string, rules: SeasonRules): Promise<Club> {
    const text = cleanName('seasonName', name);
    return this.repository.organise(request, linkId, ['createSeason', name, rules], (club) => {
      const { nameRef, change } = newName(typedBy(request, club, text));
      return { club: withSeason(club, { id: randomId(), nameRef, rules }), changes: [change] };
    });
  }

  change(
    request: Request,
    linkId: string,
    seasonId: string,
    input: { name?: string; rules?: SeasonRules },
  ): Promise<Club> {
    const text = input.name === undefined ? undefined : cleanName('seasonName', input.name);
    return this.repository.organise(request, linkId, ['changeSeason', seasonId, input], async (club) => {
      const before = unlessRefused(seasonOf(club, seasonId));
      const season = { ...before, rules: input.rules ?? before.rules };
      if (text === undefined) return { club: withSeason(club, season) };
      const { nameRef, change } = await correctedName(
        this.store,
        season.nameRef,
        typedBy(request, club, text),
      );
      return { club: withSeason(club, { ...season, nameRef }), changes: [change] };
    });
  }

  delete(request: Request, linkId: string, seasonId: string): Promise<Club> {
    return this.repository.organise(request, linkId, ['deleteSeason', seasonId], (club) => ({
      club: withoutSeason(club, seasonId),
      changes: [removingNames([unlessRefused(seasonOf(club, seasonId)).nameRef])],
    }));
  }

  /** The caller must have checked that the tournament is the club's. */
  putEvening(request: Request, linkId: string, evening: Evening): Promise<Club> {
    return this.repository.organise(request, linkId, ['putEvening', evening], (club) => ({
      club: withEvening(club, evening),
    }));
  }

  /** The guests' assignments stay, since they tell which names go when a member is erased. */
  removeEvening(request: Request, linkId: string, tournamentId: string): Promise<Club> {
    return this.repository.organise(request, linkId, ['removeEvening', tournamentId], (club) => ({
      club: withoutEvening(club, tournamentId),
    }));
  }
}
