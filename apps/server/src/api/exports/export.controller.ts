import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AccessLog } from '@gaigel/accounts';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { Controller, Get, Param, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Core } from '../../core/core.module';
import { BOUNDS } from '../../transport/limits/bounds';
import { holderOf } from '../../transport/limits/sender';
import { type Release, Slots } from '../../transport/limits/slots';
import { Reader } from '../../transport/reading/reader';
import type { Task } from '../../transport/scheduling/task';
import { excludingErased } from '../archive/without-erased';
import { failDownload, sendBody, startDownload } from './download';
import { CONTENT_TYPES, parseExportParameters, queryOf } from './parameters';
import type { ExportReads } from './reads';

export const EXPORT_PATH = '/export';

const DOWNLOAD_RETRY_MS = 5000;
const TURN_POLL_MS = 20;
/** The longest pause in a download, which is far below the time after which a silent connection is closed. */
const MAX_PAUSE_MS = 10_000;

/**
 * Waits until the response has the connection. One that is queued behind another never hears of a hang-up, and
 * would keep its slot.
 */
async function waitForConnection({ socket }: Request, response: Response): Promise<boolean> {
  while (!response.socket && !socket.destroyed) await sleep(TURN_POLL_MS);
  return !socket.destroyed;
}

@Controller(EXPORT_PATH)
export class ExportController {
  private readonly slots = new Slots('downloads at once', {
    perPlayer: BOUNDS.downloadsPerPlayer,
    perAddress: BOUNDS.downloadsPerAddress,
  });

  constructor(
    private readonly reader: Reader,
    private readonly accessLog: AccessLog,
    private readonly core: Core,
  ) {}

  @Get('hands')
  async hands(@Req() request: Request, @Res() response: Response): Promise<void> {
    const id = randomUUID();
    let release: Release | undefined;
    try {
      const sender = startDownload(request);
      const { form, after, filter } = parseExportParameters(queryOf(request.url));
      const viewerId = unlessRefused(sender.credentials)?.playerId ?? null;
      const slot = this.slots.take(holderOf(sender));
      if (slot instanceof Refusal)
        throw new Refusal('RATE_LIMITED', slot.message, { retryAfterMs: DOWNLOAD_RETRY_MS });
      release = slot;

      const { downloads } = this.reader.servicesFor(sender.task) as ExportReads;
      // The first batch is read before the headers are sent, so that a bad filter or cursor still gets its status
      // code.
      const first = await downloads.start(
        id,
        { ...excludingErased(filter, this.accessLog), after, viewerId },
        form,
      );
      if (!(await waitForConnection(request, response))) return;
      response.attachment(`gaigel-${form.rows}.${form.format}`);
      response.set('Content-Type', CONTENT_TYPES[form.format]);
      if (request.method === 'HEAD') response.end();
      else await sendBody(response, this.bytes(id, first, sender.task));
    } catch (error) {
      failDownload(response, error, this.core.logger);
    } finally {
      release?.();
      if (release) await this.reader.cleanUp({ service: 'downloads', method: 'end', args: [id] });
    }
  }

  @Get('schemas/:file')
  async schema(
    @Param('file') file: string,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    try {
      const { downloads } = this.reader.servicesFor(startDownload(request).task) as ExportReads;
      const text = await downloads.jsonSchema(file);
      response.type('application/schema+json').send(text);
    } catch (error) {
      failDownload(response, error, this.core.logger);
    }
  }

  /**
   * Yields the file's bytes. Once the caller is past their allowance of time, the download slows down rather than
   * breaks off.
   */
  private async *bytes(id: string, first: string[] | null, task: Task): AsyncGenerator<Uint8Array> {
    const { downloads } = this.reader.servicesFor(task) as ExportReads;
    for (let playerIds = first; ; playerIds = await downloads.advance(id)) {
      const erasedIds = playerIds?.filter((playerId) => this.accessLog.of(playerId).status === 'erased');
      let piece = await downloads.encode(id, erasedIds ?? []);
      yield piece.bytes;
      while (piece.hasMore) {
        piece = await downloads.nextPiece(id);
        yield piece.bytes;
      }
      if (playerIds === null) return;
      const waitMs = task.overdraft()?.details.retryAfterMs;
      if (waitMs) await sleep(Math.min(waitMs, MAX_PAUSE_MS), undefined, { ref: false });
    }
  }
}
