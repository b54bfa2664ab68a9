import type { Session } from '@gaigel/accounts';
import type { TournamentView } from '@gaigel/tournament';
import { Args, ArgsType, Field, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../graphql/caller';
import { Maybe } from '../graphql/fields';
import { TournamentCommandArgs, TournamentDesk } from './tournament-desk';
import { TournamentResult } from './tournament.types';

@ArgsType()
class EnterTournamentArgs extends TournamentCommandArgs {
  @Maybe(() => String, 'Needed for a tournament by invitation.')
  inviteCode?: string | null;

  @Maybe(() => Int, 'In a Kreuzgaigel, the number of an entry that lacks a partner. By default a new entry.')
  partnerOf?: number | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether to check in too.' })
  checkIn!: boolean;
}

@Resolver()
export class EnteringResolver {
  constructor(private readonly desk: TournamentDesk) {}

  @Mutation(() => TournamentResult, {
    description:
      'Enter, until the last round is drawn, or come back after withdrawing. ' +
      'With `partnerOf`, a player who has not played can also change pairs.',
  })
  enterTournament(@Caller() actor: Session, @Args() args: EnterTournamentArgs): Promise<TournamentView> {
    const { inviteCode = null, partnerOf = null, checkIn } = args;
    return this.desk.submit(actor, args, { type: 'enter', inviteCode, partnerOf, checkIn });
  }

  @Mutation(() => TournamentResult, {
    description: 'Say that a player is here, to be drawn from the next round on.',
  })
  checkIn(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('playerId', {
      type: () => ID,
      nullable: true,
      description: 'By default the caller. The organiser may name anybody.',
    })
    playerId?: string | null,
  ): Promise<TournamentView> {
    return this.desk.submit(actor, args, { type: 'checkIn', playerId: playerId ?? actor.playerId });
  }

  @Mutation(() => TournamentResult, {
    description: 'Leave, and keep the score so far. At a running table a house bot gets the seat.',
  })
  withdrawFromTournament(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
  ): Promise<TournamentView> {
    return this.desk.submit(actor, args, { type: 'withdraw' });
  }
}
