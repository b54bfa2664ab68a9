import type { Card, Opening, Suit } from '@gaigel/rules';
import { Int, InterfaceType } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../../transport/graphql/fields';
import { CardEnum, OpeningEnum, SuitEnum } from '../../rules/game-enums';
import { AnnouncementType, HandResultType, MeldType, PlayType } from './hand-parts.types';

@InterfaceType({ description: 'What lies on the table at one moment of a hand, live or in a replay.' })
export abstract class HandState {
  @NullableField(() => Int, 'The seat that plays the next card; null once it has ended.')
  turn!: number | null;

  @NonNullField(() => [Int], 'How many cards each seat holds.')
  cardCounts!: number[];

  @NonNullField(() => SuitEnum, 'The trump suit.')
  trumps!: Suit;

  @NullableField(() => CardEnum, 'The card under the talon; null once it is drawn.')
  faceUpCard!: Card | null;

  @NonNullField(() => Int, 'The cards left to draw, with the face-up one.')
  talonSize!: number;

  @NullableField(() => Int, 'The seat whose Diß lies under the talon and reserves the face-up card.')
  claimant!: number | null;

  @NullableField(() => OpeningEnum, 'How forehand opened.')
  opening!: Opening | null;

  @NullableField(() => AnnouncementType, 'Who plays for five.')
  announcement!: AnnouncementType | null;

  @NonNullField(() => [PlayType], 'The current trick, in playing order.')
  trick!: PlayType[];

  @NonNullField(() => [MeldType], 'The melds so far.')
  melds!: MeldType[];

  @NonNullField(() => [Int], 'How many tricks each side has.')
  tricks!: number[];

  @NullableField(() => HandResultType, 'Null until it has ended.')
  result!: HandResultType | null;
}
