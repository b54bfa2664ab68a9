import { Refusal } from '@gaigel/refusal';
import { type Club, type Evening, type Season, seasonOf } from './club';
import { EVENINGS_PER_CLUB, EVENINGS_PER_SEASON, MAX_SEASONS } from './limits';

/** Adds the season, or replaces the one with its id. */
export function withSeason(club: Club, season: Season): Club | Refusal {
  const index = club.seasons.findIndex(({ id }) => id === season.id);
  if (index >= 0) return { ...club, seasons: club.seasons.with(index, season) };
  if (club.seasons.length < MAX_SEASONS) return { ...club, seasons: [...club.seasons, season] };
  return new Refusal('LIMIT_EXCEEDED', `A club has at most ${MAX_SEASONS} seasons. Delete one first.`, {
    reason: 'TOO_MANY_SEASONS',
  });
}

/** The season's evenings stay with the club. */
export function withoutSeason(club: Club, seasonId: string): Club {
  return {
    ...club,
    seasons: club.seasons.filter(({ id }) => id !== seasonId),
    evenings: club.evenings.map((each) => (each.seasonId === seasonId ? { ...each, seasonId: null } : each)),
  };
}

export function eveningsOf({ evenings }: Club, seasonId: string): Evening[] {
  return evenings.filter((evening) => evening.seasonId === seasonId);
}

export function withoutEvening(club: Club, tournamentId: string): Club {
  return { ...club, evenings: club.evenings.filter((evening) => evening.tournamentId !== tournamentId) };
}

/** Says why the club cannot take one more evening, or the season cannot. */
export function eveningRefusal(club: Club, seasonId: string | null): Refusal | null {
  if (club.evenings.length >= EVENINGS_PER_CLUB)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A club lists at most ${EVENINGS_PER_CLUB} evenings. Take one off the list first.`,
      { reason: 'TOO_MANY_EVENINGS' },
    );
  if (seasonId === null) return null;
  const season = seasonOf(club, seasonId);
  if (season instanceof Refusal) return season;
  if (eveningsOf(club, seasonId).length < EVENINGS_PER_SEASON) return null;
  return new Refusal('LIMIT_EXCEEDED', `A season has at most ${EVENINGS_PER_SEASON} evenings.`, {
    reason: 'SEASON_FULL',
  });
}

/** Adds the evening, or moves it to another season. */
export function withEvening(club: Club, evening: Evening): Club | Refusal {
  const refusal = eveningRefusal(withoutEvening(club, evening.tournamentId), evening.seasonId);
  if (refusal) return refusal;
  const index = club.evenings.findIndex(({ tournamentId }) => tournamentId === evening.tournamentId);
  return { ...club, evenings: index < 0 ? [...club.evenings, evening] : club.evenings.with(index, evening) };
}
