import { seededShuffle } from '@gaigel/fair-deal';
import { bracketsOf, firstBracket, matchesIn } from '../play-off';
import { opponentsIn } from '../results';
import { hasPairs } from '../settings';
import { byScore, type EntryStanding, standingsOf } from '../standings';
import { byesOf, presentEntries, type PublicTournament } from '../tournament';
import { presentContenders, upcoming } from '../upcoming';
import { withBots } from './arrange';
import { type Draw, groupsOfTied, type Meetings, seatGroups } from './draw';
import { pairByStanding } from './pairing';
import { seatingOf } from './seating';
import { drawTablesOfFour } from './tables-of-four';
import { drawTablesOfThree } from './tables-of-three';

type Standings = Map<number, EntryStanding>;

/** The draw asks very often, so the meetings are counted once. */
function meetingsBy(
  standings: Standings,
  othersOf: (standing: EntryStanding) => (number | null)[],
): Meetings {
  const counts: number[][] = [];
  for (const [entry, standing] of standings) {
    const own = (counts[entry] = [] as number[]);
    for (const other of othersOf(standing)) own[other ?? 0] = (own[other ?? 0] ?? 0) + 1;
  }
  return (entry, other) => counts[entry]![other ?? 0] ?? 0;
}

/** Whoever came late has sat out already, and is not the next to do so. */
function roundsPlayedBy(standings: Standings, entry: number): number {
  return standings.get(entry)!.results.filter(({ tableNumber }) => tableNumber !== null).length;
}

function drawPairs(
  tournament: PublicTournament,
  seed: string,
  standings: Standings,
  opposed: Meetings,
): Draw {
  const present = presentEntries(tournament);
  const ranked = seededShuffle(present, seed, 'ranks').sort((one, other) =>
    byScore(standings.get(one)!, standings.get(other)!),
  );
  if (tournament.settings.cards === 'online') {
    const rested = tournament.rounds.flatMap(byesOf);
    return pairByStanding(ranked, opposed, (entry) => rested.includes(entry));
  }
  const most = Math.max(...present.map((entry) => roundsPlayedBy(standings, entry)));
  return pairByStanding(ranked, opposed, (entry) => roundsPlayedBy(standings, entry) < most);
}

function drawPlayersAlone(
  tournament: PublicTournament,
  seed: string,
  standings: Standings,
  opposed: Meetings,
): Draw {
  const { kind, cards, rules } = tournament.settings;
  const present = presentEntries(tournament);
  const byes = seededShuffle(present, seed, 'byes')
    .sort((one, other) => roundsPlayedBy(standings, other) - roundsPlayedBy(standings, one))
    .slice(0, seatingOf(tournament).byes);
  const playing = present.filter((entry) => !byes.includes(entry));
  if (kind === 'preisgaigel') return { tables: drawTablesOfThree(seed, playing, opposed), byes };

  const partnered = meetingsBy(standings, ({ results }) =>
    results.flatMap(({ tableNumber, partner }) => (tableNumber === null ? [] : [partner])),
  );
  const field = cards === 'online' ? withBots(playing, rules.options.players) : playing;
  return { tables: drawTablesOfFour(seed, field, { partnered, opposed }), byes };
}

/** Entries that are level are seeded by lot. An entry that is not checked in forfeits its match. */
function drawPlayOff(tournament: PublicTournament, seed: string): Draw {
  const present = presentEntries(tournament);
  const qualified = seededShuffle(standingsOf(tournament), seed, 'seeds')
    .filter(({ entry, place }) => place !== null && present.includes(entry))
    .sort((one, other) => one.place! - other.place!)
    .slice(0, tournament.settings.playOff);
  const bracket = bracketsOf(tournament).at(-1) ?? firstBracket(qualified.map(({ entry }) => entry));
  const matches = matchesIn(bracket).map((match) => match.filter((entry) => present.includes(entry)));
  return { ...seatGroups(matches), bracket };
}

/** Draws deciding hands, at which each tie is settled on its own. */
export function drawTies({ settings }: PublicTournament, seed: string, ties: number[][]): Draw {
  return seatGroups(ties.flatMap((tied) => groupsOfTied(seed, tied, hasPairs(settings) ? 2 : 3)));
}

/** The draw depends only on the seed and on public facts, so anybody can repeat it. */
export function drawRound(tournament: PublicTournament, seed: string): Draw {
  const next = upcoming(tournament);
  if (next === 'playOff') return drawPlayOff(tournament, seed);
  if (next === 'decidingRound') return drawTies(tournament, seed, [presentContenders(tournament)]);

  const standings = new Map(standingsOf(tournament).map((standing) => [standing.entry, standing]));
  const opposed = meetingsBy(standings, ({ results }) => opponentsIn(results));
  return (hasPairs(tournament.settings) ? drawPairs : drawPlayersAlone)(tournament, seed, standings, opposed);
}
