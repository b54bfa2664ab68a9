import { invalidInput, Refusal } from '@gaigel/refusal';
import type { ScoreCorrected, TableCorrected, TournamentEvent } from '../events';
import { MAX_CORRECTIONS } from '../limits';
import { countsPoints, resultIn, resultsByEntry, type SideResult, sideResults } from '../results';
import { bestFirst, matchIn, winnerBy } from '../table-match';
import { maxScoreIn, rangeRefusal, scoresRefusal } from '../table-scores';
import type { Tournament } from '../tournament';
import { findTable, noSuchRound } from './organising';

export type CorrectionCommand =
  | { type: 'correctScore'; round: number; entry: number; to: number; reasonRef: string }
  | { type: 'correctResult'; round: number; table: number; scores: number[]; reasonRef: string };

type Command<Type> = Extract<CorrectionCommand, { type: Type }>;
type Decision = TournamentEvent[] | Refusal;
type Place = Pick<TableCorrected, 'round' | 'table'> & Pick<ScoreCorrected, 'reasonRef'>;
type Result = Pick<TableCorrected, 'scores' | 'winner'>;

export function correct(tournament: Tournament, command: CorrectionCommand): Decision {
  const round = tournament.rounds[command.round - 1];
  if (!round) return noSuchRound(command.round);
  if (round.deciding) return invalidInput('round', 'A play-off or a deciding hand has no score to correct.');
  const events =
    command.type === 'correctScore' ? correctScore(tournament, command) : correctResult(tournament, command);
  return events instanceof Refusal ? events : withinCorrectionLimit(tournament, events);
}

export function withinCorrectionLimit(tournament: Tournament, events: TournamentEvent[]): Decision {
  const added = events.filter(({ type }) => type === 'ScoreCorrected').length;
  if (tournament.corrections.length + added <= MAX_CORRECTIONS) return events;
  return new Refusal('LIMIT_EXCEEDED', `A tournament has at most ${MAX_CORRECTIONS} corrections.`, {
    reason: 'TOO_MANY_CORRECTIONS',
  });
}

function sidesOfFinished(tournament: Tournament, round: number, number: number): SideResult[] | Refusal {
  const table = findTable(tournament, round, number);
  if (table instanceof Refusal) return table;
  if (table.finished) return sideResults(tournament, resultsByEntry(tournament), round, table);
  return new Refusal('WRONG_PHASE', 'This table is still playing. Wait for it, or close it first.', {
    reason: 'TABLE_STILL_PLAYING',
  });
}

function correctResult(tournament: Tournament, command: Command<'correctResult'>): Decision {
  const { round, table, scores, reasonRef } = command;
  const sides = sidesOfFinished(tournament, round, table);
  if (sides instanceof Refusal) return sides;
  const match = matchIn(tournament.settings, tournament.rounds[round - 1]!);
  const refusal = scoresRefusal(match, sides.length, scores);
  if (refusal) return refusal;

  const winner = winnerBy(match, scores);
  const isChanged = ({ entry, score, won }: SideResult, side: number): boolean =>
    countsPoints(tournament, round)
      ? entry !== null && score !== scores[side]
      : score !== scores[side] || won !== (side === winner);
  if (!sides.some(isChanged))
    return invalidInput('scores', 'The table already has this result.', 'RESULT_UNCHANGED');
  return tableCorrected(tournament, { round, table, reasonRef }, { scores, winner });
}

/** Corrects one entry's score. If the entry sat at a table, the rest of that table's result is adjusted to fit. */
function correctScore(tournament: Tournament, command: Command<'correctScore'>): Decision {
  const { settings, entrants, rounds } = tournament;
  const { round, entry, to, reasonRef } = command;
  if (!entrants.some((entrant) => entrant.entry === entry))
    return invalidInput('entry', `There is no entry ${entry}.`);
  const match = matchIn(settings, rounds[round - 1]!);
  const refusal = rangeRefusal('score', to, countsPoints(tournament, round) ? maxScoreIn(match) : 1);
  if (refusal) return refusal;

  const result = resultIn(resultsByEntry(tournament), entry, round);
  if (!result?.tableNumber)
    return [{ type: 'ScoreCorrected', round, entry, from: result?.score ?? 0, to, reasonRef }];

  const place = { round, table: result.tableNumber, reasonRef };
  const sides = sidesOfFinished(tournament, round, place.table);
  if (sides instanceof Refusal) return sides;
  const own = sides.findIndex(({ entries }) => entries.includes(entry));
  const before = sides.map(({ score }) => score);
  if (countsPoints(tournament, round)) {
    const scores = before.with(own, to);
    return tableCorrected(tournament, place, { scores, winner: winnerBy(match, scores) }, entry);
  }
  // A pair that never made a move does not win because the other's win is taken away.
  const winner = to === 1 ? own : sides[1 - own]!.missed ? null : 1 - own;
  // The winner gets the better of the table's two scores, so that the table does not contradict itself.
  const [better, worse] = bestFirst(match, before);
  const scores = winner === null ? before : before.map((_, side) => (side === winner ? better! : worse!));
  return tableCorrected(tournament, place, { scores, winner }, entry);
}

/** Lists what a table's new result changes for its entries. The entry that the organiser has named is always listed. */
export function scoreCorrections(
  tournament: Tournament,
  { round, table, reasonRef }: Place,
  { scores, winner }: Result,
  namedEntry?: number,
): ScoreCorrected[] {
  const results = resultsByEntry(tournament);
  const isSummed = countsPoints(tournament, round);
  const sides = sideResults(tournament, results, round, tournament.rounds[round - 1]!.tables[table - 1]!);
  return sides.flatMap(({ entries, missed: sideMissed }, side) =>
    entries.flatMap((entry) => {
      const { score: from, missed } = resultIn(results, entry, round)!;
      const to = isSummed ? scores[side]! : Number(side === winner);
      // A player who left the round to their drawn partner gains nothing from the partner's correction.
      const isUntouched = (isSummed && from === to) || (missed && !sideMissed);
      return isUntouched && entry !== namedEntry
        ? []
        : { type: 'ScoreCorrected' as const, round, entry, from, to, reasonRef };
    }),
  );
}

function tableCorrected(
  tournament: Tournament,
  place: Place,
  result: Result,
  namedEntry?: number,
): TournamentEvent[] {
  return [
    { type: 'TableCorrected', round: place.round, table: place.table, ...result },
    ...scoreCorrections(tournament, place, result, namedEntry),
  ];
}
