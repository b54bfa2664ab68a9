import { hasPairs } from '../settings';
import { byesOf, presentEntries, type PublicTournament } from '../tournament';
import { drawPartners } from './partners';

/** How the next round would seat those who are checked in. It follows from their number, so no seed is needed. */
export interface Seating {
  players: number;
  entries: number;
  tables: number;
  /** How many of the tables are for two players. */
  tablesOfTwo: number;
  /** How many entries sit out. */
  byes: number;
  /** How many pairs the lot makes. */
  drawnPairs: number;
  /** How many pairs lack a player, whose seat a substitute takes, or online a house bot. */
  incompletePairs: number;
  /** How many house bots fill tables, besides those in incomplete pairs. */
  houseBots: number;
}

type Tables = Pick<Seating, 'tables'> & Partial<Seating>;

function forPairs(tournament: PublicTournament, present: number[], players: number): Tables {
  const drawnPairs = drawPartners(tournament, '').length;
  const entries = present.length - drawnPairs;
  const pairs = { entries, drawnPairs, incompletePairs: 2 * entries - players };
  const rested = tournament.rounds.flatMap(byesOf);
  const withoutBye = present.filter((entry) => !rested.includes(entry)).length - drawnPairs;
  return entries % 2 === 0 || tournament.settings.cards === 'real' || withoutBye > 0
    ? { ...pairs, tables: Math.floor(entries / 2), byes: entries % 2 }
    : { ...pairs, tables: (entries + 1) / 2, houseBots: 2 };
}

function forPlayersAlone({ settings }: PublicTournament, players: number): Tables {
  const seats = settings.rules.options.players;
  if (settings.cards === 'online')
    return { tables: Math.ceil(players / seats), houseBots: (seats - (players % seats)) % seats };
  if (settings.kind === 'preisgaigel') return { tables: Math.floor(players / seats), byes: players % seats };
  const tablesOfTwo = Math.floor((players % seats) / 2);
  return { tables: Math.floor(players / seats) + tablesOfTwo, tablesOfTwo, byes: players % 2 };
}

export function seatingOf(tournament: PublicTournament): Seating {
  const present = presentEntries(tournament);
  const players = tournament.entrants.filter(({ status }) => status === 'checkedIn').length;
  return {
    ...{
      players,
      entries: present.length,
      tablesOfTwo: 0,
      byes: 0,
      drawnPairs: 0,
      incompletePairs: 0,
      houseBots: 0,
    },
    ...(hasPairs(tournament.settings)
      ? forPairs(tournament, present, players)
      : forPlayersAlone(tournament, players)),
  };
}
