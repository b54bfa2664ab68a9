import type { Entry, Tournament } from '@gaigel/client';
import { isHere } from '../entries';
import { hasRealCards } from '../formats';

/** Ties for these places are pointed out, since they always have a prize. */
export const PRIZE_PLACES = 3;

export interface Tie {
  place: number;
  entries: Entry[];
}

/** Lists the shared places that the organiser can settle by a deciding hand now. */
export function tiesIn({ settings, standings, phase, acceptsEntries, upcoming, rounds }: Tournament): Tie[] {
  const isAmidPlayOff = upcoming === 'playOff' && rounds.some(({ playOff }) => playOff !== null);
  if (!hasRealCards(settings) || phase !== 'betweenRounds' || acceptsEntries || isAmidPlayOff) return [];
  const present = standings.filter(({ players }) => players.some(isHere));
  return [...new Set(present.flatMap(({ place }) => place ?? []))]
    .map((place) => ({ place, entries: present.filter((entry) => entry.place === place) }))
    .filter(({ entries }) => entries.length > 1);
}

/** Returns the tie that the lot would otherwise settle, because only some of its entries fit into the play-off. */
export function tieForPlayOff(tournament: Tournament): Tie | undefined {
  const { standings, settings, upcoming } = tournament;
  const present = standings.filter(({ place, players }) => place !== null && players.some(isHere));
  const [last, next] = present.slice(settings.playOff - 1);
  if (upcoming !== 'playOff' || !next || last!.place !== next.place) return undefined;
  return tiesIn(tournament).find(({ place }) => place === next.place);
}
