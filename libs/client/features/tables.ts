import {
  AgreeToSettingsDocument,
  ChangeSettingsDocument,
  ClearSeatDocument,
  CloseTableDocument,
  CreateTableDocument,
  type CreateTableMutationVariables,
  DeclineRematchDocument,
  JoinTableDocument,
  LeaveTableDocument,
  RematchDocument,
  SeatBotDocument,
  StartTableDocument,
  TableDocument,
  TableNamesDocument,
  type TableNamesQuery,
  TableSeatDrawDocument,
  type TableSeatDrawQuery,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { Accepted, BotLevel, TableSettingsInput, TableView } from '../graphql/types';

/** A private table needs its invite code until the player has a seat there. */
export interface InviteOptions {
  inviteCode?: string | null;
}

/** Pass the digest of the settings that the player was shown, and the request is refused if they have changed. */
interface ShownSettings {
  settingsDigest?: string;
}

export type TableNames = TableNamesQuery['table'];

/** Creates, finds, fills and closes tables. */
export class Tables {
  constructor(private readonly api: Api) {}

  view(id: string, invitation: InviteOptions = {}): Promise<TableView> {
    return this.api.query(TableDocument, { id, ...invitation });
  }

  /** Returns the names of the table and its players, which a view leaves out. */
  names(id: string, invitation: InviteOptions = {}): Promise<TableNames> {
    return this.api.query(TableNamesDocument, { id, ...invitation });
  }

  /** Returns the cards that decided the first dealer. They are available until the first trick is taken. */
  async seatDraw(
    id: string,
    invitation: InviteOptions = {},
  ): Promise<TableSeatDrawQuery['table']['seatDraw']> {
    return (await this.api.query(TableSeatDrawDocument, { id, ...invitation })).seatDraw;
  }

  create(input: Omit<CreateTableMutationVariables, 'key'> = {}): Promise<Accepted> {
    return this.api.command(CreateTableDocument, input);
  }

  join(tableId: string, input: InviteOptions & ShownSettings & { seat?: number } = {}): Promise<Accepted> {
    return this.api.command(JoinTableDocument, { tableId, ...input });
  }

  seatBot(tableId: string, input: { seat?: number; level?: BotLevel } = {}): Promise<Accepted> {
    return this.api.command(SeatBotDocument, { tableId, ...input });
  }

  clearSeat(tableId: string, seat: number): Promise<Accepted> {
    return this.api.command(ClearSeatDocument, { tableId, seat });
  }

  changeSettings(tableId: string, settings: TableSettingsInput): Promise<Accepted> {
    return this.api.command(ChangeSettingsDocument, { tableId, settings });
  }

  agree(tableId: string, settingsDigest: string): Promise<Accepted> {
    return this.api.command(AgreeToSettingsDocument, { tableId, settingsDigest });
  }

  start(tableId: string): Promise<Accepted> {
    return this.api.command(StartTableDocument, { tableId });
  }

  leave(tableId: string): Promise<Accepted> {
    return this.api.command(LeaveTableDocument, { tableId });
  }

  close(tableId: string): Promise<Accepted> {
    return this.api.command(CloseTableDocument, { tableId });
  }

  /** Asks for a rematch, or accepts one. The answer has the id of the new table. */
  rematch(tableId: string, shown: ShownSettings = {}): Promise<Accepted> {
    return this.api.mutate(RematchDocument, { tableId, ...shown });
  }

  /** `tableId` is the id of the rematch, or of the table whose match has ended. */
  declineRematch(tableId: string): Promise<Accepted> {
    return this.api.mutate(DeclineRematchDocument, { tableId });
  }

  /** Withdraws the player's own request for a rematch. It sends the same mutation as `declineRematch`. */
  withdrawRematch(tableId: string): Promise<Accepted> {
    return this.declineRematch(tableId);
  }
}
