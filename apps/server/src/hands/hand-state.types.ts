import type { Card, Opening, Suit } from '@gaigel/rules';
import { Int, InterfaceType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { CardEnum, OpeningEnum, SuitEnum } from '../rules/game-enums';
import { AnnouncementType, HandResultType, MeldType, PlayType } from './hand-parts.types';

@InterfaceType({ description: 'What lies on the table at one moment of a hand, live or in a replay.' })
export abstract class HandState {
  @Maybe(() => Int, 'The seat that plays the next card; null once it has ended.')
  turn!: number | null;

  @Always(() => [Int], 'How many cards each seat holds.')
  cardCounts!: number[];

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

  @Always(() => [MeldType], 'The melds so far.')
  melds!: MeldType[];

  @Always(() => [Int], 'How many tricks each side has.')
  tricks!: number[];

  @Maybe(() => HandResultType, 'Null until it has ended.')
  result!: HandResultType | null;
}
