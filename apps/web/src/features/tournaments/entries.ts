import type { Entry, Tournament, TournamentSummary, TournamentTable } from '@gaigel/client';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';
import { currentTexts } from '../../shared/language/texts';
import { tellApart } from '../../shared/ui/namesakes';
import { nameOf } from '../../shared/ui/player-name';
import { hasPairs, hasRealCards, seatsPerSide } from './formats';

export type Entrant = Entry['players'][number];

export type Side = TournamentTable['sides'][number];

export function hasLeft({ status }: Entrant): boolean {
  return status === 'withdrawn' || status === 'removed';
}

export function isHere({ status }: Entrant): boolean {
  return status === 'checkedIn';
}

export function hasEnded({ endedAt }: Pick<Tournament, 'endedAt'>): boolean {
  return endedAt !== null;
}

/** Finds the account that has entered, or that has claimed an entry by name. */
export function entrantIn(entry: Entry | null, playerId: string | undefined): Entrant | undefined {
  return entry?.players.find((entrant) => isAccountOf(entrant, playerId));
}

export function isAccountOf({ player, playerId }: Entrant, accountId: string | undefined): boolean {
  return (player?.id ?? playerId) === accountId;
}

export function takesPart(tournament: TournamentSummary, playerId: string | undefined): boolean {
  const entrant = entrantIn(tournament.myEntry, playerId);
  return entrant !== undefined && !hasLeft(entrant) && !hasEnded(tournament);
}

export function entrantName({ name }: Entrant): string {
  return name ?? nameOf({});
}

export function entryName({ players }: Entry): string {
  return players.map(entrantName).join(' & ');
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
  const named = ({ playerId: id, name }: Entrant): { id: string; name: string } | null =>
    id === null || name === null ? null : { id, name };
  const distinct = tellApart(entrantsOf(tournament).map(named));
  const renamed = (entry: Entry): Entry => ({
    ...entry,
    players: entry.players.map((entrant) => ({
      ...entrant,
      name: distinct(named(entrant))?.name ?? entrant.name,
    })),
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
  if (!hasPairs(settings) || settings.partners !== 'chosen') return [];
  return byName(
    standings.filter(({ players }) => players.length === 1 && !hasLeft(players[0]!)),
    entryName,
  );
}

export function nameOfEntry({ standings }: Tournament, number: number): string {
  const entry = standings.find((each) => each.number === number);
  return entry ? entryName(entry) : nameOf({});
}

/** Returns the players on a side of a table. With real cards, only those whom the draw seated are listed. */
export function playersOn({ standings, settings }: Tournament, { entries, playerIds }: Side): Entrant[] {
  return entries
    .flatMap((entry) => standings.find(({ number }) => number === entry)?.players ?? [])
    .filter(({ playerId }) => !hasRealCards(settings) || playerIds.includes(playerId));
}

/** Names everybody on a side of a table, including the substitute or the bots that fill it. */
export function namesOn(tournament: Tournament, side: Side): string[] {
  const { settings } = tournament;
  const names = playersOn(tournament, side).map(entrantName);
  if (side.entry === null) return [seatsPerSide(settings) > 1 ? 'Bots' : 'Bot'];
  if (!hasRealCards(settings) || !hasPairs(settings) || names.length > 1) return names;
  return [...names, currentTexts(TOURNAMENT_WORDS).substitute];
}

export function nameOfSide(tournament: Tournament, side: Side): string {
  return namesOn(tournament, side).join(' & ');
}

interface Seat {
  entrant: Entrant;
  /** The table's number, or null for a bye. */
  table: number | null;
}

/** Lists where everybody sits in the latest round, in the order of their names. */
export function seatsByName(tournament: Tournament): Seat[] {
  const { tables, byes } = tournament.currentRound!;
  const seated = tables.flatMap(({ number, sides }) =>
    sides.flatMap((side) => playersOn(tournament, side)).map((entrant) => ({ entrant, table: number })),
  );
  const resting = tournament.standings
    .filter(({ number }) => byes.includes(number))
    .flatMap(({ players }) => players.filter(isHere).map((entrant) => ({ entrant, table: null })));
  return byName<Seat>([...seated, ...resting], ({ entrant }) => entrantName(entrant));
}
