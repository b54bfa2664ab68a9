import { invalidInput, Refusal } from '@gaigel/refusal';
import { tableOfSlip } from '../codes';
import type { TournamentEvent, WrittenResult } from '../events';
import { RESULTS_SENT_PER_TABLE } from '../limits';
import { matchIn, winnerBy } from '../table-match';
import { resultRefusal } from '../table-scores';
import type { RoundTable, Tournament } from '../tournament';
import { scoreCorrections, withinCorrectionLimit } from './correcting';
import { findTable } from './organising';
import { needsRealCards } from './roles';

export interface ResultToRecord extends WrittenResult {
  round: number;
  table: number;
}

type Decision = TournamentEvent[] | Refusal;

function isSame(one: WrittenResult, other: WrittenResult): boolean {
  return one.cutShort === other.cutShort && one.scores.join() === other.scores.join();
}

function checkedTable(tournament: Tournament, result: ResultToRecord): RoundTable | Refusal {
  const { settings, rounds } = tournament;
  if (settings.cards !== 'real') return needsRealCards('Tables on the server report their own results.');
  const table = findTable(tournament, result.round, result.table);
  if (table instanceof Refusal) return table;
  return resultRefusal(matchIn(settings, rounds[result.round - 1]!), table.sides.length, result) ?? table;
}

/** Enters a table's result. A result that replaces another leaves corrections as its trace. */
export function recordResult(tournament: Tournament, result: ResultToRecord): Decision {
  const found = checkedTable(tournament, result);
  if (found instanceof Refusal) return found;
  const { settings, rounds } = tournament;
  const { round, table, scores, cutShort } = result;
  const winner = winnerBy(matchIn(settings, rounds[round - 1]!), scores);
  const entered: TournamentEvent = { type: 'ResultEntered', round, table, scores, cutShort, winner };
  if (!found.finished) return [entered];

  if ((found.correctedResult ?? found).scores.join() === scores.join()) return [];
  const isPlayedOn = rounds[round - 1]!.bracket && rounds.slice(round).some(({ bracket }) => bracket);
  if (isPlayedOn && winner !== found.winner)
    return invalidInput(
      'scores',
      'The play-off has gone on, so this match cannot get another winner.',
      'PLAY_OFF_WENT_ON',
    );
  return withinCorrectionLimit(tournament, [
    entered,
    ...scoreCorrections(tournament, { round, table, reasonRef: null }, { scores, winner }),
  ]);
}

/** Takes a result from whoever holds the table's slip. The organiser enters it, or another. */
export function sendResult(tournament: Tournament, code: string, result: WrittenResult): Decision {
  const table = tableOfSlip(tournament, code);
  if (table instanceof Refusal) return table;
  const place = { round: tournament.rounds.length, table };
  const found = checkedTable(tournament, { ...place, ...result });
  if (found instanceof Refusal) return found;
  const { finished, sentResult } = found;
  if (sentResult && isSame(sentResult, result) && !finished) return [];
  if (finished || tournament.ending)
    return new Refusal(
      'WRONG_PHASE',
      'This table has its result already. Only the organiser can replace it.',
      {
        reason: 'RESULT_ENTERED',
      },
    );
  if ((sentResult?.count ?? 0) >= RESULTS_SENT_PER_TABLE)
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A table sends at most ${RESULTS_SENT_PER_TABLE} results. Take the slip to the organiser.`,
      { reason: 'TOO_MANY_RESULTS_SENT' },
    );
  return [{ type: 'ResultSent', ...place, ...result }];
}
