import { type Card, CARDS, RANKS, type Suit, SUITS } from './cards';
import { CARD_VERBS, type Move, SUIT_VERBS, type Verb, VERBS } from './moves';
import { oneOf, quoted } from './wording';

export interface SeatedMove {
  seat: number;
  move: Move;
}

export type ParsedMove = ({ ok: true } & SeatedMove) | { ok: false; message: string };

export const CARD_SPELLING = `a suit (${oneOf(SUITS)}) and then a rank (${oneOf(RANKS)})`;

const CARDS_BY_SPELLING = new Map<string, Card>(CARDS.map((card) => [card, card]));
const VERBS_BY_SPELLING = new Map(VERBS.map((verb) => [verb.toLowerCase(), verb]));

/** Writes a move in the notation of hand records, such as "2 play HA". */
export function printMove(seat: number, move: Move): string {
  if ('card' in move) return `${seat} ${move.verb} ${move.card}`;
  if ('suit' in move) return `${seat} ${move.verb} ${move.suit}`;
  if ('side' in move) return `${seat} ${move.verb} ${move.side}`;
  return `${seat} ${move.verb}`;
}

/** Reads what `printMove` writes, in upper or lower case and with any spacing. */
export function parseMove(text: string): ParsedMove {
  const [seatWord = '', verbWord, target, ...surplus] = text.trim().split(/\s+/);
  const seat = parseNumber(seatWord);
  if (seat === null || verbWord === undefined) {
    return { ok: false, message: 'A move is a seat number and then a verb, as in "0 play EA".' };
  }
  const verb = parseVerb(verbWord);
  if (verb === null) {
    return { ok: false, message: `There is no verb ${quoted(verbWord)}; use ${oneOf(VERBS)}.` };
  }
  const move = surplus.length === 0 ? moveOf(verb, target) : null;
  return move ? { ok: true, seat, move } : { ok: false, message: `The verb ${verb} takes ${needs(verb)}.` };
}

/** Reads a card in upper or lower case, and also accepts 10 for the Zehner. */
export function parseCard(text: string): Card | null {
  return CARDS_BY_SPELLING.get(text.toUpperCase().replace(/10$/, 'T')) ?? null;
}

function parseSuit(text: string): Suit | null {
  return SUITS.find((suit) => suit === text.toUpperCase()) ?? null;
}

function parseVerb(text: string): Verb | null {
  return VERBS_BY_SPELLING.get(text.normalize().toLowerCase().replace('ö', 'oe').replace('ß', 'ss')) ?? null;
}

function parseNumber(text: string): number | null {
  return /^\d{1,9}$/.test(text) ? Number(text) : null;
}

function moveOf(verb: Verb, target = ''): Move | null {
  if (isAmong(CARD_VERBS, verb)) {
    const card = parseCard(target);
    return card && { verb, card };
  }
  if (isAmong(SUIT_VERBS, verb)) {
    const suit = parseSuit(target);
    return suit && { verb, suit };
  }
  if (verb === 'challenge') {
    const side = parseNumber(target);
    return side === null ? null : { verb, side };
  }
  return target === '' ? { verb } : null;
}

function needs(verb: Verb): string {
  if (isAmong(CARD_VERBS, verb)) return `one card: ${CARD_SPELLING}`;
  if (isAmong(SUIT_VERBS, verb)) return `one suit: ${oneOf(SUITS)}`;
  return verb === 'challenge' ? 'the number of one side' : 'nothing after it';
}

function isAmong<Some extends Verb>(verbs: readonly Some[], verb: Verb): verb is Some {
  return verbs.some((candidate) => candidate === verb);
}
