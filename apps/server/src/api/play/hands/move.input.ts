import { invalidInput } from '@gaigel/refusal';
import { type Card, CARD_VERBS, type Move, type Suit, SUIT_VERBS, type Verb } from '@gaigel/rules';
import { InputType, Int } from '@nestjs/graphql';
import { NullableField } from '../../../transport/graphql/fields';
import { CardEnum, SuitEnum } from '../../rules/game-enums';

@InputType({
  isOneOf: true,
  description: 'One move. `Hand.legalMoves` lists those that the rules allow now.',
})
export class MoveInput implements Partial<Record<Verb, unknown>> {
  @NullableField(() => CardEnum, 'Play a card. To the first trick forehand leads with an opening instead.')
  play?: Card;

  @NullableField(() => CardEnum, 'Open face down; the highest card of the suit wins.')
  hoeherHat?: Card;

  @NullableField(() => CardEnum, 'Open face down; the twin of the card wins, or else forehand.')
  zweiteAlte?: Card;

  @NullableField(() => CardEnum, 'Open with an ace face up, and keep the trick.')
  geElfen?: Card;

  @NullableField(() => CardEnum, 'Open with a trump, from a hand of nothing else.')
  trumpLead?: Card;

  @NullableField(() => CardEnum, 'Open face up, as in any trick.')
  openLead?: Card;

  @NullableField(() => SuitEnum, 'Show König and Ober of this suit.')
  meld?: Suit;

  @NullableField(() => Boolean, 'Show the Diß for 10.')
  meldDiss?: boolean;

  @NullableField(() => Boolean, 'Take the face-up card for the Diß.')
  rob?: boolean;

  @NullableField(() => Boolean, 'Lay the Diß under the talon, and reserve the face-up card.')
  claim?: boolean;

  @NullableField(() => Boolean, 'With four sevens, play for the fifth.')
  aufSiebener?: boolean;

  @NullableField(() => SuitEnum, 'With four cards of this suit, play for the fifth.')
  aufFarbe?: Suit;

  @NullableField(() => Boolean, 'As forehand, play for five sevens without taking a trick.')
  aufDissle?: boolean;

  @NullableField(() => Boolean, 'Call Aus. Below 101 the side forfeits.')
  aus?: boolean;

  @NullableField(
    () => Int,
    "Say that this side has übergaigelt. If it has not, the challenger's side forfeits.",
  )
  challenge?: number;
}

export function moveOf(input: MoveInput): Move {
  const [verb, value] = Object.entries(input).find(([, given]) => given !== undefined) as [Verb, unknown];
  const isIn = (verbs: readonly Verb[]): boolean => verbs.includes(verb);
  if (isIn(CARD_VERBS)) return { verb, card: value } as Move;
  if (isIn(SUIT_VERBS)) return { verb, suit: value } as Move;
  if (verb === 'challenge') return { verb, side: value as number };
  if (value !== true) throw invalidInput(verb, `To make this move, send ${verb}: true.`);
  return { verb } as Move;
}
