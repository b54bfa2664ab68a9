import type { Session } from '@gaigel/accounts';
import { TableCommands, type TableOutcome } from '@gaigel/play';
import { CLOSED_STREAM_MEMORY_MS, MAX_KEY_LENGTH } from '@gaigel/streams';
import type { TableCommand } from '@gaigel/table';
import { Injectable } from '@nestjs/common';
import { ArgsType, ID } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { RequestWatch } from '../../transport/graphql/request-watch';
import type { Accepted } from './table.types';

export const KEY_MEANING =
  `Makes a retry safe: under the same key the request is carried out once, and answered as at first, until ` +
  `${CLOSED_STREAM_MEMORY_MS / 60_000} minutes after the table closes. Take a new random one, of up to ${MAX_KEY_LENGTH} ` +
  `characters, for each request.`;

export const SETTINGS_DIGEST_MEANING =
  'The `settingsDigest` of the settings that the player was shown. If they no longer hold, this fails with the reason `SETTINGS_CHANGED`.';

@ArgsType()
export class CommandArgs {
  @NonNullField(() => ID, "The table's id.")
  tableId!: string;

  @NullableField(() => String, KEY_MEANING)
  key?: string | null;
}

export function acceptedOf({ table, cursor }: TableOutcome, { playerId }: Session): Accepted {
  return { tableId: table.id, cursor, state: table, playerId };
}

/** Submits a player's command to a table on behalf of the resolvers. */
@Injectable()
export class TableService {
  constructor(
    private readonly commands: TableCommands,
    private readonly watch: RequestWatch,
  ) {}

  async submit(actor: Session, { tableId, key }: CommandArgs, command: TableCommand): Promise<Accepted> {
    const execute = (): Promise<TableOutcome> =>
      this.commands.execute({ actor, key: key ?? null }, tableId, command);
    // A signal is not timed, because the metrics must not reveal that one was sent.
    const outcome = await (command.type === 'signal' ? execute() : this.watch.timed(command.type, execute));
    return acceptedOf(outcome, actor);
  }
}
