import type { Session } from '@gaigel/accounts';
import type { TournamentView } from '@gaigel/tournaments';
import { Args, ArgsType, Field, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NullableField } from '../../transport/graphql/fields';
import { TournamentCommandArgs, TournamentService } from './tournament.service';
import { TournamentResult } from './tournament.types';

const SEEN_SETTINGS =
  'The `settingsVersion` that the player was shown. If the settings have changed since, the request is refused.';

@ArgsType()
class PlayerArgs extends TournamentCommandArgs {
  @NullableField(
    () => ID,
    "The player's id. The default is the caller, and only the organiser may name somebody else.",
  )
  playerId?: string | null;
}

@ArgsType()
class CheckInArgs extends PlayerArgs {
  @NullableField(() => Int, SEEN_SETTINGS)
  settingsVersion?: number | null;
}

@ArgsType()
class EnterTournamentArgs extends TournamentCommandArgs {
  @NullableField(() => String, 'The invite code, which a tournament by invitation requires.')
  inviteCode?: string | null;

  @NullableField(
    () => Int,
    'In a Kreuzgaigel, the number of an entry that lacks a partner. By default, a new entry is made.',
  )
  partnerOf?: number | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether to check in too.' })
  checkIn!: boolean;

  @NullableField(() => Int, SEEN_SETTINGS)
  settingsVersion?: number | null;
}

@Resolver()
export class EnteringResolver {
  constructor(private readonly service: TournamentService) {}

  @Mutation(() => TournamentResult, {
    description:
      'Enter, until the last round is drawn, or come back after withdrawing. ' +
      'With `partnerOf`, a player who has not played can also change pairs.',
  })
  enterTournament(@Caller() actor: Session, @Args() args: EnterTournamentArgs): Promise<TournamentView> {
    const { inviteCode = null, partnerOf = null, checkIn } = args;
    const settingsVersion = args.settingsVersion ?? undefined;
    return this.service.submit(actor, args, {
      type: 'enter',
      inviteCode,
      partnerOf,
      checkIn,
      settingsVersion,
    });
  }

  @Mutation(() => TournamentResult, {
    description:
      "Say that a player is here, to be drawn from the next round on. A player's own check-in also agrees " +
      'to settings that have changed.',
  })
  checkIn(@Caller() actor: Session, @Args() args: CheckInArgs): Promise<TournamentView> {
    const playerId = args.playerId ?? actor.playerId;
    const settingsVersion = args.settingsVersion ?? undefined;
    return this.service.submit(actor, args, { type: 'checkIn', playerId, settingsVersion });
  }

  @Mutation(() => TournamentResult, {
    description:
      'Take a check-in back, online until the last round is drawn. The player stays entered, and keeps a seat that they have.',
  })
  checkOut(@Caller() actor: Session, @Args() args: PlayerArgs): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'checkOut', playerId: args.playerId ?? actor.playerId });
  }

  @Mutation(() => TournamentResult, {
    description: 'Leave, and keep the score so far. At a running table a house bot gets the seat.',
  })
  withdrawFromTournament(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'withdraw' });
  }
}
