import type { Entry, Tournament, TournamentSummary } from '@gaigel/client';
import { tellApart } from '../../shared/ui/namesakes';
import { nameOf } from '../../shared/ui/player-name';

export type Entrant = Entry['players'][number];

export function hasLeft({ status }: Entrant): boolean {
  return status === 'withdrawn' || status === 'removed';
}

export function isHere({ status }: Entrant): boolean {
  return status === 'checkedIn';
}

export function hasEnded({ endedAt }: Pick<Tournament, 'endedAt'>): boolean {
  return endedAt !== null;
}

export function entrantIn(entry: Entry | null, playerId: string | undefined): Entrant | undefined {
  return entry?.players.find((entrant) => entrant.playerId === playerId);
}

export function takesPart(tournament: TournamentSummary, playerId: string | undefined): boolean {
  const entrant = entrantIn(tournament.myEntry, playerId);
  return entrant !== undefined && !hasLeft(entrant) && !hasEnded(tournament);
}

export function entryName({ players }: Entry): string {
  return players.map(nameOf).join(' & ');
}

export function entrantsOf({ standings }: Tournament): Entrant[] {
  return standings.flatMap(({ players }) => players);
}

/**
 * Numbers the players who share a name. It runs once for a tournament's pages, so that every list, dialog and printout
 * uses the same numbers.
 */
export function withNamesakesApart(tournament: Tournament): Tournament {
  const { standings, myEntry } = tournament;
  const distinct = tellApart(entrantsOf(tournament).map(({ player }) => player));
  const renamed = (entry: Entry): Entry => ({
    ...entry,
    players: entry.players.map((entrant) => ({ ...entrant, player: distinct(entrant.player) })),
  });
  return { ...tournament, standings: standings.map(renamed), myEntry: myEntry && renamed(myEntry) };
}

export function isCorrected({ results }: Entry): boolean {
  return results.some(({ corrected }) => corrected);
}

export function byName<Item>(items: Item[], name: (item: Item) => string): Item[] {
  return items.toSorted((one, other) => name(one).localeCompare(name(other)));
}

/** Returns the entries of a Kreuzgaigel that a second player can join. */
export function singlesIn({ settings, standings }: Tournament): Entry[] {
  if (settings.kind !== 'kreuzgaigel') return [];
  return byName(
    standings.filter(({ players }) => players.length === 1 && !hasLeft(players[0]!)),
    entryName,
  );
}

/** Names the entry with this number. Null stands for the bots that fill a table. */
export function nameOfSide({ standings, settings }: Tournament, number: number | null): string {
  const entry = standings.find((each) => each.number === number);
  return entry ? entryName(entry) : settings.kind === 'kreuzgaigel' ? 'Bots' : 'Bot';
}
