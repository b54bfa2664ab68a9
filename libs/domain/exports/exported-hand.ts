import { z } from 'zod';
import { COUNT, HAND_OUTCOME, SEAT_KIND, TIME, TOURNAMENT_ID, VISIBILITY } from './fields';
import { FULL_HAND_RECORD } from './hand-record';

const DEAL_PROOF = z.object({
  commitment: z.string().describe('The SHA-256 of the seed, published before any salt or the cut was known.'),
  seed: z.string(),
  salts: z.array(z.string().nullable()).describe('The salt of each seat; null where none was given.'),
  cut: COUNT.nullable().describe('How many cards were lifted; null for a knock.'),
  cutBy: z.enum(['player', 'seed']),
});

export const EXPORTED_HAND = FULL_HAND_RECORD.extend({
  id: z.string().describe("The hand's id."),
  matchId: z.string().nullable().describe("The id of the hand's match; null for an imported hand."),
  tournamentId: TOURNAMENT_ID,
  startedAt: TIME.describe(
    "When it was dealt. An imported hand has its record's times, or else that of the import.",
  ),
  endedAt: TIME.describe('When the hand ended.'),
  imported: z.boolean().describe('Whether the hand was played elsewhere.'),
  visibility: VISIBILITY,
  playerIds: z
    .array(z.string().nullable())
    .describe('The player id of each seat; null for a house bot, and for an erased or anonymous player.'),
  seats: z.array(SEAT_KIND).describe('Who had each seat: `person`, `program` or `houseBot`.'),
  ...HAND_OUTCOME,
  // A hand that outlasts a long stop of the server has more milliseconds than 32 bits hold.
  moveTimes: z
    .array(z.int().meta({ format: 'int64' }))
    .describe('For each move, the milliseconds since `startedAt`.'),
  standInMoves: z.array(COUNT).describe("The places in `moves`, from 0, of a stand-in's moves."),
  proof: DEAL_PROOF.nullable().describe(
    'What `gaigel verify` checks; null for an imported hand whose record had none.',
  ),
  cursor: z.string().describe('For `--after`.'),
}).describe('A line of an export of hands as JSON Lines: a hand record, and what the archive knows besides.');

export type ExportedHand = z.infer<typeof EXPORTED_HAND>;
