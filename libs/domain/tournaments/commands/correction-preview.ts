import { Refusal } from '@gaigel/refusal';
import { evolveTournament } from '../evolve';
import type { Tournament } from '../tournament';
import { type TournamentView, viewTournament } from '../view';
import type { CorrectionCommand } from './correcting';
import { decideCorrection } from './decide';
import type { Participant } from './roles';

interface StandingChange {
  entry: number;
  scoreBefore: number;
  score: number;
  placeBefore: number | null;
  place: number | null;
}

export interface CorrectionPreview {
  /** The entries whose score or place changes, in the order of the new standings. */
  changes: StandingChange[];
  leadersBefore: number[];
  leaders: number[];
  upcomingBefore: TournamentView['upcoming'];
  upcoming: TournamentView['upcoming'];
}

function leadersIn({ standings }: TournamentView): number[] {
  return standings.filter(({ place }) => place === 1).map(({ entry }) => entry);
}

/** The preview decides and folds the correction itself, so it cannot differ from what the correction then does. */
export function previewCorrection(
  tournament: Tournament,
  caller: Participant,
  command: CorrectionCommand,
): CorrectionPreview | Refusal {
  const events = decideCorrection(tournament, caller, command);
  if (events instanceof Refusal) return events;
  const before = viewTournament(tournament, null);
  const after = viewTournament(
    evolveTournament(tournament.id, tournament, events, tournament.changedAt),
    null,
  );
  const earlier = new Map(before.standings.map((standing) => [standing.entry, standing]));
  const changes = after.standings.flatMap(({ entry, score, place }) => {
    const { score: scoreBefore, place: placeBefore } = earlier.get(entry)!;
    return score === scoreBefore && place === placeBefore
      ? []
      : { entry, scoreBefore, score, placeBefore, place };
  });
  return {
    changes,
    ...{ leadersBefore: leadersIn(before), leaders: leadersIn(after) },
    ...{ upcomingBefore: before.upcoming, upcoming: after.upcoming },
  };
}
