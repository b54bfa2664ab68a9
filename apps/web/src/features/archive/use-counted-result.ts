import type { FinishedMatch, TournamentTable } from '@gaigel/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ScoreUnit } from './archive-texts';
import { winnersOf } from './match-result';
import { useBrief } from '../../game/tournaments/brief';
import { client } from '../../shared/session/client';

interface CountedResult {
  ranking: number[];
  winners: number[];
  scores: number[] | undefined;
  /** The unit of the scores, if it is not that of the match. */
  unit?: ScoreUnit;
  /** Why the counted result differs from the played one, or null if it does not. */
  cause: 'corrected' | 'missed' | 'left' | 'handsWon' | null;
}

type Match = Pick<FinishedMatch, 'id' | 'tournamentId' | 'outcome' | 'ranking' | 'standing'>;

/** Returns a match's result as its tournament counts it. The archive itself keeps what was played. */
export function useCountedResult(match: Match | null): CountedResult {
  const tournamentId = match?.tournamentId;
  const { data: tables } = useQuery({
    queryKey: ['tournament tables', tournamentId],
    queryFn: tournamentId ? () => client.tournaments.tables(tournamentId) : skipToken,
  });
  const brief = useBrief(tournamentId ?? undefined);
  const played = {
    ranking: match?.ranking ?? [],
    winners: match ? winnersOf(match) : [],
    scores: match?.standing?.scores,
    cause: null,
  };
  const table = tables?.flat().find(({ matchId, finished }) => finished && matchId === match?.id);
  if (!table || !brief) return played;

  const { sides, round } = table;
  const countsHands = brief.rounds[round - 1]?.unit === 'handsWon';
  const scores = sides.map(({ score }) => score);
  const cause = countsHands
    ? (causeIn(sides, scores) ?? 'handsWon')
    : causeIn(sides, played.scores ?? scores);
  if (cause === null) return played;
  const winner = sides.findIndex(({ won }) => won);
  const others = [...scores.keys()]
    .filter((side) => side !== winner)
    .sort((one, other) => scores[other]! - scores[one]!);
  return {
    ranking: winner < 0 ? [] : [winner, ...others],
    winners: winner < 0 ? [] : [winner],
    scores,
    cause,
    ...(countsHands && { unit: 'handsWon' }),
  };
}

function causeIn(sides: TournamentTable['sides'], played: number[]): CountedResult['cause'] {
  if (sides.some(({ corrected }) => corrected)) return 'corrected';
  if (sides.some(({ missed }) => missed)) return 'missed';
  return sides.some(({ score }, side) => score !== played[side]) ? 'left' : null;
}
