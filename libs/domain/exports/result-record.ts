import { z } from 'zod';
import { COUNT, HAND_OUTCOME, MATCH_OUTCOME, RULES, TIME, TOURNAMENT_ID } from './fields';
import { FULL_HAND_RECORD } from './hand-record';

/** New fields and kinds may be added without raising the format. */
function recordOf<Kind extends string, Fields extends z.ZodRawShape>(
  kind: Kind,
  fields: Fields,
): z.ZodObject<{ format: z.ZodLiteral<1>; kind: z.ZodLiteral<Kind>; id: z.ZodString } & Fields> {
  return z.object({
    format: z.literal(1).describe("The record's format, which is 1."),
    kind: z.literal(kind).describe('Whether the record is of a `hand`, a `match` or an `erasure`.'),
    id: z.string().describe('The id of the hand, the match or the erased player.'),
    ...fields,
  });
}

const OCCUPANT = z.object({
  kind: z.enum(['player', 'houseBot', 'anonymous']),
  playerId: z.string().nullable(),
  isBot: z.boolean(),
});

const PLAYED = {
  occupants: z
    .array(OCCUPANT)
    .describe(
      'Who had each seat at the start, as `{kind, playerId, isBot}`. `kind` is `player`, `houseBot` or `anonymous`, and only a `player` has an id.',
    ),
  tournamentId: TOURNAMENT_ID,
  startedAt: TIME.describe('When the hand was dealt, or the match began.'),
  endedAt: TIME.describe('When the hand or match ended.'),
};

export const RESULT_RECORD = z
  .discriminatedUnion('kind', [
    recordOf('hand', {
      ...PLAYED,
      matchId: z.string().describe("The id of the hand's match."),
      ...HAND_OUTCOME,
      record: FULL_HAND_RECORD.describe('The hand record, which `gaigel check` referees.'),
    }),
    recordOf('match', {
      ...PLAYED,
      rules: RULES.describe('The preset and every option.'),
      scoring: z
        .union([
          z.object({ kind: z.enum(['deckel', 'striche']), pool: COUNT }),
          z.object({ kind: z.literal('hands'), hands: COUNT }),
        ])
        .describe('How the match was scored: its `kind`, with the `pool` or the number of `hands`.'),
      ...MATCH_OUTCOME,
      standing: z
        .object({ scores: z.array(COUNT), pool: COUNT.nullable() })
        .nullable()
        .describe(
          "Each side's `scores`, and what was left in the `pool`. It is null if no hand was finished.",
        ),
      handIds: z.array(z.string()).describe("The ids of the match's finished hands, in order."),
    }),
    recordOf('erasure', {}),
  ])
  .describe('The value of a record on the results topic.');

export type ResultRecord = z.infer<typeof RESULT_RECORD>;
