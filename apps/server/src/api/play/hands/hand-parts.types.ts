import type { Card, EndReason, RuleId, Suit, Verb } from '@gaigel/rules';
import { Int, ObjectType } from '@nestjs/graphql';
import { RuleEnum } from '../../../transport/graphql/failures';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';
import { AnnouncementEnum, CardEnum, EndReasonEnum, SuitEnum, VerbEnum } from '../../rules/game-enums';

@ObjectType('Move', {
  description: 'A move. Send it as `{verb: card}`, `{verb: suit}`, `{verb: side}` or `{verb: true}`.',
})
export class MoveType {
  @NonNullField(() => VerbEnum, 'Its field in `MoveInput`.')
  verb!: Verb;

  @NullableField(() => CardEnum, 'For `play` and the openings.')
  card?: Card;

  @NullableField(() => SuitEnum, 'For `meld` and `aufFarbe`.')
  suit?: Suit;

  @NullableField(() => Int, 'For `challenge`.')
  side?: number;
}

@ObjectType('RefusedCard', { description: 'A card in the hand that may not be played now.' })
export class RefusedCardType {
  @NonNullField(() => CardEnum, 'The card.')
  card!: Card;

  @NonNullField(() => RuleEnum, 'The rule that forbids it.')
  rule!: RuleId;
}

@ObjectType({ description: 'A card that belongs to a seat.' })
export class SeatCard {
  @NonNullField(() => Int, 'The seat.')
  seat!: number;

  @NullableField(() => CardEnum, 'Null if the viewer may not see it.')
  card!: Card | null;
}

@ObjectType('Play', { description: 'A card in the current trick.' })
export class PlayType extends SeatCard {
  @NonNullField(() => Boolean, 'Whether it lies face down until the trick is complete.')
  faceDown!: boolean;

  @NonNullField(() => Boolean, "False for an announcer's card, which can neither win nor set the suit.")
  counts!: boolean;
}

@ObjectType('Trick', { description: 'A completed trick.' })
export class TrickType {
  @NonNullField(() => Int, 'The seat that took it.')
  winner!: number;

  @NonNullField(() => [SeatCard], 'In playing order.')
  plays!: SeatCard[];
}

const MeldKindEnum = enumOf('MeldKind', 'What a meld shows.', {
  pair: 'König and Ober.',
  diss: 'The seven of trumps.',
});

@ObjectType('Meld', { description: 'A meld. It stays on view for the rest of the hand.' })
export class MeldType {
  @NonNullField(() => Int, 'Who melded.')
  seat!: number;

  @NonNullField(() => MeldKindEnum, 'What was shown.')
  kind!: string;

  @NonNullField(() => SuitEnum, 'Its suit.')
  suit!: Suit;

  @NonNullField(() => Int, '40, 20 or 10.')
  points!: number;
}

@ObjectType('Announcement', { description: 'A seat plays for five.' })
export class AnnouncementType {
  @NonNullField(() => Int, 'The announcer.')
  seat!: number;

  @NonNullField(() => AnnouncementEnum, 'What was announced.')
  kind!: string;

  @NullableField(() => SuitEnum, 'For `aufFarbe`.')
  suit!: Suit | null;

  @NonNullField(() => Boolean, 'Whether it has lapsed, and the seat plays normally again.')
  lapsed!: boolean;
}

@ObjectType('HandResult', { description: 'How a hand ended.' })
export class HandResultType {
  @NonNullField(() => EndReasonEnum, 'Why it ended.')
  reason!: EndReason;

  @NonNullField(() => [Int], 'The sides, best first.')
  ranking!: number[];

  @NullableField(() => Int, '1 or 2. Null with three players.')
  stake?: number;

  @NullableField(() => [Int], 'Prize points by side. Null but with three players.')
  prize?: number[];
}
