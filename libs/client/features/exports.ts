import { errorFromResponse, GaigelError, type ResponseErrors } from '../common/errors';
import { siteUrlOf } from '../transport/address';
import type { Connection } from '../transport/connection';
import type { FinishedMatch } from '../graphql/types';
import type { HandSearch } from './archive';

export type ExportFormat = 'jsonl' | 'csv' | 'parquet';

export type ExportRows = 'hands' | 'moves' | 'seats' | 'matches';

export interface ExportOptions {
  /** The default is `hands`. */
  rows?: ExportRows;
  /** This applies only to CSV. `semicolon` also gives decimal commas and a byte order mark, as a German Excel needs. */
  separator?: 'comma' | 'semicolon';
}

export interface ExportSearch extends Pick<HandSearch, 'playerId' | 'matchId' | 'filter'> {
  /** This filter applies only when `rows` is `matches`. */
  outcome?: FinishedMatch['outcome'];
}

/** Downloads the hands of a search, or their moves, seats or matches, oldest first, and a tournament's standings. */
export class Exports {
  constructor(
    private readonly connection: Connection,
    private readonly socketUrl: string,
  ) {}

  /** The link holds no token, so it gives public hands only. A browser streams the file to disk, whatever its size. */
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

  /** Returns the link to a tournament's standings as CSV. */
  standingsLink(tournamentId: string, { separator }: Pick<ExportOptions, 'separator'> = {}): string {
    const query = separator ? `?separator=${separator}` : '';
    return `${siteUrlOf(this.socketUrl)}/export/tournaments/${encodeURIComponent(tournamentId)}${query}`;
  }

  /** Returns the link to a season's standings as CSV. It is as private as the club's own link. */
  seasonLink(clubId: string, seasonId: string, { separator }: Pick<ExportOptions, 'separator'> = {}): string {
    const path = `clubs/${encodeURIComponent(clubId)}/seasons/${encodeURIComponent(seasonId)}`;
    return `${siteUrlOf(this.socketUrl)}/export/${path}${separator ? `?separator=${separator}` : ''}`;
  }

  /** Downloads an export into memory, including the caller's private hands. A failed download is not retried. */
  async file(search: ExportSearch, format: ExportFormat, options: ExportOptions = {}): Promise<Blob> {
    const { token } = this.connection;
    try {
      const headers: Record<string, string> = token === null ? {} : { Authorization: `Bearer ${token}` };
      const response = await fetch(this.link(search, format, options), { headers });
      if (response.ok) return await response.blob();
      throw errorFromResponse(((await response.json()) as { errors?: ResponseErrors }).errors);
    } catch (error) {
      if (error instanceof GaigelError) throw error;
      throw new GaigelError('NO_CONNECTION', 'The download failed or broke off.');
    }
  }
}
