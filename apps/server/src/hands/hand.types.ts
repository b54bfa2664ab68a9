import type { Card, Opening, Suit } from '@gaigel/rules';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { CardEnum, OpeningEnum, SuitEnum } from '../rules/game-enums';
import { DealProofType } from './deal-proof.types';
import {
  AnnouncementType,
  HandResultType,
  MeldType,
  MoveType,
  RefusedCardType,
  PlayType,
  TrickType,
} from './hand-parts.types';

@ObjectType('Hand', { description: 'A hand at a table, as the viewer may see it.' })
export class HandType {
  @Always(() => ID, 'Also its id in the archive, once it has ended.')
  id!: string;

  @Always(() => Int, 'Its place in the match, counted from 1.')
  number!: number;

  @Always(() => Int, 'The seat that dealt it.')
  dealer!: number;

  @Maybe(() => Int, 'The seat that plays the next card; null once it has ended.')
  turn!: number | null;

  @Always(() => [CardEnum], "The viewer's own cards, sorted. Empty for an onlooker.")
  cards!: Card[];

  @Always(() => [Int], 'How many cards each seat holds.')
  cardCounts!: number[];

  @Always(
    () => [MoveType],
    "Every move that the viewer's seat may make now, in turn or not. `aus` is legal, if fatal, below 101.",
  )
  legalMoves!: MoveType[];

  @Always(
    () => [RefusedCardType],
    "On the viewer's turn, their cards that no legal move plays. Otherwise empty.",
  )
  refusedCards!: RefusedCardType[];

  @Always(() => SuitEnum, 'The trump suit.')
  trumps!: Suit;

  @Maybe(() => CardEnum, 'The card under the talon; null once it is drawn.')
  faceUpCard!: Card | null;

  @Always(() => Int, 'The cards left to draw, with the face-up one.')
  talonSize!: number;

  @Maybe(() => Int, 'The seat whose Diß lies under the talon and reserves the face-up card.')
  claimant!: number | null;

  @Maybe(() => OpeningEnum, 'How forehand opened.')
  opening!: Opening | null;

  @Maybe(() => AnnouncementType, 'Who plays for five.')
  announcement!: AnnouncementType | null;

  @Always(() => [PlayType], 'The current trick, in playing order.')
  trick!: PlayType[];

  @Maybe(() => TrickType, 'The latest completed trick.')
  lastTrick!: TrickType | null;

  @Maybe(() => [TrickType], 'Every completed trick. Null while the hand runs, unless the table shows points.')
  pastTricks!: TrickType[] | null;

  @Always(() => [MeldType], 'The melds so far.')
  melds!: MeldType[];

  @Maybe(() => [Int], 'By side. Null while the hand runs, unless the table shows points.')
  points!: number[] | null;

  @Always(() => [Int], 'How many tricks each side has.')
  tricks!: number[];

  @Maybe(() => HandResultType, 'Null until it has ended.')
  result!: HandResultType | null;

  @Always(() => String, 'The commitment under which it was dealt.')
  commitment!: string;

  @Maybe(() => DealProofType, 'Null until it has ended.')
  proof!: DealProofType | null;
}
