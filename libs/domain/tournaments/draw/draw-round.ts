import { seededShuffle } from '@gaigel/fair-deal';
import { MAX_DECIDING_ROUNDS } from '../limits';
import { opponentsIn } from '../results';
import { KINDS } from '../settings';
import { byScore, contendersOf, standingsOf } from '../standings';
import { hasRoundsLeft, presentEntries, type PublicTournament } from '../tournament';
import { drawDecidingTables } from './deciding';
import type { Draw, Meetings } from './draw';
import { pairByStanding } from './pairing';
import { drawTablesOfThree } from './tables-of-three';

export function presentContenders(tournament: PublicTournament): number[] {
  const present = presentEntries(tournament);
  return contendersOf(tournament).filter((entry) => present.includes(entry));
}

/** What follows the rounds so far. Fewer than two entries have nobody to play. */
export function upcoming(tournament: PublicTournament): 'round' | 'decidingRound' | 'end' {
  if (hasRoundsLeft(tournament) && presentEntries(tournament).length >= 2) return 'round';
  if (tournament.rounds.filter(({ deciding }) => deciding).length >= MAX_DECIDING_ROUNDS) return 'end';
  return presentContenders(tournament).length >= 2 ? 'decidingRound' : 'end';
}

/** It depends on nothing but the seed and what is public, so anybody can repeat it. */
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
