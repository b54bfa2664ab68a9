// Several schemas share these fields.
import {
  CARDS,
  END_REASONS,
  OPTION_CATALOGUE,
  OPTION_NAMES,
  type OptionName,
  PRESET_NAMES,
  type RuleOptions,
  sideCount,
  SUITS,
} from '@gaigel/rules';
import { z } from 'zod';

export const MAX_SEATS = Math.max(...OPTION_CATALOGUE.players.values);
export const MAX_SIDES = Math.max(...OPTION_CATALOGUE.players.values.map(sideCount));

export const COUNT = z.int().min(0);
export const SEAT = COUNT.max(MAX_SEATS - 1);
export const SIDE = COUNT.max(MAX_SIDES - 1);
export const CARD = z.enum(CARDS);
export const SUIT = z.enum(SUITS);
export const TIME = z.iso.datetime();
export const SEAT_KIND = z.enum(['person', 'program', 'houseBot']);

export const VISIBILITY = z
  .enum(['public', 'private'])
  .describe('Whether the table was `public` or `private`.');
export const TOURNAMENT_ID = z
  .string()
  .nullable()
  .describe("The tournament's id, or null outside a tournament.");

export const RULES = z.object({
  preset: z.enum(PRESET_NAMES).describe('The preset that the rules started from.'),
  ...(Object.fromEntries(
    OPTION_NAMES.map((name) => {
      const { values, description } = OPTION_CATALOGUE[name];
      return [name, z.literal(values).describe(description)];
    }),
  ) as { [Name in OptionName]: z.ZodLiteral<RuleOptions[Name]> }),
});

export const HAND_RESULT = z.object({
  reason: z.enum(END_REASONS).describe('Why the hand ended.'),
  ranking: z.array(SIDE).describe('The sides, best first.'),
  stake: COUNT.optional().describe('The stake that the winner won, if there are two sides.'),
  prize: z.array(COUNT).optional().describe("Each side's prize points, if there are three sides."),
});

/** What the archive and the results topic both say of a finished hand. */
export const HAND_OUTCOME = {
  handNumber: z.int().min(1).describe("The hand's number in its match, from 1."),
  rulesRevision: COUNT.describe('The revision of the rules under which the hand was played.'),
  trumps: SUIT.describe('The trump suit: `E`, `B`, `H` or `S`.'),
  points: z.array(COUNT).describe("Each side's points."),
  tricks: z.array(COUNT).describe('The number of tricks that each side took.'),
  result: HAND_RESULT.describe(
    "The `reason` for the hand's end, the `ranking` of the sides, and the `stake` or `prize`.",
  ),
  gigackel: z.boolean().describe('Whether the hand ended in a Gigackel.'),
};

export const MATCH_OUTCOME = {
  rated: z.boolean().describe("Whether the match's table was rated."),
  outcome: z
    .enum(['decided', 'conceded', 'aborted'])
    .describe('Whether the match was `decided`, `conceded` or `aborted`.'),
  ranking: z.array(SIDE).describe('The sides, best first. The list is empty if the match was aborted.'),
  leftSeats: z.array(SEAT).describe('The seats that a house bot took over for good.'),
};
