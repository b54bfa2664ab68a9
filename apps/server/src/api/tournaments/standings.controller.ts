import { Players } from '@gaigel/accounts';
import { accountOf, type EntryView, hasPairs, hasTieBreak, type TournamentView } from '@gaigel/tournaments';
import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Core } from '../../core/core.module';
import { Reader } from '../../transport/reading/reader';
import { type CsvCell, csvOf } from '../exports/csv';
import { failDownload, sendCsv, startDownload } from '../exports/download';
import { parseSeparator, queryOf } from '../exports/parameters';
import { EntrantNames } from './entrant-names';
import type { TournamentReads } from './reads';
import { TournamentFinder } from './tournament-finder';

const LINES_AT_ONCE = 50;

@Controller()
export class StandingsController {
  constructor(
    private readonly finder: TournamentFinder,
    private readonly players: Players,
    private readonly names: EntrantNames,
    private readonly reader: Reader,
    private readonly core: Core,
  ) {}

  @Get('export/tournaments/:id')
  async standings(
    @Param('id') id: string,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    try {
      const { task } = startDownload(request);
      const separator = parseSeparator(queryOf(request.url));
      const tournament = await this.finder.view(this.reader.servicesFor(task) as TournamentReads, id, null);
      const lines: Record<string, CsvCell>[] = [];
      for (let from = 0; from < tournament.standings.length; from += LINES_AT_ONCE) {
        await task.pause();
        const entries = tournament.standings.slice(from, from + LINES_AT_ONCE);
        lines.push(...(await Promise.all(entries.map((entry) => this.cellsOf(tournament, entry)))));
      }
      await task.turn();
      const header = Object.keys(await this.cellsOf(tournament));
      // Without the byte order mark, Excel garbles the umlauts in names.
      const text = csvOf([header, ...lines.map((line) => Object.values(line))], separator, { bom: true });
      sendCsv(response, `gaigel-tournament-${tournament.id}.csv`, text);
    } catch (error) {
      failDownload(response, error, this.core.logger);
    }
  }

  /** Returns an entry's cells by column name. Without an entry all cells are empty, which gives the header. */
  private async cellsOf(
    { settings, rounds }: TournamentView,
    entry?: EntryView,
  ): Promise<Record<string, CsvCell>> {
    const cells: Record<string, CsvCell> = { place: entry?.place, entry: entry?.entry };
    const playersPerEntry = hasPairs(settings) ? 2 : 1;
    for (let index = 0; index < playersPerEntry; index++) {
      const entrant = entry?.players[index];
      const accountId = entrant && accountOf(entrant);
      const player = accountId ? await this.players.find(accountId) : null;
      const suffix = playersPerEntry > 1 ? index + 1 : '';
      cells[`name${suffix}`] = entrant && (await this.names.of(entrant));
      cells[`playerId${suffix}`] = player?.id;
      cells[`status${suffix}`] = entrant?.status;
    }
    cells.score = entry?.score;
    if (hasTieBreak(settings)) cells.opponentsScore = entry?.opponentsScore;
    for (const { number, deciding, playOff } of rounds) {
      const result = entry?.results.find(({ round }) => round === number);
      cells[`${playOff ? 'playOff' : deciding ? 'deciding' : 'round'}${number}`] = result?.score;
    }
    cells.corrected = entry?.results.some(({ corrected }) => corrected);
    cells.missedRounds = entry?.results.filter(({ missed }) => missed).length;
    if (hasTieBreak(settings)) cells.tieBreak = entry?.tieBreak;
    if (settings.cards === 'real') cells.entered = entry?.results.some(({ entered }) => entered);
    return cells;
  }
}
