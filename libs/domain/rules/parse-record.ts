import { z } from 'zod';
import { type Card, CARDS, PACK } from './cards';
import type { Deal } from './deal';
import { CARD_SPELLING, parseCard, parseMove, type SeatedMove } from './notation';
import { HAND_RECORD_FORMAT } from './record';
import { resolveRules } from './resolve-rules';
import { numbersBelow, sideCount } from './seats';
import { quoted } from './wording';

/** A record that is well formed. Whether its moves are legal is for the referee to say. */
export interface RecordedHand {
  deal: Deal;
  moves: SeatedMove[];
}

export type ParsedHandRecord = ({ ok: true } & RecordedHand) | { ok: false; message: string };

function mustBe(key: string, expected: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) =>
      input === undefined
        ? `The record has no "${key}"; it must be ${expected}.`
        : `"${key}" must be ${expected}, not ${quoted(input)}.`,
  };
}

function reject(context: z.RefinementCtx, message: string): never {
  context.addIssue(message);
  return z.NEVER;
}

const rulesSchema = z
  .record(z.string(), z.unknown(), mustBe('rules', 'an object with a preset and options'))
  .nullish()
  .transform((input, context) => {
    // In the API null means "not set", but in a file it means that a value got lost.
    const lost = Object.entries(input ?? {}).find(([, value]) => value === null);
    if (lost)
      return reject(context, `In "rules", ${quoted(lost[0])} is null; give it a value or leave it out.`);
    const preset = typeof input?.preset === 'string' ? input.preset.trim().toLowerCase() : input?.preset;
    const rules = resolveRules({ ...input, preset });
    return rules.ok ? rules : reject(context, rules.message);
  });

const deckSchema = z
  .union([z.string(), z.array(z.string())], mustBe('deck', 'the 48 cards, with spaces between them'))
  .transform((input, context) => {
    const words = [input].flat().flatMap((text) => text.match(/[^\s,]+/g) ?? []);
    const cards = words.map(parseCard).filter((card) => card !== null);
    if (cards.length < words.length) {
      const stray = words.find((word) => parseCard(word) === null);
      return reject(context, `The deck holds ${quoted(stray)}, but a card is ${CARD_SPELLING}.`);
    }
    const fault = faultInPack(cards);
    return fault === null ? cards : reject(context, fault);
  });

const movesSchema = z
  .array(
    z.string(mustBe('moves', 'made of texts such as "0 play EA"')),
    mustBe('moves', 'a list such as ["0 geElfen EA", "1 play BU"]'),
  )
  .transform((texts, context) =>
    texts.map((text, index): SeatedMove => {
      const parsed = parseMove(text);
      if (parsed.ok) return { seat: parsed.seat, move: parsed.move };
      return reject(
        context,
        `The move at index ${index}, ${quoted(text)}, cannot be read. ${parsed.message}`,
      );
    }),
  );

const recordSchema = z
  .object(
    {
      format: z.literal(HAND_RECORD_FORMAT, mustBe('format', `"${HAND_RECORD_FORMAT}"`)),
      rules: rulesSchema,
      dealer: z.int(mustBe('dealer', 'a seat number')),
      knock: z.boolean(mustBe('knock', 'true or false')).nullish(),
      deck: deckSchema,
      lots: z
        .array(z.int(mustBe('lots', 'made of side numbers')), mustBe('lots', 'a list of sides'))
        .nullish(),
      moves: movesSchema,
    },
    { error: ({ input }) => `A hand record must be a JSON object, not ${quoted(input)}.` },
  )
  .transform(({ rules: { preset, options }, dealer, knock, deck, lots, moves }, context): RecordedHand => {
    if (dealer < 0 || dealer >= options.players) {
      return reject(context, `"dealer" must be a seat from 0 to ${options.players - 1}, not ${dealer}.`);
    }
    const sides = numbersBelow(sideCount(options.players));
    if (lots && (lots.length !== sides.length || !sides.every((side) => lots.includes(side)))) {
      return reject(context, `"lots" must list each of the sides ${sides.join(', ')} once.`);
    }
    return { deal: { preset, options, dealer, knock: knock ?? false, deck, lots: lots ?? sides }, moves };
  });

/** Takes parsed JSON. Unknown top-level keys are ignored; the message names the first fault. */
export function parseHandRecord(value: unknown): ParsedHandRecord {
  const parsed = recordSchema.safeParse(value);
  return parsed.success
    ? { ok: true, ...parsed.data }
    : { ok: false, message: parsed.error.issues[0]!.message };
}

function faultInPack(cards: Card[]): string | null {
  const copies = new Map(CARDS.map((card) => [card, 0]));
  for (const card of cards) copies.set(card, copies.get(card)! + 1);
  const miscounted = [...copies].filter(([, count]) => count !== 2);
  if (miscounted.length === 0) return null;
  const examples = miscounted.slice(0, 3).map(([card, count]) => `${count} of ${card}`);
  return `The deck must have ${PACK.length} cards, two of each, but has ${cards.length}, with ${examples.join(', ')}.`;
}
