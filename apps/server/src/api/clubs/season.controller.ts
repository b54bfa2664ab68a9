import { ClubRepository } from '@gaigel/accounts';
import type { SeasonStanding } from '@gaigel/clubs';
import { Refusal } from '@gaigel/refusal';
import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Core } from '../../core/core.module';
import { type CsvCell, csvOf } from '../exports/csv';
import { failDownload, sendCsv, startDownload } from '../exports/download';
import { parseSeparator, queryOf } from '../exports/parameters';
import { type ClubEvening, EveningFinder } from './evening-finder';
import { StandingNames } from './standing-names';

const CELLS_AT_ONCE = 500;

const RESULT_COLUMNS = ['points', 'place', 'score', 'counts', 'entered'] as const;

/** Evenings are numbered as the season lists them, so that a number stays when an earlier evening is finished. */
function countedOf(evenings: ClubEvening[]): { tournamentId: string; number: number }[] {
  return evenings.flatMap(({ tournamentId, facts }, index) =>
    facts?.phase === 'finished' ? { tournamentId, number: index + 1 } : [],
  );
}

function cellsOf(
  standing: SeasonStanding,
  name: string | null,
  counted: { tournamentId: string }[],
): CsvCell[] {
  const { place, memberId, total, results } = standing;
  const byEvening = new Map(results.map((result) => [result.tournamentId, result]));
  return [
    ...[place, name, memberId, memberId === null, total, results.length],
    ...counted.flatMap(({ tournamentId }) =>
      RESULT_COLUMNS.map((column) => byEvening.get(tournamentId)?.[column]),
    ),
  ];
}

@Controller()
export class SeasonController {
  constructor(
    private readonly repository: ClubRepository,
    private readonly finder: EveningFinder,
    private readonly names: StandingNames,
    private readonly core: Core,
  ) {}

  @Get('export/clubs/:clubId/seasons/:seasonId')
  async standings(
    @Param('clubId') clubId: string,
    @Param('seasonId') seasonId: string,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    try {
      const { task } = startDownload(request);
      const separator = parseSeparator(queryOf(request.url));
      const { season, evenings, standings } = await this.finder.season(
        task,
        await this.repository.open(clubId),
        seasonId,
      );
      // A file cannot say that an evening is missing from its totals.
      if (evenings.some(({ facts }) => facts === null))
        throw new Refusal('UNAVAILABLE', "The archive lacks one of the season's evenings.", {
          retryAfterMs: 5000,
        });
      const counted = countedOf(evenings);
      const header = [
        ...['place', 'name', 'memberId', 'guest', 'total', 'evenings'],
        ...counted.flatMap(({ number }) => RESULT_COLUMNS.map((column) => `${column}${number}`)),
      ];
      // Without the byte order mark, Excel garbles the umlauts in names.
      const parts = [csvOf([header], separator, { bom: true })];
      const linesAtOnce = Math.ceil(CELLS_AT_ONCE / header.length);
      for (let from = 0; from < standings.length; from += linesAtOnce) {
        const some = standings.slice(from, from + linesAtOnce);
        const names = await Promise.all(some.map((standing) => this.names.of(standing)));
        await task.pause();
        const lines = some.map((standing, index) => cellsOf(standing, names[index]!, counted));
        parts.push(csvOf(lines, separator, { bom: false }));
      }
      // The file is passed around, so its name must not hold the club's id.
      sendCsv(response, `gaigel-season-${season.id}.csv`, parts.join(''));
    } catch (error) {
      failDownload(response, error, this.core.logger);
    }
  }
}
