import { idOf } from './card-set';
import { CARDS, SUITS } from './cards';
import { CARD_VERBS, type Move, PLAIN_VERBS, SUIT_VERBS, type Verb } from './moves';

/** A move in the form that the engine takes. All actions are created in advance, so listing them allocates none. */
export interface Action {
  readonly verb: Verb;
  /** The `CardId`, the `SuitId` or the side; 0 if the verb needs none. */
  readonly target: number;
  readonly playsCard: boolean;
  readonly move: Move;
}

export function actionOf(move: Move): Action {
  return { verb: move.verb, target: targetOf(move), playsCard: 'card' in move, move };
}

function targetOf(move: Move): number {
  if ('card' in move) return idOf(move.card);
  if ('suit' in move) return SUITS.indexOf(move.suit);
  return 'side' in move ? move.side : 0;
}

function byVerb<Key extends Verb, Value>(
  verbs: readonly Key[],
  valueOf: (verb: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(verbs.map((verb) => [verb, valueOf(verb)])) as Record<Key, Value>;
}

/** The actions that play a card, by verb and then by `CardId`. */
export const CARD_ACTIONS = byVerb(CARD_VERBS, (verb) => CARDS.map((card) => actionOf({ verb, card })));
/** The actions that name a suit, by verb and then by `SuitId`. */
export const SUIT_ACTIONS = byVerb(SUIT_VERBS, (verb) => SUITS.map((suit) => actionOf({ verb, suit })));
export const PLAIN_ACTIONS = byVerb(PLAIN_VERBS, (verb) => actionOf({ verb }));
/** The challenges, by the side that is challenged. */
export const CHALLENGES = [0, 1, 2].map((side) => actionOf({ verb: 'challenge', side }));
