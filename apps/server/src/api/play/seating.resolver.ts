import { MAX_TEXT_LENGTH, type Session } from '@gaigel/accounts';
import { type BotLevel, DEFAULT_BOT_LEVEL } from '@gaigel/bots';
import { TableCommands, type TableOutcome } from '@gaigel/play';
import type { Occupant } from '@gaigel/table';
import { Args, ArgsType, Field, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { Play } from '../../transport/graphql/field-limits';
import { NullableField } from '../../transport/graphql/fields';
import { TypedTexts } from '../players/typed-texts';
import { INVITE_CODE_ARG } from './table.resolver';
import { acceptedOf, CommandArgs, KEY_MEANING, SETTINGS_DIGEST_MEANING, TableService } from './table.service';
import { type Accepted, TableResult } from './table.types';
import { BotLevelEnum } from './tables/seat.types';
import { settingsOf, TableSettingsInput } from './tables/settings.types';

const FREE_SEAT_ARG = {
  type: () => Int,
  nullable: true,
  description: 'The seat to take. The default is the first free one.',
};

@ArgsType()
class CreateTableArgs {
  @NullableField(
    () => TableSettingsInput,
    "The table's settings. The default is a public table for four under `standard`.",
  )
  settings?: TableSettingsInput | null;

  @NullableField(
    () => String,
    `The name that the lobby shows, in up to ${MAX_TEXT_LENGTH.tableName} characters.`,
  )
  name?: string | null;

  @Field(() => Boolean, {
    defaultValue: true,
    description: 'Whether the host takes seat 0, or only watches.',
  })
  sit!: boolean;

  @NullableField(() => String, KEY_MEANING)
  key?: string | null;
}

@Resolver()
export class SeatingResolver {
  constructor(
    private readonly service: TableService,
    private readonly commands: TableCommands,
    private readonly typedTexts: TypedTexts,
  ) {}

  @Mutation(() => TableResult, { description: 'Make a table, and be its host.' })
  async createTable(@Caller() actor: Session, @Args() args: CreateTableArgs): Promise<Accepted> {
    const { playerId, isBot } = actor;
    const request = { actor, key: args.key ?? null };
    const settings = settingsOf(args.settings);
    const occupants: Occupant[] = args.sit ? [{ kind: 'player', playerId, isBot }] : [];
    const create = (nameRef: string | null): Promise<TableOutcome> =>
      this.commands.create(request, { hostId: playerId, settings, occupants, nameRef });

    const name = args.name?.trim();
    return acceptedOf(
      await (name ? this.typedTexts.withRef(request, 'tableName', name, create) : create(null)),
      actor,
    );
  }

  @Mutation(() => TableResult, { description: 'Take a seat, or move to another, before the start.' })
  @Play()
  joinTable(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('seat', FREE_SEAT_ARG) seat?: number | null,
    @Args('inviteCode', INVITE_CODE_ARG) inviteCode?: string | null,
    @Args('settingsDigest', { type: () => String, nullable: true, description: SETTINGS_DIGEST_MEANING })
    settingsDigest?: string | null,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, {
      type: 'join',
      seat: seat ?? null,
      inviteCode: inviteCode ?? null,
      settingsDigest: settingsDigest ?? undefined,
    });
  }

  @Mutation(() => TableResult, {
    description: 'As a seated player, agree to settings that have changed since you sat down.',
  })
  agreeToSettings(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('settingsDigest', { description: SETTINGS_DIGEST_MEANING }) settingsDigest: string,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'agree', settingsDigest });
  }

  @Mutation(() => TableResult, {
    description:
      'Leave for good. In a running match, `Table.leavingAborts` and `TableSettings.onLeave` say what follows.',
  })
  leaveTable(@Caller() actor: Session, @Args() args: CommandArgs): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'leave' });
  }

  @Mutation(() => TableResult, { description: 'As host, seat a house bot before the start.' })
  seatBot(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('level', {
      type: () => BotLevelEnum,
      defaultValue: DEFAULT_BOT_LEVEL,
      description: 'How well the bot plays.',
    })
    level: BotLevel,
    @Args('seat', FREE_SEAT_ARG) seat?: number | null,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'seatBot', seat: seat ?? null, level });
  }

  @Mutation(() => TableResult, {
    description: 'As host, remove a bot or a player before the start. The player cannot come back.',
  })
  clearSeat(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('seat', { type: () => Int, description: 'The seat to empty.' }) seat: number,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'clearSeat', seat });
  }

  @Mutation(() => TableResult, {
    description: 'As host, replace the settings before the start. The other players must then agree to them.',
  })
  changeSettings(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('settings', {
      description: 'The complete new settings. Any that are left out go back to their defaults.',
    })
    input: TableSettingsInput,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'changeSettings', settings: settingsOf(input) });
  }

  @Mutation(() => TableResult, {
    description:
      'As host, start the match once every seat is taken and every player has agreed to the settings.',
  })
  @Play()
  startTable(@Caller() actor: Session, @Args() args: CommandArgs): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'start' });
  }

  @Mutation(() => TableResult, {
    description:
      'As host, close the table. An unfinished match ends as `aborted`; a running rated one cannot be closed.',
  })
  closeTable(@Caller() actor: Session, @Args() args: CommandArgs): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'close' });
  }
}
