import type { ExportedRecord, ExportRequest, HandExport } from '@gaigel/read-models';
import { StoreUnavailableError } from '@gaigel/store';
import { withoutErased } from '../archive/without-erased';
import { FORMATS } from './formats';
import type { ExportFormat } from './parameters';

interface Download {
  batches: AsyncGenerator<ExportedRecord[], void>;
  batch: ExportedRecord[];
}

/** The running exports, in the reader's process. Only their finished lines come to the tables' thread. */
export class Downloads {
  private readonly running = new Map<string, Download>();

  constructor(private readonly handExport: HandExport) {}

  start(id: string, request: ExportRequest): Promise<string[] | null> {
    this.running.set(id, { batches: this.handExport.batches(request), batch: [] });
    return this.advance(id);
  }

  /** Reads the next batch, and gives its players, since only the server knows who has just been erased. Null at the end. */
  async advance(id: string): Promise<string[] | null> {
    const download = this.find(id);
    const { value: batch } = await download.batches.next();
    if (!batch) return null;
    download.batch = batch;
    return [...new Set(batch.flatMap(({ playerIds }) => playerIds))].filter((playerId) => playerId !== null);
  }

  lines(id: string, format: ExportFormat, erasedIds: string[]): Promise<Uint8Array> {
    const records = this.find(id).batch.splice(0);
    const isErased = (playerId: string): boolean => erasedIds.includes(playerId);
    return Promise.resolve(
      Buffer.from(FORMATS[format].lines(records.map((record) => withoutErased(record, isErased)))),
    );
  }

  end(id: string): void {
    this.running.delete(id);
  }

  private find(id: string): Download {
    const download = this.running.get(id);
    if (!download) throw new StoreUnavailableError('The reader has started anew.');
    return download;
  }
}
