import { sideOf } from '@gaigel/rules';
import {
  noShowIds,
  playerIdOf,
  previousOf,
  rankSides,
  seatOf,
  type Table,
  type TournamentPlace,
} from '@gaigel/table';
import type { TableReport, TournamentEvent } from '../events';
import { matchIn } from '../table-match';
import { entrantOf, playersAt, type RoundTable, type Tournament } from '../tournament';

type Place = Pick<TournamentPlace, 'round' | 'table'>;
type Entry = Table['journal'];

export function tableAt({ rounds }: Tournament, { round, table }: Place): RoundTable | undefined {
  return rounds[round - 1]?.tables[table - 1];
}

export function sidesWithAPlayer(seats: Table['seats']): number[] {
  return [
    ...new Set(seats.flatMap((occupant, seat) => (playerIdOf(occupant) ? sideOf(seat, seats.length) : []))),
  ];
}

function oldestFirst(journal: Entry): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = journal; entry; entry = previousOf(entry)) entries.push(entry);
  return entries.reverse();
}

function noShowSeatsAt(table: Table): number[] {
  return noShowIds(table).map((playerId) => seatOf(table.starters, playerId)!);
}

/**
 * A side whose players have all left, or all missed the round, has given up. Of a match that was cut short,
 * the side ahead wins.
 */
function winnerOf(
  table: Table,
  { sides }: RoundTable,
  seats: Table['seats'],
  handsWon?: number[],
): number | null {
  const { outcome } = table;
  const standing = handsWon ? { scores: handsWon, pool: null } : table.standing;
  const noShowSeats = noShowSeatsAt(table);
  const stays = (side: number): boolean =>
    sides[side]!.entry === null ||
    (sidesWithAPlayer(seats).includes(side) &&
      playersAt({ sides, noShowSeats }, side).some(({ missed }) => !missed));
  if (outcome!.outcome === 'decided' && !handsWon) return outcome!.ranking.find(stays) ?? null;
  const [best = null, second] = rankSides(standing!).filter(stays);
  const isTied = best !== null && second !== undefined && standing!.scores[best] === standing!.scores[second];
  return isTied ? null : best;
}

export function reportOf(tournament: Tournament, table: Table): TableReport {
  const drawn = tableAt(tournament, table.tournament!)!;
  const countsHands =
    matchIn(tournament.settings, tournament.rounds[table.tournament!.round - 1]!).unit === 'handsWon';
  const none = drawn.sides.map(() => 0);
  const report: TableReport = {
    ...{ matchId: table.matchId, hands: 0, scores: none, ownScores: none },
    ...{ noShowSeats: noShowSeatsAt(table), movedSeats: table.movedSeats, finished: false, winner: null },
  };
  let dealtIn: number[] = [];
  let handWinner: number | undefined;
  for (const { event, seats } of oldestFirst(table.journal)) {
    if (event.type === 'DeckCut') dealtIn = sidesWithAPlayer(seats);
    if (event.type === 'MatchEnded')
      return {
        ...report,
        finished: true,
        winner: winnerOf(table, drawn, seats, countsHands ? report.scores : undefined),
      };
    if (event.type === 'HandEnded') [handWinner] = event.result.ranking;
    if (event.type !== 'HandScored') continue;
    const scores = countsHands
      ? report.scores.map((won, side) => won + Number(side === handWinner))
      : event.standing.scores;
    report.ownScores = report.ownScores.map((own, side) =>
      dealtIn.includes(side) ? own + scores[side]! - report.scores[side]! : own,
    );
    report.scores = scores;
    report.hands++;
  }
  return report;
}

/** Whether the table has more to report. This is called after every move, so it reads no history. */
export function hasNews({ hand, phase }: Table, known: RoundTable): boolean {
  if (known.finished) return false;
  const scoredHands = hand === null ? 0 : hand.number - Number(phase === 'playing');
  return phase === 'ended' || scoredHands > known.hands;
}

/**
 * Checks out the players who missed the round. This shares the commit of the table's last report, so that no
 * draw comes between the two.
 */
function checkOutsAfter(tournament: Tournament, place: Place, table: RoundTable): TournamentEvent[] {
  if (!table.finished || tournament.ending) return [];
  const { leftIds } = tournament.rounds[place.round - 1]!;
  // A player who withdrew from this round and is checked in now has already come back.
  const isStillDrawn = (playerId: string): boolean =>
    !leftIds.includes(playerId) && entrantOf(tournament, playerId)?.status === 'checkedIn';
  return table.sides
    .flatMap((_, side) => playersAt(table, side))
    .filter(({ playerId, missed }) => missed && isStillDrawn(playerId))
    .map(({ playerId }) => ({ type: 'PlayerCheckedOut', playerId, cause: 'missedRound' }));
}

/** Returns no events for a report that the tournament already has, or that a later one has replaced. */
export function recordReport(tournament: Tournament, place: Place, report: TableReport): TournamentEvent[] {
  const known = tableAt(tournament, place);
  if (!known || known.finished || (report.hands <= known.hands && !report.finished)) return [];
  return [
    { type: 'TableReported', round: place.round, table: place.table, report },
    ...checkOutsAfter(tournament, place, { ...known, ...report }),
  ];
}

/** Finishes a table that was called off but cannot report. What it last reported stands. */
export function giveUpOn(tournament: Tournament, place: Place): TournamentEvent[] {
  const { matchId, hands, scores, ownScores, noShowSeats, movedSeats } = tableAt(tournament, place)!;
  return recordReport(tournament, place, {
    matchId,
    hands,
    scores,
    ownScores,
    noShowSeats,
    movedSeats,
    finished: true,
    winner: null,
  });
}
