import { Live } from '../transport/live';
import { PresenceUpdatesDocument } from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { TablePresence } from '../graphql/types';
import type { InviteOptions } from './tables';

/** A player counts as connected to a table while a client of theirs follows it. */
export class Presence {
  constructor(private readonly api: Api) {}

  follow(tableId: string, { inviteCode }: InviteOptions = {}): Promise<Live<TablePresence>> {
    return new Live<TablePresence>((receive, signal) =>
      this.api.subscribe(PresenceUpdatesDocument, {
        variables: () => ({ tableId, inviteCode }),
        receive,
        signal,
      }),
    ).opened(this.api);
  }
}
