import type { Cooldown, Ticket, Withdrawal } from '@gaigel/lobby';
import type { Access } from '@gaigel/players';
import { type Actor, memberIds } from '@gaigel/table';
import type { TableDirectory } from '../tables/table-directory';
import type { AbortLog } from './abort-log';

interface AccessLookup {
  of(playerId: string): Access;
  onChange(listener: (playerId: string) => void): () => void;
}

/** Tells from the streams that this node holds whether a player may still be seated by quick play. */
export class Eligibility {
  constructor(
    private readonly directory: TableDirectory,
    private readonly access: AccessLookup,
    private readonly aborts: AbortLog,
  ) {}

  /**
   * Returns what a new ticket records, so that any node can later tell what has changed. Bot accounts record
   * no tables, since they may play at many.
   */
  stampFor({ playerId, isBot }: Actor): Pick<Ticket, 'generation' | 'knownIds'> {
    return {
      generation: this.access.of(playerId).generation,
      ...(!isBot && { knownIds: this.tableAndMatchIdsOf(playerId) }),
    };
  }

  cooldownOf(playerId: string): Cooldown | null {
    return this.aborts.cooldownOf(playerId);
  }

  readonly withdrawalOf = ({ playerId, generation = Infinity, knownIds }: Ticket): Withdrawal | null => {
    const access = this.access.of(playerId);
    if (access.status !== 'active' || access.generation > generation) return 'signedOut';
    if (knownIds && this.tableAndMatchIdsOf(playerId).some((id) => !knownIds.includes(id)))
      return 'otherTable';
    return this.cooldownOf(playerId) ? 'cooldown' : null;
  };

  /** Calls the listener with each player for whom `withdrawalOf` may have changed. */
  onChange(listener: (playerId: string) => void): () => void {
    const stops = [
      this.access.onChange(listener),
      this.aborts.onAbort(listener),
      this.directory.onChangeBesidesPlay((_, table) => {
        if (table) for (const playerId of memberIds(table)) listener(playerId);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }

  private tableAndMatchIdsOf(playerId: string): string[] {
    return this.directory
      .runningTablesOf(playerId)
      .flatMap(({ id, matchId }) => (matchId ? [id, matchId] : id));
  }
}
