import type { Entrant } from '@gaigel/tournaments';
import { Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';

const EntrantStatusEnum = enumOf<Entrant['status']>('EntrantStatus', 'Whether a player takes part.', {
  entered: 'They are not drawn until they check in.',
  checkedIn: 'They are drawn.',
  withdrawn: 'They have left, and keep their score. They may enter again.',
  removed: 'The organiser removed them for good.',
});

const CheckOutCauseEnum = enumOf<NonNullable<Entrant['checkOutCause']>>(
  'CheckOutCause',
  'Why a player is no longer checked in.',
  {
    self: 'They checked out.',
    organiser: 'The organiser checked them out.',
    missedRound: 'They made no move of their own in a round.',
  },
);

@ObjectType('Entrant', { description: 'A player in a tournament.' })
export class EntrantType {
  @NonNullField(() => EntrantStatusEnum, 'Whether they take part.')
  status!: string;

  @NullableField(() => CheckOutCauseEnum, 'Set from a check-out until they check in again or leave.')
  checkOutCause!: string | null;

  @NonNullField(
    () => Boolean,
    'Whether the settings have changed since they agreed. They agree by checking in.',
  )
  mustAgree!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether their entry has a place that is theirs too: not if only their partner has played.',
  )
  sharesPlace!: boolean;
}

@ObjectType('RoundResult', { description: 'What an entry did in one round.' })
export class RoundResultType {
  @NonNullField(() => Int, 'From 1.')
  round!: number;

  @NonNullField(() => Boolean, 'Whether the round was a deciding hand, whose score is not summed.')
  deciding!: boolean;

  @NonNullField(
    () => Int,
    'Prize points so far in a Preisgaigel. Otherwise, and in a deciding hand, 1 for a win or a bye.',
  )
  score!: number;

  @NullableField(() => Int, 'Where it played. Null for a bye, and for a score that only a correction gave.')
  tableNumber!: number | null;

  @NullableField(() => ID, 'Finds its hands, and once it is finished its match, in the archive.')
  matchId!: string | null;

  @NonNullField(() => Boolean, 'Whether its table has ended.')
  finished!: boolean;

  @NonNullField(() => Boolean, 'Whether the entry had no opponent.')
  bye!: boolean;

  @NonNullField(() => Boolean, 'Whether the organiser set the score; see `Tournament.corrections`.')
  corrected!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether none of its players has made a move of their own, so that it gets nothing.',
  )
  missed!: boolean;
}

@ObjectType('Entry', { description: 'A player, or a pair, in the standings. House bots have none.' })
export class EntryType {
  @NonNullField(() => Int, 'From 1, in the order of entering.', 'number')
  entry!: number;

  @NullableField(
    () => Int,
    'From 1; equal entries share it. Null before it has played, and once it was removed.',
  )
  place!: number | null;

  @NonNullField(() => Int, 'The sum of its rounds.')
  score!: number;

  @NullableField(
    () => Float,
    "In a Kreuzgaigel, its opponents' wins, which order pairs with as many wins. " +
      'A bye counts as a virtual opponent, so there can be a half.',
  )
  tieBreak!: number | null;

  @NullableField(() => Int, '`tieBreak`, rounded up to a whole number.')
  opponentsScore!: number | null;

  @NonNullField(() => [EntrantType], 'One, or the two of a pair. Who has no partner plays with a house bot.')
  @ListLength(2)
  players!: EntrantType[];

  @NonNullField(() => [RoundResultType], 'The rounds that it had a part in, in order.')
  results!: RoundResultType[];
}

@ObjectType('Correction', { description: 'A score that the organiser has set.' })
export class CorrectionType {
  @NonNullField(() => Int, 'From 1.')
  round!: number;

  @NonNullField(() => Int, 'The number of the entry.')
  entry!: number;

  @NonNullField(() => Int, 'The score before.')
  from!: number;

  @NonNullField(() => Int, 'The score after.')
  to!: number;
}
