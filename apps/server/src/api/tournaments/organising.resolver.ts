import { MAX_TEXT_LENGTH, type Session } from '@gaigel/accounts';
import { TournamentCommands } from '@gaigel/play';
import { type Tournament, type TournamentView, viewTournament } from '@gaigel/tournaments';
import { Args, ArgsType, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { TypedTexts } from '../players/typed-texts';
import { TournamentSettingsInput, tournamentSettingsOf } from './settings.types';
import { TOURNAMENT_KEY_MEANING, TournamentCommandArgs, TournamentService } from './tournament.service';
import { TournamentResult } from './tournament.types';

@ArgsType()
class CreateTournamentArgs {
  @NullableField(
    () => TournamentSettingsInput,
    "The tournament's settings. The default is a public Preisgaigel of three rounds of ten hands.",
  )
  settings?: TournamentSettingsInput | null;

  @NullableField(
    () => String,
    `The tournament's name, in up to ${MAX_TEXT_LENGTH.tournamentName} characters.`,
  )
  name?: string | null;

  @NullableField(() => String, TOURNAMENT_KEY_MEANING)
  key?: string | null;
}

@ArgsType()
export class RoundArgs extends TournamentCommandArgs {
  @NonNullField(() => Int, 'The number of the round, from 1.')
  round!: number;
}

@Resolver()
export class OrganisingResolver {
  constructor(
    private readonly service: TournamentService,
    private readonly commands: TournamentCommands,
    private readonly typedTexts: TypedTexts,
  ) {}

  @Mutation(() => TournamentResult, {
    description: 'Make a tournament, and be its organiser, who may also enter.',
  })
  async createTournament(
    @Caller() actor: Session,
    @Args() args: CreateTournamentArgs,
  ): Promise<TournamentView> {
    const request = { actor, key: args.key ?? null };
    const settings = tournamentSettingsOf(args.settings);
    const create = (nameRef: string | null): Promise<Tournament> =>
      this.commands.create(request, { settings, nameRef });
    const name = args.name?.trim();
    const made = name ? this.typedTexts.withRef(request, 'tournamentName', name, create) : create(null);
    return viewTournament(await made, actor.playerId);
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, replace the settings. After the start only `rounds`, `clockSeconds`, `nextRound` and `access` ' +
      'may differ, and they hold from the next round on. Players must agree to what bears on their play, by checking in again.',
  })
  changeTournamentSettings(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('settings', {
      description: 'The complete new settings. Any that are left out go back to their defaults.',
    })
    input: TournamentSettingsInput,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, {
      type: 'changeSettings',
      settings: tournamentSettingsOf(input),
    });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, draw the next round from those who have checked in. Round 1 starts the tournament. ' +
      'If the end is `upcoming`, it ends the tournament.',
  })
  startRound(@Caller() actor: Session, @Args() args: RoundArgs): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'startRound', round: args.round });
  }

  @Mutation(() => TournamentResult, {
    description: 'As organiser, stop every table and clock, or let them go on.',
  })
  pauseTournament(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('paused', { defaultValue: true, description: 'Pass false to resume the tournament.' })
    paused: boolean,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'pause', paused });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, remove a player for good. They lose their place, and a house bot gets their seat.',
  })
  removeFromTournament(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('playerId', { type: () => ID, description: "The player's id." }) playerId: string,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'remove', playerId });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, end a table now. Its finished hands count; in a Kreuzgaigel the pair that is ahead wins.',
  })
  closeTournamentTable(
    @Caller() actor: Session,
    @Args() args: RoundArgs,
    @Args('tableNumber', { type: () => Int, description: 'The number of the table, from 1.' }) table: number,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'callOffTable', round: args.round, table });
  }

  @Mutation(() => TournamentResult, {
    description: 'As organiser, end the tournament and its tables without a result.',
  })
  cancelTournament(@Caller() actor: Session, @Args() args: TournamentCommandArgs): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'cancel' });
  }
}
