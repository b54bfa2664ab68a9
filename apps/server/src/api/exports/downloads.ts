import type { ExportedHand } from '@gaigel/exports';
import type { HandExport, HandToExport, MatchExport, MatchExportRequest, Removal } from '@gaigel/read-models';
import { StoreUnavailableError } from '@gaigel/store';
import { withoutErased } from '../archive/without-erased';
import { encoderFor } from './formats';
import { jsonSchemaOf } from './json-schemas';
import type { FileForm } from './parameters';
import type { Table } from './tables/column';
import { HANDS } from './tables/hands';
import { MATCHES } from './tables/matches';
import { MOVES } from './tables/moves';
import { SEATS } from './tables/seats';
import { withRemovals } from './tables/with-removals';

/** The main thread unpacks and sends a piece without a break, so pieces must stay small. */
const MAX_PIECE_BYTES = 262_144;

export interface Piece {
  bytes: Uint8Array;
  /** Whether `nextPiece` has more of the same batch. */
  hasMore: boolean;
}

interface Item {
  record: { playerIds: (string | null)[]; cursor: string };
}

class Download<Exported extends Item, Row> {
  private readonly encoder;
  /** The current batch, or null after the last one. */
  private batch: Exported[] | null = [];
  private unsent: Uint8Array = new Uint8Array();

  constructor(
    private readonly batches: AsyncGenerator<Exported[], void>,
    private readonly table: Table<Exported, Row>,
    form: FileForm,
    private cursor: string | undefined,
  ) {
    this.encoder = encoderFor(table, form);
  }

  async advance(): Promise<string[] | null> {
    this.batch = (await this.batches.next()).value ?? null;
    if (!this.batch) return null;
    return [...new Set(this.batch.flatMap(({ record }) => record.playerIds))].filter((id) => id !== null);
  }

  encode(erasedIds: string[]): void {
    if (!this.batch) {
      this.unsent = this.encoder.finish(this.cursor);
      return;
    }
    const items = this.batch.splice(0);
    for (const { record } of items) withoutErased(record, (playerId) => erasedIds.includes(playerId));
    this.cursor = items.at(-1)?.record.cursor ?? this.cursor;
    this.unsent = this.encoder.add(items.flatMap(this.table.rowsOf));
  }

  takePiece(): Piece {
    const bytes = this.unsent.subarray(0, MAX_PIECE_BYTES);
    this.unsent = this.unsent.subarray(MAX_PIECE_BYTES);
    return { bytes, hasMore: this.unsent.length > 0 };
  }
}

type AnyDownload = Pick<Download<Item, unknown>, 'advance' | 'encode' | 'takePiece'>;

interface Export<Exported> {
  batches(request: MatchExportRequest): AsyncGenerator<Exported[], void>;
  changes(request: MatchExportRequest): AsyncGenerator<(Exported | Removal)[], void>;
}

function downloadOf<Exported extends Item, Row extends object>(
  source: Export<Exported>,
  table: Table<Exported, Row>,
  request: MatchExportRequest,
  form: FileForm,
): AnyDownload {
  return form.changes
    ? new Download(source.changes(request), withRemovals(table), form, request.after)
    : new Download(source.batches(request), table, form, request.after);
}

/** Holds the running exports in the reader's process. Only their encoded bytes go to the main thread. */
export class Downloads {
  private readonly running = new Map<string, AnyDownload>();

  constructor(
    private readonly hands: HandExport,
    private readonly matches: MatchExport,
  ) {}

  start(id: string, request: MatchExportRequest, form: FileForm): Promise<string[] | null> {
    this.running.set(id, this.open(request, form));
    return this.advance(id);
  }

  /**
   * Reads the next batch and returns its player ids, or null at the end. Only the server knows which of them have
   * just been erased.
   */
  advance(id: string): Promise<string[] | null> {
    return this.find(id).advance();
  }

  /** Encodes the current batch, or the end of the file after the last one, and returns the first piece. */
  encode(id: string, erasedIds: string[]): Promise<Piece> {
    this.find(id).encode(erasedIds);
    return this.nextPiece(id);
  }

  nextPiece(id: string): Promise<Piece> {
    return Promise.resolve(this.find(id).takePiece());
  }

  end(id: string): void {
    this.running.delete(id);
  }

  jsonSchema(file: string): Promise<string> {
    return Promise.resolve(`${JSON.stringify(jsonSchemaOf(file), null, 2)}\n`);
  }

  private open(request: MatchExportRequest, form: FileForm): AnyDownload {
    switch (form.rows) {
      case 'hands':
        return downloadOf<HandToExport, ExportedHand>(this.hands, HANDS, request, form);
      case 'moves':
        return downloadOf(this.hands, MOVES, request, form);
      case 'seats':
        return downloadOf(this.hands, SEATS, request, form);
      case 'matches':
        return downloadOf(this.matches, MATCHES, request, form);
    }
  }

  private find(id: string): AnyDownload {
    const download = this.running.get(id);
    if (!download)
      throw new StoreUnavailableError('The reader process has restarted, and has lost this download.');
    return download;
  }
}
