import type { Card, Opening, Suit } from '@gaigel/rules';
import { Field, Int } from '@nestjs/graphql';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';
import { HandResultType, SeatCard } from '../hands/hand-parts.types';
import { AnnouncementEnum, CardEnum, OpeningEnum, SuitEnum } from '../../rules/game-enums';
import { EventType, MoveEvent, SeatEvent } from './table-event';

// Sibling fragments cannot select one name with two types, so a name has the same type in every event.

@EventType('The cards were dealt, and trumps turned up.')
export class CardsDealt {
  @NonNullField(() => Int, 'The seat that dealt.')
  dealer!: number;

  @NonNullField(() => Boolean, 'Whether the cutter knocked.')
  knock!: boolean;

  @NonNullField(() => CardEnum, 'The card that names trumps.')
  trumpCard!: Card;

  @Field(() => [[CardEnum]], {
    nullable: 'items',
    description: 'By seat; null for a hand that the viewer may not see.',
  })
  hands!: (Card[] | null)[];
}

@EventType('A card was played.')
export class CardPlayed extends MoveEvent {
  @NullableField(() => CardEnum, 'Null if the viewer may not see it.')
  card!: Card | null;

  @NullableField(() => OpeningEnum, "Forehand's opening, on the first card of a hand.")
  opening?: Opening;

  @NonNullField(() => Boolean, 'Whether it lies face down until the trick is complete.')
  faceDown!: boolean;

  @NonNullField(() => Boolean, "False for an announcer's card, which can neither win nor set the suit.")
  counts!: boolean;
}

@EventType('A seat took the trick. This turns a face-down trick.')
export class TrickTaken extends SeatEvent {
  @NonNullField(
    () => [SeatCard],
    'In playing order. With points hidden, a resumed stream shows the cards of the last trick only.',
  )
  plays!: SeatCard[];

  @NullableField(() => Int, 'What its cards are worth. Null with points hidden.', 'trickPoints')
  points!: number | null;
}

@EventType('Everybody drew a card.')
export class CardsDrawn {
  @NonNullField(() => [SeatCard], 'In drawing order. Viewers see their own card, and the face-up one.')
  draws!: SeatCard[];
}

@EventType('A seat melded König and Ober.')
export class PairMelded extends MoveEvent {
  @NonNullField(() => SuitEnum, 'Their suit.')
  suit!: Suit;

  @NonNullField(() => Int, '40 in trumps, or else 20.')
  points!: number;
}

@EventType('A seat showed the Diß.')
export class DissMelded extends MoveEvent {
  @NonNullField(() => Int, 'What it scored.')
  points!: number;
}

@EventType('A seat laid its Diß under the talon, and reserved the face-up card.')
export class TrumpClaimed extends MoveEvent {}

@EventType('A seat took the face-up card for a Diß.')
export class TrumpRobbed extends MoveEvent {
  @NonNullField(() => CardEnum, 'The card that it took.', 'robbedCard')
  card!: Card;

  @NullableField(
    () => Int,
    "Whose claim this ended: the robber's own, or that of a seat which gets its Diß back.",
  )
  claimant!: number | null;

  @NonNullField(() => Boolean, 'Whether a claimed card was taken without a move, just before the last draw.')
  automatic!: boolean;
}

@EventType('A seat announced that it plays for five.')
export class FiveAnnounced extends MoveEvent {
  @NonNullField(() => AnnouncementEnum, 'What it announced.')
  announcement!: string;

  @NullableField(() => SuitEnum, 'For `aufFarbe`.', 'announcedSuit')
  suit!: Suit | null;
}

@EventType('An announcement lapsed, and its seat plays normally again.')
export class AnnouncementLapsed extends SeatEvent {}

const BonusEnum = enumOf('Bonus', 'What a bonus is for.', {
  lastTrick: 'The last trick.',
  zweiteAlte: 'Beating a Zweite Alte, where that wins the hand.',
});

@EventType('A side scored a bonus.')
export class BonusAwarded {
  @NonNullField(() => Int, 'The side.')
  side!: number;

  @NonNullField(() => BonusEnum, 'What it is for.')
  bonus!: string;

  @NonNullField(() => Int, 'What it scored.')
  points!: number;
}

@EventType('A seat called Aus.')
export class AusCalled extends MoveEvent {
  @NonNullField(() => Boolean, 'False if its side has untergaigelt.')
  upheld!: boolean;
}

@EventType('A seat said that another side has übergaigelt.')
export class SideChallenged extends MoveEvent {
  @NonNullField(() => Int, 'The side that was challenged.')
  side!: number;

  @NonNullField(() => Boolean, 'Whether it had.')
  upheld!: boolean;
}

@EventType('The hand ended.')
export class HandEnded {
  @NonNullField(() => [Int], 'The final count, by side.', 'sidePoints')
  points!: number[];

  @NonNullField(() => [Int], 'How many tricks each side took.')
  tricks!: number[];

  @NonNullField(() => HandResultType, 'Who won, and why.')
  result!: HandResultType;

  @NonNullField(() => Boolean, 'Whether it was won double because the loser had no trick, or too few points.')
  gigackel!: boolean;
}
