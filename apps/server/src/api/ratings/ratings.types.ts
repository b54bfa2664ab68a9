import { PROVISIONAL_MATCHES, PROVISIONAL_OPPONENTS } from '@gaigel/read-models';
import { unlessRefused } from '@gaigel/refusal';
import { resolveTableRules } from '@gaigel/table';
import { ArgsType, Field, Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { checkedPage, connectionType, PageArgs } from '../../transport/graphql/paging';

@ObjectType({ isAbstract: true })
abstract class Estimate {
  @NonNullField(() => Int, 'The size of the table. Each size is rated apart.')
  players!: number;

  @NonNullField(
    () => Float,
    '`mu` less three times `sigma`: what the player very likely has at least. It starts at 0.',
  )
  rating!: number;

  @NonNullField(() => Float, "OpenSkill's estimate of the skill. It starts at 25.")
  mu!: number;

  @NonNullField(() => Float, 'The uncertainty of `mu`. It starts at 25/3.')
  sigma!: number;

  @NonNullField(() => Int, 'The number of rated matches on which the rating rests.')
  matches!: number;

  @NonNullField(
    () => Int,
    'The number of rated matches that ended in first place, without those in which a stand-in played most of the cards.',
  )
  wins!: number;

  @NonNullField(
    () => Boolean,
    `Whether the rating rests on fewer than ${PROVISIONAL_MATCHES} matches, or on too few opponents.`,
  )
  provisional!: boolean;

  @NonNullField(
    () => Int,
    `The number of new opponents that the rating needs to be established. It takes ${PROVISIONAL_OPPONENTS} in all, and one more at a table of six.`,
  )
  opponentsMissing!: number;
}

@ObjectType('Rating', { description: "A player's current rating at one table size." })
export class RatingType extends Estimate {
  @NonNullField(() => DateTime, 'The time at which the last rated match ended.')
  lastMatchAt!: Date;
}

@ObjectType('RatingChange', { description: "A player's rating right after a match." })
class RatingChangeType extends Estimate {
  @NonNullField(() => ID, "The match's id.")
  matchId!: string;

  @NonNullField(() => DateTime, 'The time at which the match ended.')
  endedAt!: Date;

  @NonNullField(
    () => Int,
    "The place of the player's side, counted from 1. Two of three players can share a place.",
  )
  place!: number;

  @NonNullField(() => Float, 'What the match added to `rating`.')
  change!: number;

  @NonNullField(
    () => Float,
    'How much the match counted, from 0 to 1. Each earlier match against the same opponent within 24 hours ' +
      'halves it. It is 0 for a gain in a match in which a stand-in played most of the cards.',
  )
  weight!: number;
}

@ObjectType('LeaderboardEntry', { description: "A player's line on a leaderboard." })
export class LeaderboardEntryType extends RatingType {
  @NonNullField(
    () => Int,
    'The rank, counted from 1 along the pages that were read. Equal ratings share a rank, as in 1, 1, 3.',
  )
  rank!: number;

  @NonNullField(() => ID, 'The id of the rated player.')
  playerId!: string;
}

export const RatingChangeConnection = connectionType('RatingChange', RatingChangeType);
export const LeaderboardConnection = connectionType('Leaderboard', LeaderboardEntryType);

@ArgsType()
class SizedPageArgs extends PageArgs {
  @Field(() => Int, { defaultValue: 4, description: 'The size of the table.' })
  players!: number;
}

@ArgsType()
export class RatingHistoryArgs extends SizedPageArgs {
  @NullableField(() => DateTime, 'Lists only matches that ended at this time or later.')
  from?: Date | null;

  @NullableField(() => DateTime, 'Lists only matches that ended before this time.')
  until?: Date | null;
}

@ArgsType()
export class LeaderboardArgs extends SizedPageArgs {
  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Whether to list bot accounts instead of people.',
  })
  bots!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether provisional ratings are listed too.' })
  withProvisional!: boolean;
}

export function checkedSizedPage(args: SizedPageArgs): ReturnType<typeof checkedPage> {
  unlessRefused(resolveTableRules({ players: args.players }));
  return checkedPage(args);
}
