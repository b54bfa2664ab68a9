import {
  CARD_VERBS,
  HAND_RECORD_FORMAT,
  type HandRecord,
  PACK,
  PLAIN_VERBS,
  RANKS,
  SUIT_VERBS,
  SUITS,
} from '@gaigel/rules';
import { z } from 'zod';
import { MAX_SEATS, MAX_SIDES, RULES, SEAT, SIDE } from './fields';

const SUIT_PATTERN = `[${SUITS.join('')}]`;
const CARD_PATTERN = `${SUIT_PATTERN}[${RANKS.join('')}]`;
const MOVE_PATTERNS = [
  `(${CARD_VERBS.join('|')}) ${CARD_PATTERN}`,
  `(${SUIT_VERBS.join('|')}) ${SUIT_PATTERN}`,
  `challenge [0-${MAX_SIDES - 1}]`,
  ...PLAIN_VERBS,
];

/** A hand record as Gaigel writes it, with every key and every option. */
export const FULL_HAND_RECORD = z.object({
  format: z.literal(HAND_RECORD_FORMAT),
  rules: RULES.describe('The preset and the rule options.'),
  dealer: SEAT.describe("The dealer's seat."),
  knock: z.boolean().describe('Whether the cutter knocked.'),
  deck: z
    .string()
    .regex(new RegExp(`^${CARD_PATTERN}( ${CARD_PATTERN}){${PACK.length - 1}}$`))
    .describe('The 48 cards as they lie after the cut, from the top.'),
  lots: z.array(SIDE).describe('The sides, in the order in which they win ties.'),
  moves: z
    .array(z.string().regex(new RegExp(`^[0-${MAX_SEATS - 1}] (${MOVE_PATTERNS.join('|')})$`)))
    .describe('The moves in order, such as `1 play ST`.'),
}) satisfies z.ZodType<HandRecord>;

/** A hand record as another program may write it, with some keys left out. */
export const HAND_RECORD = FULL_HAND_RECORD.extend({
  rules: RULES.partial().describe('The preset and any rule options.'),
})
  .partial({ rules: true, knock: true, lots: true })
  .describe('All that is needed to play a hand of Gaigel again. `gaigel check` judges whether it is legal.');
