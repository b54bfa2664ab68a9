import type { Card, EndReason, RuleId, Suit, Verb } from '@gaigel/rules';
import { Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';
import {
  AnnouncementEnum,
  CardEnum,
  EndReasonEnum,
  RuleEnum,
  SuitEnum,
  VerbEnum,
} from '../../rules/game-enums';

@ObjectType('Move', {
  description: 'A move. Send it as `{verb: card}`, `{verb: suit}`, `{verb: side}` or `{verb: true}`.',
})
export class MoveType {
  @NonNullField(() => VerbEnum, 'The kind of move, which is also the name of its field in `MoveInput`.')
  verb!: Verb;

  @NullableField(() => CardEnum, 'The card to play. It is set for `play` and the openings.')
  card?: Card;

  @NullableField(() => SuitEnum, 'The suit to meld or to play for. It is set for `meld` and `aufFarbe`.')
  suit?: Suit;

  @NullableField(() => Int, 'The side to challenge. It is set for `challenge`.')
  side?: number;
}

@ObjectType('RefusedCard', { description: 'A card in the hand that may not be played now.' })
export class RefusedCardType {
  @NonNullField(() => CardEnum, 'The card that may not be played.')
  card!: Card;

  @NonNullField(() => RuleEnum, 'The rule that forbids playing the card.')
  rule!: RuleId;
}

@ObjectType({ description: 'A card that belongs to a seat.' })
export class SeatCard {
  @NonNullField(() => Int, 'The seat that the card belongs to.')
  seat!: number;

  @NullableField(() => CardEnum, 'The card, or null if the viewer may not see it.')
  card!: Card | null;
}

@ObjectType('Play', { description: 'A card in the current trick.' })
export class PlayType extends SeatCard {
  @NonNullField(() => Boolean, 'Whether the card lies face down until the trick is complete.')
  faceDown!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the card counts in the trick. The card of a seat that plays for five can neither win nor set the suit.',
  )
  counts!: boolean;
}

@ObjectType('Trick', { description: 'A completed trick.' })
export class TrickType {
  @NonNullField(() => Int, 'The seat that took the trick.')
  winner!: number;

  @NonNullField(() => [SeatCard], 'The cards of the trick, in playing order.')
  plays!: SeatCard[];
}

const MeldKindEnum = enumOf('MeldKind', 'What a meld shows.', {
  pair: 'The meld shows König and Ober of one suit.',
  diss: 'The meld shows the Diß, which is the seven of trumps.',
});

@ObjectType('Meld', { description: 'A meld. It stays on view for the rest of the hand.' })
export class MeldType {
  @NonNullField(() => Int, 'The seat that melded.')
  seat!: number;

  @NonNullField(() => MeldKindEnum, 'What the seat showed.')
  kind!: string;

  @NonNullField(() => SuitEnum, 'The suit of the melded cards.')
  suit!: Suit;

  @NonNullField(() => Int, 'The points for the meld: 40, 20 or 10.')
  points!: number;
}

@ObjectType('Announcement', {
  description: "A seat's announcement that it plays for five sevens or for five cards of a suit.",
})
export class AnnouncementType {
  @NonNullField(() => Int, 'The seat that made the announcement.')
  seat!: number;

  @NonNullField(() => AnnouncementEnum, 'What was announced.')
  kind!: string;

  @NullableField(() => SuitEnum, 'The announced suit. It is null except for `aufFarbe`.')
  suit!: Suit | null;

  @NonNullField(() => Boolean, 'Whether the announcement has lapsed, so that the seat plays normally again.')
  lapsed!: boolean;
}

@ObjectType('HandResult', { description: 'How a hand ended.' })
export class HandResultType {
  @NonNullField(() => EndReasonEnum, 'The reason why the hand ended.')
  reason!: EndReason;

  @NonNullField(() => [Int], 'The sides, best first.')
  ranking!: number[];

  @NullableField(() => Int, 'What the win counts for in the match: 1 or 2. It is null with three players.')
  stake?: number;

  @NullableField(() => [Int], 'The prize points of each side. It is null except with three players.')
  prize?: number[];
}
