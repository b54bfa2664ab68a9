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

  @NonNullField(() => Int, 'The rated matches behind it.')
  matches!: number;

  @NonNullField(
    () => Int,
    'Those of them that ended in first place, unless a stand-in played most of the cards.',
  )
  wins!: number;

  @NonNullField(
    () => Boolean,
    `Whether fewer than ${PROVISIONAL_MATCHES} matches are behind it, or opponents are missing.`,
  )
  provisional!: boolean;

  @NonNullField(
    () => Int,
    `How many new opponents it needs to be established: ${PROVISIONAL_OPPONENTS} in all, and one more at a table of six.`,
  )
  opponentsMissing!: number;
}

@ObjectType('Rating', { description: "A player's current rating at one table size." })
export class RatingType extends Estimate {
  @NonNullField(() => DateTime, 'When the last of its matches ended.')
  lastMatchAt!: Date;
}

@ObjectType('RatingChange', { description: "A player's rating right after a match." })
class RatingChangeType extends Estimate {
  @NonNullField(() => ID, 'The match.')
  matchId!: string;

  @NonNullField(() => DateTime, 'When it ended.')
  endedAt!: Date;

  @NonNullField(() => Int, "That of the player's side, from 1. Two of three players can share a place.")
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
  @NonNullField(() => Int, 'From 1, counted along the pages read. Equal ratings share a rank, as in 1, 1, 3.')
  rank!: number;

  @NonNullField(() => ID, 'Whose rating it is.')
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
  @NullableField(() => DateTime, 'Only matches that ended at this time or later.')
  from?: Date | null;

  @NullableField(() => DateTime, 'Only matches that ended before this time.')
  until?: Date | null;
}

@ArgsType()
export class LeaderboardArgs extends SizedPageArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Bot accounts in place of people.' })
  bots!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether provisional ratings are listed too.' })
  withProvisional!: boolean;
}

export function checkedSizedPage(args: SizedPageArgs): ReturnType<typeof checkedPage> {
  unlessRefused(resolveTableRules({ players: args.players }));
  return checkedPage(args);
}
