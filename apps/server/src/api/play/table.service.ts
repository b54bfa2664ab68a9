import type { Session } from '@gaigel/accounts';
import { TableCommands, type TableOutcome } from '@gaigel/play';
import type { TableCommand } from '@gaigel/table';
import { Injectable } from '@nestjs/common';
import { RequestWatch } from '../../transport/graphql/request-watch';
import type { CommandArgs } from './command.args';
import type { Accepted } from './table.types';

export function acceptedOf({ table, cursor }: TableOutcome, { playerId }: Session): Accepted {
  return { tableId: table.id, cursor, state: table, playerId };
}

/** Where the resolvers hand in a player's command for a table. */
@Injectable()
export class TableService {
  constructor(
    private readonly commands: TableCommands,
    private readonly watch: RequestWatch,
  ) {}

  async submit(actor: Session, { tableId, key }: CommandArgs, command: TableCommand): Promise<Accepted> {
    const outcome = await this.watch.timed(command.type, () =>
      this.commands.execute({ actor, key: key ?? null }, tableId, command),
    );
    return acceptedOf(outcome, actor);
  }
}
