import { randomUUID } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { AccessLog } from '@gaigel/accounts';
import type { Logger } from '@gaigel/deployment';
import type { ExportedRecord } from '@gaigel/read-models';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { Controller, Get, Inject, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { findingNoErased, withoutErased } from '../archive/without-erased';
import { Limits } from '../limits/limits';
import { holderOf } from '../limits/sender';
import type { Release } from '../limits/slots';
import { Reader } from '../reading/reader';
import type { Task } from '../scheduling/task';
import { failDownload, startDownload } from './download';
import { type Format, FORMATS } from './formats';
import { parseExportParameters } from './parameters';

export const LOGGER = Symbol('logger');

const DOWNLOAD_RETRY_MS = 5000;
const TURN_POLL_MS = 20;
const LINES_PER_STEP = 10;
/** Far below the time after which a silent connection is closed. */
const MAX_PAUSE_MS = 10_000;

type Batch = ExportedRecord[] | null;

/** An answer that is queued behind another on its connection never hears of a hang-up, and would keep its slot. */
async function getsItsTurn({ socket }: Request, response: Response): Promise<boolean> {
  while (!response.socket && !socket.destroyed) await sleep(TURN_POLL_MS);
  return !socket.destroyed;
}

@Controller()
export class ExportController {
  constructor(
    private readonly reader: Reader,
    private readonly limits: Limits,
    private readonly accessLog: AccessLog,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Get('export/hands')
  async hands(@Req() request: Request, @Res() response: Response): Promise<void> {
    const id = randomUUID();
    let release: Release | undefined;
    try {
      const sender = startDownload(request);
      const { format, after, filter } = parseExportParameters(
        new URLSearchParams(request.url.replace(/^[^?]*/, '')),
      );
      const viewerId = unlessRefused(sender.credentials)?.playerId ?? null;
      const slot = this.limits.downloads.take(holderOf(sender));
      if (slot instanceof Refusal)
        throw new Refusal('RATE_LIMITED', slot.message, { retryAfterMs: DOWNLOAD_RETRY_MS });
      release = slot;

      const { downloads } = this.reader.servicesFor(sender.task);
      // Read before the head is sent, so that a bad filter or cursor still gets its status.
      const first = await downloads.start(id, {
        ...findingNoErased(filter, this.accessLog),
        after,
        viewerId,
      });
      if (!(await getsItsTurn(request, response))) return;
      response.attachment(`gaigel-hands.${format}`);
      response.set('Content-Type', FORMATS[format].contentType);
      if (request.method === 'HEAD') response.end();
      else
        await pipeline(
          this.text(FORMATS[format], first, () => downloads.next(id), sender.task),
          response,
        );
    } catch (error) {
      failDownload(response, error, this.logger);
    } finally {
      release?.();
      if (release) await this.reader.endDownload(id);
    }
  }

  /** Past the caller's allowance of time the download slows down, rather than break off. */
  private async *text(
    format: Format,
    first: Batch,
    next: () => Promise<Batch>,
    task: Task,
  ): AsyncGenerator<string> {
    yield format.header;
    for (let batch = first; batch !== null; batch = await next()) {
      let lines = '';
      for (let from = 0; from < batch.length; from += LINES_PER_STEP) {
        await task.pause();
        const records = batch.slice(from, from + LINES_PER_STEP);
        lines += format.lines(records.map((record) => withoutErased(record, this.accessLog)));
      }
      yield lines;
      const waitMs = task.overdraft()?.details.retryAfterMs;
      if (waitMs) await sleep(Math.min(waitMs, MAX_PAUSE_MS), undefined, { ref: false });
    }
  }
}
