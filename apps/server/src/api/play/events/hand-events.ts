import type { Card, Opening, Suit } from '@gaigel/rules';
import { Field, Int } from '@nestjs/graphql';
import { CostShare } from '../../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';
import { AnnouncementEnum, CardEnum, OpeningEnum, SuitEnum } from '../../rules/game-enums';
import { HandResultType, SeatCard } from '../hands/hand-parts.types';
import { EventType, MoveEvent, RARE_EVENT_SHARE, SeatEvent } from './table-event';

// GraphQL forbids sibling fragments to select one name with two types, and clients select all events together.
// So a field whose name has another type in another event is given a name of its own, such as `trickPoints`.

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
    description: "The cards dealt to each seat. An item is null if the viewer may not see that seat's cards.",
  })
  hands!: (Card[] | null)[];
}

@EventType('A card was played.')
export class CardPlayed extends MoveEvent {
  @NullableField(() => CardEnum, 'The card, or null if the viewer may not see it.')
  card!: Card | null;

  @NullableField(() => OpeningEnum, "Forehand's opening. It is set only on the first card of a hand.")
  opening?: Opening;

  @NonNullField(() => Boolean, 'Whether the card lies face down until the trick is complete.')
  faceDown!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the card counts in the trick. The card of a seat that plays for five can neither win nor set the suit.',
  )
  counts!: boolean;
}

@EventType('A seat took the trick. If its cards lay face down, they are now turned face up.')
export class TrickTaken extends SeatEvent {
  @NonNullField(() => [SeatCard], 'The cards of the trick, in playing order.')
  plays!: SeatCard[];

  @NullableField(
    () => Int,
    "The points that the trick's cards are worth, or null if the table hides points.",
    'trickPoints',
  )
  points!: number | null;
}

@EventType('Everybody drew a card.')
export class CardsDrawn {
  @NonNullField(
    () => [SeatCard],
    'The cards in drawing order. A viewer sees only their own card and the face-up one.',
  )
  draws!: SeatCard[];
}

@EventType('A seat melded König and Ober.')
export class PairMelded extends MoveEvent {
  @NonNullField(() => SuitEnum, 'The suit of the pair.')
  suit!: Suit;

  @NonNullField(() => Int, 'The points for the pair: 40 in trumps, and otherwise 20.')
  points!: number;
}

@EventType('A seat showed the Diß.')
export class DissMelded extends MoveEvent {
  @NonNullField(() => Int, 'The points that the meld scored.')
  points!: number;
}

@EventType('A seat laid its Diß under the talon, and reserved the face-up card.')
export class TrumpClaimed extends MoveEvent {}

@EventType('A seat took the face-up card for a Diß.')
export class TrumpRobbed extends MoveEvent {
  @NonNullField(() => CardEnum, 'The face-up card that the seat took.', 'robbedCard')
  card!: Card;

  @NullableField(
    () => Int,
    "The seat whose claim this ended, if there was one. It is the robber's own, or another seat, which gets its Diß back.",
  )
  claimant!: number | null;

  @NonNullField(() => Boolean, 'Whether a claimed card was taken without a move, just before the last draw.')
  automatic!: boolean;
}

@EventType('A seat announced that it plays for five.')
export class FiveAnnounced extends MoveEvent {
  @NonNullField(() => AnnouncementEnum, 'What the seat announced.')
  announcement!: string;

  @NullableField(() => SuitEnum, 'The announced suit. It is null except for `aufFarbe`.', 'announcedSuit')
  suit!: Suit | null;
}

@EventType('An announcement lapsed, and its seat plays normally again.')
export class AnnouncementLapsed extends SeatEvent {}

const BonusEnum = enumOf('Bonus', 'What a bonus is for.', {
  lastTrick: 'The side took the last trick.',
  zweiteAlte: 'The side beat a Zweite Alte, under rules where that wins the hand.',
});

@EventType('A side scored a bonus.')
export class BonusAwarded {
  @NonNullField(() => Int, 'The side that scored the bonus.')
  side!: number;

  @NonNullField(() => BonusEnum, 'What the bonus is for.')
  bonus!: string;

  @NonNullField(() => Int, 'The points that the bonus is worth.')
  points!: number;
}

@EventType('A seat called Aus.')
export class AusCalled extends MoveEvent {
  @NonNullField(
    () => Boolean,
    "Whether the call was right. If it was not, the caller's side has untergaigelt.",
  )
  upheld!: boolean;
}

@EventType('A seat said that another side has übergaigelt.')
export class SideChallenged extends MoveEvent {
  @NonNullField(() => Int, 'The side that was challenged.')
  side!: number;

  @NonNullField(() => Boolean, 'Whether the challenged side had in fact übergaigelt.')
  upheld!: boolean;
}

@EventType('The hand ended.')
@CostShare(RARE_EVENT_SHARE)
export class HandEnded {
  @NonNullField(() => [Int], 'The final points of each side.', 'sidePoints')
  points!: number[];

  @NonNullField(() => [Int], 'How many tricks each side took.')
  tricks!: number[];

  @NonNullField(() => HandResultType, 'Who won, and why.')
  result!: HandResultType;

  @NonNullField(
    () => Boolean,
    'Whether the hand was won double because the loser had no trick, or too few points.',
  )
  gigackel!: boolean;

  @NullableField(
    () => [[CardEnum]],
    'The cards of each completed trick, in playing order, which `Hand.pastTricks` now shows at any table. It is null in the archive.',
  )
  trickCards?: Card[][];

  @NullableField(() => [Int], 'The seat that took each of those tricks. It is null in the archive.')
  trickWinners?: number[];
}
