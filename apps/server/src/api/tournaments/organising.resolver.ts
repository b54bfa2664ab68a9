import { MAX_TEXT_LENGTH, type Session, Texts } from '@gaigel/accounts';
import { TournamentCommands } from '@gaigel/play';
import {
  entrantOf,
  entryOfPlayer,
  MAX_TIMER_MINUTES,
  type Tournament,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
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
    private readonly texts: Texts,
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
      'As organiser, replace the settings. After the start only `rounds`, `playOff`, `clockSeconds`, `nextRound` and `access` ' +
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
  async removeFromTournament(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('playerId', { type: () => ID, description: "The player's id." }) playerId: string,
  ): Promise<TournamentView> {
    const { nameRef, memberId } = entrantOf(await this.service.find(args.tournamentId), playerId) ?? {};
    const view = await this.service.submit(actor, args, { type: 'remove', playerId });
    // Nothing lists somebody who was removed before they played, so nobody could erase their name later.
    if (nameRef !== undefined && memberId === undefined && !entryOfPlayer(view.standings, playerId))
      await this.texts.erase(nameRef);
    return view;
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, end a table now. Its finished hands count; in a Kreuzgaigel the pair that is ahead wins. A table with real cards ends without a score.',
  })
  closeTournamentTable(
    @Caller() actor: Session,
    @Args() args: RoundArgs,
    @Args('tableNumber', { type: () => Int, description: 'The number of the table, from 1.' }) table: number,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'callOffTable', round: args.round, table });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, start a timer for the running round, which the wall display shows. It stops no table.',
  })
  setRoundTimer(
    @Caller() actor: Session,
    @Args() args: TournamentCommandArgs,
    @Args('minutes', {
      type: () => Int,
      nullable: true,
      description: `The minutes from now, from 1 to ${MAX_TIMER_MINUTES}. Without them, the timer is cleared.`,
    })
    minutes?: number | null,
  ): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'setTimer', minutes: minutes ?? null });
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser of a tournament with real cards, end it between rounds with the standings as they are, whatever is `upcoming`.',
  })
  finishTournament(@Caller() actor: Session, @Args() args: TournamentCommandArgs): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'finish' });
  }

  @Mutation(() => TournamentResult, {
    description: 'As organiser, end the tournament and its tables without a result.',
  })
  cancelTournament(@Caller() actor: Session, @Args() args: TournamentCommandArgs): Promise<TournamentView> {
    return this.service.submit(actor, args, { type: 'cancel' });
  }
}
