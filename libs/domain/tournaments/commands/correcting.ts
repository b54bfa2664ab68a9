import { invalidInput, Refusal } from '@gaigel/refusal';
import type { ScoreCorrected, TournamentEvent } from '../events';
import { MAX_CORRECTIONS } from '../limits';
import { resultsByEntry, type SideResult, sideResults } from '../results';
import { bestFirst, maxScoreIn, rangeRefusal, scoresRefusal, winnerBy } from '../table-scores';
import type { Tournament } from '../tournament';
import { findTable, noSuchRound } from './organising';

export type CorrectionCommand =
  | { type: 'correctScore'; round: number; entry: number; to: number; reasonRef: string }
  | { type: 'correctResult'; round: number; table: number; scores: number[]; reasonRef: string };

type Command<Type> = Extract<CorrectionCommand, { type: Type }>;
type Decision = TournamentEvent[] | Refusal;

export function correct(tournament: Tournament, command: CorrectionCommand): Decision {
  const round = tournament.rounds[command.round - 1];
  if (!round) return noSuchRound(command.round);
  if (round.deciding) return invalidInput('round', 'A deciding hand has no score to correct.');
  const events =
    command.type === 'correctScore' ? correctScore(tournament, command) : correctResult(tournament, command);
  if (events instanceof Refusal) return events;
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
  const { settings } = tournament;
  const { round, table, scores, reasonRef } = command;
  const sides = sidesOfFinished(tournament, round, table);
  if (sides instanceof Refusal) return sides;
  const refusal = scoresRefusal(settings, sides.length, scores);
  if (refusal) return refusal;

  const winner = winnerBy(settings, scores);
  const hasPairs = settings.kind === 'kreuzgaigel';
  const isChanged = ({ entry, score, won }: SideResult, side: number): boolean =>
    hasPairs ? score !== scores[side] || won !== (side === winner) : entry !== null && score !== scores[side];
  if (!sides.some(isChanged))
    return invalidInput('scores', 'The table already has this result.', 'RESULT_UNCHANGED');
  const changes = hasPairs
    ? winsAfter(sides, winner)
    : sides.flatMap(({ entry, score: from }, side) =>
        entry === null || from === scores[side] ? [] : { entry, from, to: scores[side]! },
      );
  return tableCorrected({ round, table, reasonRef }, scores, winner, changes);
}

/** Corrects one entry's score. If the entry sat at a table, the rest of that table's result is adjusted to fit. */
function correctScore(tournament: Tournament, command: Command<'correctScore'>): Decision {
  const { settings, entrants } = tournament;
  const { round, entry, to, reasonRef } = command;
  if (!entrants.some((entrant) => entrant.entry === entry))
    return invalidInput('entry', `There is no entry ${entry}.`);
  const hasPairs = settings.kind === 'kreuzgaigel';
  const refusal = rangeRefusal('score', to, hasPairs ? 1 : maxScoreIn(settings));
  if (refusal) return refusal;

  const result = resultsByEntry(tournament)
    .get(entry)
    ?.find((each) => each.round === round);
  const change = { entry, from: result?.score ?? 0, to };
  if (!result?.tableNumber) return [{ type: 'ScoreCorrected', round, ...change, reasonRef }];

  const place = { round, table: result.tableNumber, reasonRef };
  const sides = sidesOfFinished(tournament, round, place.table);
  if (sides instanceof Refusal) return sides;
  const own = sides.findIndex((side) => side.entry === entry);
  const before = sides.map(({ score }) => score);
  if (!hasPairs) {
    const scores = before.with(own, to);
    return tableCorrected(place, scores, winnerBy(settings, scores), [change]);
  }
  // A pair that never made a move does not win because the other's win is taken away.
  const winner = to === 1 ? own : sides[1 - own]!.missed ? null : 1 - own;
  // The winner gets the better of the table's two scores, so that the table does not contradict itself.
  const [better, worse] = bestFirst(settings, before);
  const scores = winner === null ? before : before.map((_, side) => (side === winner ? better! : worse!));
  return tableCorrected(place, scores, winner, winsAfter(sides, winner));
}

type Change = Pick<ScoreCorrected, 'entry' | 'from' | 'to'>;

function winsAfter(sides: SideResult[], winner: number | null): Change[] {
  return sides.flatMap(({ entry, won }, side) =>
    entry === null ? [] : { entry, from: Number(won), to: Number(side === winner) },
  );
}

function tableCorrected(
  { round, table, reasonRef }: { round: number; table: number; reasonRef: string },
  scores: number[],
  winner: number | null,
  changes: Change[],
): TournamentEvent[] {
  return [
    { type: 'TableCorrected', round, table, scores, winner },
    ...changes.map((change): ScoreCorrected => ({ type: 'ScoreCorrected', round, ...change, reasonRef })),
  ];
}
