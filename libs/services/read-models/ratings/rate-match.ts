import type { HistoryDocument, SkillsDocument } from './documents';
import type { MatchEntry } from './entries';
import {
  type Meetings,
  NO_MEETINGS,
  opponentsMissing,
  PROVISIONAL_MATCHES,
  weightBetween,
  withOpponents,
  withWins,
} from './opponents';
import { FIRST_SKILL, ratingOf, type Skill, skillsAfter, weighted } from './skill';

/** A player of the match, as they were before it. */
interface Contestant {
  playerId: string;
  side: number;
  place: number;
  skill: Skill;
  meetings: Meetings;
}

/** Updates the players' documents in place, and returns one history entry for each player. */
export function rateMatch(entry: MatchEntry, documents: Map<string, SkillsDocument>): HistoryDocument[] {
  const { matchId, endedAt, sides, absentIds = [] } = entry;
  const at = Date.parse(endedAt);
  const players = sides.flatMap(({ playerIds }) => playerIds).length;
  const teams = sides.map(({ playerIds, place }, side) =>
    playerIds.map((playerId): Contestant => {
      const known = documents.get(playerId)!.bySize[players];
      return { playerId, side, place, skill: FIRST_SKILL, meetings: NO_MEETINGS, ...known };
    }),
  );
  const inFull = skillsAfter(
    teams.map((team) => team.map(({ skill }) => skill)),
    sides.map(({ place }) => place),
  ).flat();

  const contestants = teams.flat();
  return contestants.map((contestant, index): HistoryDocument => {
    const { playerId, side, place, skill: before } = contestant;
    const opponents = contestants.filter((other) => other.side !== side);
    const isStandInsGain =
      absentIds.includes(playerId) && (place === 1 || ratingOf(inFull[index]!) > ratingOf(before));
    const repeatWeight = entry.format === 1 ? 1 : weightOf(contestant, opponents, at);
    const weight = isStandInsGain ? 0 : repeatWeight;
    const skill = {
      ...weighted(before, inFull[index]!, weight),
      ...(isStandInsGain && { wins: before.wins }),
    };

    const meetings = meetingsAfter(contestant, opponents, players, at);
    meetings.established ||=
      skill.matches >= PROVISIONAL_MATCHES &&
      (entry.format === 1 || opponentsMissing(meetings, players) === 0);
    documents.get(playerId)!.bySize[players] = { skill, meetings };
    return {
      _id: `${matchId} ${playerId}`,
      playerId,
      players,
      matchId,
      endedAt,
      place,
      ...skill,
      rating: ratingOf(skill),
      change: ratingOf(skill) - ratingOf(before),
      weight,
      provisional: !meetings.established,
      opponentsMissing: opponentsMissing(meetings, players),
    };
  });
}

/**
 * A match's weight is set by the opponent who was met most often, for winner and loser alike. A new opponent counts
 * in full.
 */
function weightOf(own: Contestant, opponents: Contestant[], at: number): number {
  return Math.min(...opponents.map((other) => weightBetween(own, other, at)));
}

function meetingsAfter(
  { meetings, place }: Contestant,
  opponents: Contestant[],
  players: number,
  at: number,
): Meetings {
  const idsOf = (some: Contestant[]): string[] => some.map(({ playerId }) => playerId);
  const beaten = opponents.filter((other) => other.place > place);
  return withWins(withOpponents(meetings, idsOf(opponents), players), idsOf(beaten), at);
}
