import type { Entrant } from '@gaigel/tournaments';
import { Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';

const EntrantStatusEnum = enumOf<Entrant['status']>('EntrantStatus', 'Whether a player takes part.', {
  entered: 'The player has entered, but is not drawn until they check in.',
  checkedIn: 'The player has checked in, and is drawn.',
  withdrawn: 'The player has left, and keeps their score. They may enter again.',
  removed: 'The organiser removed the player for good.',
});

const CheckOutCauseEnum = enumOf<NonNullable<Entrant['checkOutCause']>>(
  'CheckOutCause',
  'Why a player is no longer checked in.',
  {
    self: 'The player checked out.',
    organiser: 'The organiser checked the player out.',
    missedRound: 'The player made no move of their own in a round.',
  },
);

@ObjectType('Entrant', { description: 'A player in a tournament.' })
export class EntrantType {
  @NonNullField(() => EntrantStatusEnum, 'Whether the player takes part.')
  status!: string;

  @NonNullField(() => Boolean, 'Whether the organiser entered the player by name, without an account.')
  enteredByName!: boolean;

  @NonNullField(() => Boolean, 'Whether an account has claimed this entry by name.')
  claimed!: boolean;

  @NonNullField(
    () => Boolean,
    "Whether the name is taken from a club's roster, where alone it can be changed.",
  )
  onRoster!: boolean;

  @NullableField(
    () => CheckOutCauseEnum,
    'Why the player was checked out. It is set until they check in again or leave.',
  )
  checkOutCause!: string | null;

  @NonNullField(
    () => Boolean,
    'Whether the settings have changed since the player agreed to them. They agree by checking in.',
  )
  mustAgree!: boolean;

  @NonNullField(
    () => Boolean,
    "Whether the entry's place also counts for this player. It does not if only their partner has played.",
  )
  sharesPlace!: boolean;
}

@ObjectType('RoundResult', { description: 'What an entry did in one round.' })
export class RoundResultType {
  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  round!: number;

  @NonNullField(
    () => Boolean,
    'Whether the round was a deciding hand or a play-off, whose score is not summed.',
  )
  deciding!: boolean;

  @NonNullField(
    () => Int,
    'The prize points, hands won or stakes so far, and for a bye the average of the round. Where matches count, and in a deciding round, it is 1 for a win or a bye.',
  )
  score!: number;

  @NullableField(
    () => Int,
    'The number of the table at which the entry played. It is null for a bye, and for a score that only a correction gave.',
  )
  tableNumber!: number | null;

  @NullableField(
    () => ID,
    "The id by which the archive finds the round's hands, and the match once it is finished.",
  )
  matchId!: string | null;

  @NonNullField(() => Boolean, "Whether the entry's table has ended.")
  finished!: boolean;

  @NonNullField(() => Boolean, 'Whether the entry had no opponent.')
  bye!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the result was entered from a table with real cards, and so has no hands.',
  )
  entered!: boolean;

  @NonNullField(() => Boolean, 'Whether the organiser set the score; see `Tournament.corrections`.')
  corrected!: boolean;

  @NonNullField(
    () => Boolean,
    "Whether none of the entry's players has made a move of their own, so that it scores nothing.",
  )
  missed!: boolean;
}

@ObjectType('Entry', { description: 'A player, or a pair, in the standings. House bots have none.' })
export class EntryType {
  @NonNullField(() => Int, "The entry's number, counted from 1 in the order of entering.", 'number')
  entry!: number;

  @NullableField(
    () => Int,
    "The entry's place, counted from 1 and shared by equal entries. It is null before the entry has played, and once it was removed.",
  )
  place!: number | null;

  @NonNullField(() => Int, "The sum of the entry's scores in all rounds.")
  score!: number;

  @NullableField(
    () => Float,
    "Where the matches of pairs count, its opponents' wins, which order pairs with as many wins. " +
      'A bye counts as a virtual opponent, so there can be a half.',
  )
  tieBreak!: number | null;

  @NullableField(() => Int, 'The value of `tieBreak`, rounded up to a whole number.')
  opponentsScore!: number | null;

  @NonNullField(
    () => [EntrantType],
    "The entry's player, or the two of a pair. A player without a partner plays with a house bot, or with real cards a substitute.",
  )
  @ListLength(2)
  players!: EntrantType[];

  @NonNullField(() => [RoundResultType], 'The results of the rounds that the entry took part in, in order.')
  results!: RoundResultType[];
}

@ObjectType('Correction', { description: 'A score that the organiser has set or replaced.' })
export class CorrectionType {
  @NonNullField(() => Int, 'The number of the round, counted from 1.')
  round!: number;

  @NonNullField(() => Int, 'The number of the entry.')
  entry!: number;

  @NonNullField(() => Int, 'The score before the correction.')
  from!: number;

  @NonNullField(() => Int, 'The score after the correction.')
  to!: number;
}
