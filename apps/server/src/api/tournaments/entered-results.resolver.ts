import type { Session } from '@gaigel/accounts';
import { unlessRefused } from '@gaigel/refusal';
import { type RoundTableView, tableOfSlip, type TournamentView, viewTournament } from '@gaigel/tournaments';
import { Args, ArgsType, Field, ID, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { Caller, ViewerId } from '../../transport/graphql/caller';
import { NonNullField } from '../../transport/graphql/fields';
import { RoundArgs } from './organising.resolver';
import { TournamentTable } from './round.types';
import { TournamentService } from './tournament.service';
import { TournamentResult } from './tournament.types';

const SCORES = "The scores in the order of the table's `sides`, in the round's `unit`.";
const CUT_SHORT = {
  defaultValue: false,
  description: 'Whether the table stopped early, so that its scores may come from fewer hands.',
};

@ArgsType()
class RecordResultArgs extends RoundArgs {
  @NonNullField(() => Int, 'The number of the table, from 1.') tableNumber!: number;
  @NonNullField(() => [Int], SCORES) scores!: number[];
  @Field(() => Boolean, CUT_SHORT) cutShort!: boolean;
}

@ArgsType()
class SlipArgs {
  @NonNullField(() => ID, "The tournament's id.") tournamentId!: string;
  @NonNullField(() => String, "The code on the table's slip. Case, spaces and hyphens do not matter.")
  code!: string;
}

@ArgsType()
class SendResultArgs extends SlipArgs {
  @NonNullField(() => [Int], SCORES) scores!: number[];
  @Field(() => Boolean, CUT_SHORT) cutShort!: boolean;
}

@Resolver()
export class EnteredResultsResolver {
  constructor(private readonly service: TournamentService) {}

  @Mutation(() => TournamentResult, {
    description:
      "As organiser of a tournament with real cards, enter a table's result, or confirm the one that it has sent. " +
      'A result that the format cannot give is refused. Until the tournament closes a result can be replaced, which shows in `corrections`.',
  })
  recordResult(@Caller() actor: Session, @Args() args: RecordResultArgs): Promise<TournamentView> {
    const { round, tableNumber: table, scores, cutShort } = args;
    return this.service.submit(actor, args, { type: 'recordResult', round, table, scores, cutShort });
  }

  @Query(() => TournamentTable, {
    description: 'The table whose score slip has this code. An unknown code fails with `INVALID_INPUT`.',
  })
  async tableOfSlip(@Args() { tournamentId, code }: SlipArgs): Promise<RoundTableView> {
    const tournament = await this.service.find(tournamentId);
    const number = unlessRefused(tableOfSlip(tournament, code));
    return viewTournament(tournament, null).currentRound!.tables[number - 1]!;
  }

  @Mutation(() => TournamentResult, {
    description:
      "Send a table's result for the organiser to confirm. It needs no token, only the code on the slip, and is safe to repeat.",
  })
  async sendResult(
    @ViewerId() viewerId: string | null,
    @Args() args: SendResultArgs,
  ): Promise<TournamentView> {
    const { tournamentId, code, scores, cutShort } = args;
    return viewTournament(await this.service.sendResult(tournamentId, code, { scores, cutShort }), viewerId);
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser of a tournament with real cards, draw a deciding hand among the entries that share a place, ' +
      'after the last round. Enter its result as 1 for the winner and 0 for the others.',
  })
  settleTies(
    @Caller() actor: Session,
    @Args() args: RoundArgs,
    @Args('places', { type: () => [Int], description: 'The shared places. Each gets tables of its own.' })
    places: number[],
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'settleTies', round: args.round, places });
  }
}
