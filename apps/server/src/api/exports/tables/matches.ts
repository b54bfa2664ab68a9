import { COUNT, MATCH_OUTCOME, MAX_SIDES, SIDE, TIME, TOURNAMENT_ID, VISIBILITY } from '@gaigel/exports';
import { type MatchToExport, seatKindOf } from '@gaigel/read-models';
import { z } from 'zod';
import { column, type Columns, numbered, ruleColumns, type Table } from './column';
import { occupantColumns } from './hands';

/** The cursor is the last column, so a line that has its cursor is complete. */
const COLUMNS: Columns<MatchToExport> = {
  id: column(z.string().describe("The match's id."), ({ match }) => match.id),
  startedAt: column(TIME.describe('When the match began.'), ({ match }) => match.startedAt),
  endedAt: column(TIME.describe('When the match ended.'), ({ match }) => match.endedAt),
  tournamentId: column(TOURNAMENT_ID, ({ match }) => match.tournamentId),
  visibility: column(VISIBILITY, ({ match }) => match.settings.visibility),
  rated: column(MATCH_OUTCOME.rated, ({ match }) => match.settings.rated),
  ...occupantColumns<MatchToExport>(
    ({ record }) => record.playerIds,
    ({ match }) => match.occupants.map(seatKindOf),
  ),
  leftSeats: column(MATCH_OUTCOME.leftSeats, ({ match }) => match.leftSeats),
  scoring: column(
    z
      .enum(['deckel', 'striche', 'hands'])
      .describe(
        'Whether the match was played for `deckel`, for `striche`, or over a fixed number of `hands`.',
      ),
    ({ match }) => match.settings.format.kind,
  ),
  pool: column(
    COUNT.nullable().describe(
      'The number of Deckel or Striche with which the match began, if it was played for them.',
    ),
    ({ match: { settings } }) => ('pool' in settings.format ? settings.format.pool : null),
  ),
  handsAgreed: column(
    COUNT.nullable().describe('The fixed number of hands, if the match had one.'),
    ({ match: { settings } }) => ('hands' in settings.format ? settings.format.hands : null),
  ),
  handCount: column(
    COUNT.describe('The number of hands that were finished.'),
    ({ match }) => match.handIds.length,
  ),
  outcome: column(MATCH_OUTCOME.outcome, ({ match }) => match.outcome),
  ...numbered(
    'place',
    MAX_SIDES,
    z
      .int()
      .min(1)
      .describe(
        "Each side's place as played, from 1. Sides that are level share a place. It is null if the match was aborted.",
      ),
    ({ record }: MatchToExport) => record.places,
  ),
  ...numbered(
    'score',
    MAX_SIDES,
    COUNT.describe(
      "Each side's score as played: its Deckel or Striche, of which fewer are better, or else the stakes or prize points that it won. It is null if no hand was finished.",
    ),
    ({ match }: MatchToExport) => match.standing?.scores,
  ),
  ...numbered(
    'countedScore',
    MAX_SIDES,
    z.int().describe("Each side's score as the tournament counts it, after corrections and missed rounds."),
    ({ counted }: MatchToExport) => counted?.map(({ score }) => score),
  ),
  countedWinner: column(
    SIDE.nullable().describe('The side that the tournament counts as the winner, if there is one.'),
    ({ counted = [] }) => (counted.some(({ won }) => won) ? counted.findIndex(({ won }) => won) : null),
  ),
  corrected: column(
    z.boolean().nullable().describe("Whether the tournament's organiser has corrected a side's result."),
    ({ counted }) => counted?.some(({ corrected }) => corrected) ?? null,
  ),
  ...ruleColumns<MatchToExport>(
    ({ match }) => match.settings.rules.preset,
    ({ match }) => match.settings.rules.options,
  ),
  cursor: column(
    z.string().describe('Pass the last cursor as `after` to get what follows.'),
    ({ record }) => record.cursor,
  ),
};

export const MATCHES: Table<MatchToExport, MatchToExport> = { columns: COLUMNS, rowsOf: (item) => [item] };
