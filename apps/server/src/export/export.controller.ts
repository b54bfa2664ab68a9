import { pipeline } from 'node:stream/promises';
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import { AccessLog, Sessions } from '@gaigel/accounts';
import type { Logger } from '@gaigel/deployment';
import { type ExportedRecord, HandExport } from '@gaigel/read-models';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { findingNoErased, withoutErased } from '../archive/without-erased';
import { credentialsOf } from '../graphql/caller';
import { Limits } from '../limits/limits';
import { holderOf } from '../limits/sender';
import type { Release } from '../limits/slots';
import { failDownload } from './fail-download';
import { type Format, FORMATS } from './formats';
import { parseExportParameters } from './parameters';

export const LOGGER = Symbol('logger');

const DOWNLOAD_RETRY_MS = 5000;
const TURN_POLL_MS = 20;

type Batches = AsyncGenerator<ExportedRecord[], void>;

/** An answer that is queued behind another on its connection never hears of a hang-up, and would keep its slot. */
async function getsItsTurn({ socket }: Request, response: Response): Promise<boolean> {
  while (!response.socket && !socket.destroyed) await sleep(TURN_POLL_MS);
  return !socket.destroyed;
}

@Controller()
export class ExportController {
  constructor(
    private readonly handExport: HandExport,
    private readonly limits: Limits,
    private readonly sessions: Sessions,
    private readonly accessLog: AccessLog,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Get('export/hands')
  async hands(@Req() request: Request, @Res() response: Response): Promise<void> {
    let release: Release | undefined;
    try {
      unlessRefused(await this.limits.refusalAtTheDoor(request));
      const { format, after, filter } = parseExportParameters(
        new URLSearchParams(request.url.replace(/^[^?]*/, '')),
      );
      const session = unlessRefused(await credentialsOf(this.sessions, request.headers.authorization));
      const address = this.limits.addresses.of(request);
      const slot = this.limits.downloads.take(holderOf({ credentials: session, address }));
      if (slot instanceof Refusal)
        throw new Refusal('RATE_LIMITED', slot.message, { retryAfterMs: DOWNLOAD_RETRY_MS });
      release = slot;

      const batches = this.handExport.batches({
        ...findingNoErased(filter, this.accessLog),
        after,
        viewerId: session?.playerId ?? null,
      });
      // Read before the head is sent, so that a bad filter or cursor still gets its status.
      const first = (await batches.next()).value ?? [];
      if (!(await getsItsTurn(request, response))) return;
      response.attachment(`gaigel-hands.${format}`);
      response.set({ 'Content-Type': FORMATS[format].contentType, 'Cache-Control': 'no-store' });
      if (request.method === 'HEAD') response.end();
      else await pipeline(this.text(FORMATS[format], first, batches, address), response);
    } catch (error) {
      failDownload(response, error, this.logger);
    } finally {
      release?.();
    }
  }

  /** Each further batch counts as a request. Past that rate the download waits, rather than break off. */
  private async *text(
    format: Format,
    first: ExportedRecord[],
    rest: Batches,
    address: string,
  ): AsyncGenerator<string> {
    const linesOf = (records: ExportedRecord[]): string =>
      format.lines(records.map((record) => withoutErased(record, this.accessLog)));
    yield format.header + linesOf(first);
    for await (const records of rest) {
      const refusal = await this.limits.rates.requests.take(address);
      await (refusal ? sleep(refusal.details.retryAfterMs, undefined, { ref: false }) : letOthersRun());
      yield linesOf(records);
    }
  }
}
