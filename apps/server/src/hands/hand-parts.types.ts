import type { Card, EndReason, RuleId, Suit, Verb } from '@gaigel/rules';
import { Int, ObjectType } from '@nestjs/graphql';
import { RuleEnum } from '../graphql/failures';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { AnnouncementEnum, CardEnum, EndReasonEnum, SuitEnum, VerbEnum } from '../rules/game-enums';

@ObjectType('Move', {
  description: 'A move. Send it as `{verb: card}`, `{verb: suit}`, `{verb: side}` or `{verb: true}`.',
})
export class MoveType {
  @Always(() => VerbEnum, 'Its field in `MoveInput`.')
  verb!: Verb;

  @Maybe(() => CardEnum, 'For `play` and the openings.')
  card?: Card;

  @Maybe(() => SuitEnum, 'For `meld` and `aufFarbe`.')
  suit?: Suit;

  @Maybe(() => Int, 'For `challenge`.')
  side?: number;
}

@ObjectType('RefusedCard', { description: 'A card in the hand that may not be played now.' })
export class RefusedCardType {
  @Always(() => CardEnum, 'The card.')
  card!: Card;

  @Always(() => RuleEnum, 'The rule that forbids it.')
  rule!: RuleId;
}

@ObjectType({ description: 'A card that belongs to a seat.' })
export class SeatCard {
  @Always(() => Int, 'The seat.')
  seat!: number;

  @Maybe(() => CardEnum, 'Null if the viewer may not see it.')
  card!: Card | null;
}

@ObjectType('Play', { description: 'A card in the current trick.' })
export class PlayType extends SeatCard {
  @Always(() => Boolean, 'Whether it lies face down until the trick is complete.')
  faceDown!: boolean;

  @Always(() => Boolean, "False for an announcer's card, which can neither win nor set the suit.")
  counts!: boolean;
}

@ObjectType('Trick', { description: 'A completed trick.' })
export class TrickType {
  @Always(() => Int, 'The seat that took it.')
  winner!: number;

  @Always(() => [SeatCard], 'In playing order.')
  plays!: SeatCard[];
}

const MeldKindEnum = enumOf('MeldKind', 'What a meld shows.', {
  pair: 'König and Ober.',
  diss: 'The seven of trumps.',
});

@ObjectType('Meld', { description: 'A meld. It stays on view for the rest of the hand.' })
export class MeldType {
  @Always(() => Int, 'Who melded.')
  seat!: number;

  @Always(() => MeldKindEnum, 'What was shown.')
  kind!: string;

  @Always(() => SuitEnum, 'Its suit.')
  suit!: Suit;

  @Always(() => Int, '40, 20 or 10.')
  points!: number;
}

@ObjectType('Announcement', { description: 'A seat plays for five.' })
export class AnnouncementType {
  @Always(() => Int, 'The announcer.')
  seat!: number;

  @Always(() => AnnouncementEnum, 'What was announced.')
  kind!: string;

  @Maybe(() => SuitEnum, 'For `aufFarbe`.')
  suit!: Suit | null;

  @Always(() => Boolean, 'Whether it has lapsed, and the seat plays normally again.')
  lapsed!: boolean;
}

@ObjectType('HandResult', { description: 'How a hand ended.' })
export class HandResultType {
  @Always(() => EndReasonEnum, 'Why it ended.')
  reason!: EndReason;

  @Always(() => [Int], 'The sides, best first.')
  ranking!: number[];

  @Maybe(() => Int, '1 or 2. Null with three players.')
  stake?: number;

  @Maybe(() => [Int], 'Prize points by side. Null but with three players.')
  prize?: number[];
}
