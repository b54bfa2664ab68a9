import { seededShuffle } from '@gaigel/fair-deal';
import { opponentsIn } from '../results';
import { KINDS } from '../settings';
import { byScore, standingsOf } from '../standings';
import { presentEntries, type PublicTournament } from '../tournament';
import { presentContenders, upcoming } from '../upcoming';
import { type Draw, drawDecidingTables, type Meetings } from './draw';
import { pairByStanding } from './pairing';
import { drawTablesOfThree } from './tables-of-three';

/** The draw depends only on the seed and on public facts, so anybody can repeat it. */
export function drawRound(tournament: PublicTournament, seed: string): Draw {
  const { kind } = tournament.settings;
  if (upcoming(tournament) === 'decidingRound')
    return drawDecidingTables(seed, presentContenders(tournament), KINDS[kind].entriesPerTable);

  const present = presentEntries(tournament);
  const standings = new Map(standingsOf(tournament).map((standing) => [standing.entry, standing]));
  const opponents = new Map(present.map((entry) => [entry, opponentsIn(standings.get(entry)!.results)]));
  const meetings: Meetings = (entry, other) => opponents.get(entry)!.filter((each) => each === other).length;
  if (kind === 'preisgaigel') return drawTablesOfThree(seed, present, meetings);

  const ranked = seededShuffle(present, seed, 'ranks').sort((one, other) =>
    byScore(standings.get(one)!, standings.get(other)!),
  );
  return pairByStanding(ranked, meetings, (entry) => tournament.rounds.some(({ bye }) => bye === entry));
}
