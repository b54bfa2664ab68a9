import { GaigelError } from '../common/errors';
import { siteUrlOf } from '../transport/address';
import type { Connection } from '../transport/connection';
import { failureOfErrors, type ReportedErrors } from '../transport/reported-errors';
import type { FinishedMatch } from '../graphql/types';
import type { HandSearch } from './archive';

export type ExportFormat = 'jsonl' | 'csv' | 'parquet';

export type ExportRows = 'hands' | 'moves' | 'seats' | 'matches';

export interface ExportOptions {
  /** By default `hands`. */
  rows?: ExportRows;
  /** For CSV alone. `semicolon` also gives decimal commas and a byte order mark, as a German Excel needs. */
  separator?: 'comma' | 'semicolon';
}

export interface ExportSearch extends Pick<HandSearch, 'playerId' | 'matchId' | 'filter'> {
  /** For the rows `matches` alone. */
  outcome?: FinishedMatch['outcome'];
}

/** Files to download: the hands of a search or their moves, seats or matches, oldest first, and a tournament's standings. */
export class Exports {
  constructor(
    private readonly connection: Connection,
    private readonly socketUrl: string,
  ) {}

  /** It holds no token, so it gives public hands only. A browser streams it to disk, whatever its size. */
  link(
    { playerId, matchId, filter, outcome }: ExportSearch,
    format: ExportFormat,
    { rows, separator }: ExportOptions = {},
  ): string {
    const { partnerId, opponentId, tournamentId: tournament, options, ...plain } = filter ?? {};
    const named = { player: playerId, partner: partnerId, opponent: opponentId, match: matchId, tournament };
    const given = Object.entries({
      ...named,
      ...options,
      ...plain,
      outcome,
      format,
      rows,
      separator,
    }).flatMap(([name, value]) =>
      value === undefined || value === null ? [] : [[name, String(value)] as [string, string]],
    );
    return `${siteUrlOf(this.socketUrl)}/export/hands?${new URLSearchParams(given).toString()}`;
  }

  /** A tournament's standings as CSV. */
  standingsLink(tournamentId: string, { separator }: Pick<ExportOptions, 'separator'> = {}): string {
    const query = separator ? `?separator=${separator}` : '';
    return `${siteUrlOf(this.socketUrl)}/export/tournaments/${encodeURIComponent(tournamentId)}${query}`;
  }

  /** With the caller's private hands, and held in memory. It is not retried. */
  async file(search: ExportSearch, format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    const { token } = this.connection;
    try {
      const headers: Record<string, string> = token === null ? {} : { Authorization: `Bearer ${token}` };
      const response = await fetch(this.link(search, format, options), { headers });
      if (response.ok) return await response.blob();
      throw failureOfErrors(((await response.json()) as { errors?: ReportedErrors }).errors);
    } catch (error) {
      if (error instanceof GaigelError) throw error;
      throw new GaigelError('NO_CONNECTION', 'The download failed or broke off.');
    }
  }
}
