import type { Card, Opening, Suit } from '@gaigel/rules';
import { Field, Int } from '@nestjs/graphql';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { HandResultType, SeatCard } from '../hands/hand-parts.types';
import { AnnouncementEnum, CardEnum, OpeningEnum, SuitEnum } from '../rules/game-enums';
import { EventType, MoveEvent, SeatEvent } from './table-event';

// Sibling fragments cannot select one name with two types, so a name has the same type in every event.

@EventType('The cards were dealt, and trumps turned up.')
export class CardsDealt {
  @Always(() => Int, 'The seat that dealt.')
  dealer!: number;

  @Always(() => Boolean, 'Whether the cutter knocked.')
  knock!: boolean;

  @Always(() => CardEnum, 'The card that names trumps.')
  trumpCard!: Card;

  @Field(() => [[CardEnum]], {
    nullable: 'items',
    description: 'By seat; null for a hand that the viewer may not see.',
  })
  hands!: (Card[] | null)[];
}

@EventType('A card was played.')
export class CardPlayed extends MoveEvent {
  @Maybe(() => CardEnum, 'Null if the viewer may not see it.')
  card!: Card | null;

  @Maybe(() => OpeningEnum, "Forehand's opening, on the first card of a hand.")
  opening?: Opening;

  @Always(() => Boolean, 'Whether it lies face down until the trick is complete.')
  faceDown!: boolean;

  @Always(() => Boolean, "False for an announcer's card, which can neither win nor set the suit.")
  counts!: boolean;
}

@EventType('A seat took the trick. This turns a face-down trick.')
export class TrickTaken extends SeatEvent {
  @Always(
    () => [SeatCard],
    'In playing order. With points hidden, a resumed stream shows the cards of the last trick only.',
  )
  plays!: SeatCard[];

  @Maybe(() => Int, 'What its cards are worth. Null with points hidden.', 'trickPoints')
  points!: number | null;
}

@EventType('Everybody drew a card.')
export class CardsDrawn {
  @Always(() => [SeatCard], 'In drawing order. Viewers see their own card, and the face-up one.')
  draws!: SeatCard[];
}

@EventType('A seat melded König and Ober.')
export class PairMelded extends MoveEvent {
  @Always(() => SuitEnum, 'Their suit.')
  suit!: Suit;

  @Always(() => Int, '40 in trumps, or else 20.')
  points!: number;
}

@EventType('A seat showed the Diß.')
export class DissMelded extends MoveEvent {
  @Always(() => Int, 'What it scored.')
  points!: number;
}

@EventType('A seat laid its Diß under the talon, and reserved the face-up card.')
export class TrumpClaimed extends MoveEvent {}

@EventType('A seat took the face-up card for a Diß.')
export class TrumpRobbed extends MoveEvent {
  @Always(() => CardEnum, 'The card that it took.', 'robbedCard')
  card!: Card;

  @Maybe(() => Int, "Whose claim this ended: the robber's own, or that of a seat which gets its Diß back.")
  claimant!: number | null;

  @Always(() => Boolean, 'Whether a claimed card was taken without a move, just before the last draw.')
  automatic!: boolean;
}

@EventType('A seat announced that it plays for five.')
export class FiveAnnounced extends MoveEvent {
  @Always(() => AnnouncementEnum, 'What it announced.')
  announcement!: string;

  @Maybe(() => SuitEnum, 'For `aufFarbe`.', 'announcedSuit')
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
  @Always(() => Int, 'The side.')
  side!: number;

  @Always(() => BonusEnum, 'What it is for.')
  bonus!: string;

  @Always(() => Int, 'What it scored.')
  points!: number;
}

@EventType('A seat called Aus.')
export class AusCalled extends MoveEvent {
  @Always(() => Boolean, 'False if its side has untergaigelt.')
  upheld!: boolean;
}

@EventType('A seat said that another side has übergaigelt.')
export class SideChallenged extends MoveEvent {
  @Always(() => Int, 'The side that was challenged.')
  side!: number;

  @Always(() => Boolean, 'Whether it had.')
  upheld!: boolean;
}

@EventType('The hand ended.')
export class HandEnded {
  @Always(() => [Int], 'The final count, by side.', 'sidePoints')
  points!: number[];

  @Always(() => [Int], 'How many tricks each side took.')
  tricks!: number[];

  @Always(() => HandResultType, 'Who won, and why.')
  result!: HandResultType;

  @Always(() => Boolean, 'Whether it was won double because the loser had no trick, or too few points.')
  gigackel!: boolean;
}
