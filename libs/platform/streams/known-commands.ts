import { HashIndex } from './hash-index';

export interface KnownCommand {
  stream: string;
  inputDigest: string | undefined;
  receipt: unknown;
}

const COMMANDS_PER_CHUNK = 16;
const MAX_LIST_NUMBER = 2 ** 30;

type Row = [commandId: string, inputDigest: string | null];

/** This is FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** One stream's commands, oldest first. All but the latest are kept as JSON text, in chunks. */
class CommandList {
  private readonly chunks: string[] = [];
  private latest: Row[] = [];
  private readonly receipts: unknown[] = [];

  constructor(
    private readonly stream: string,
    readonly number: number,
  ) {}

  add(commandId: string, inputDigest: string | undefined, receipt: unknown): void {
    if (this.latest.length === COMMANDS_PER_CHUNK) {
      // Joining makes one string. V8 would build the JSON of all the rows as a tree of several.
      this.chunks.push(this.latest.map((row) => JSON.stringify(row)).join());
      this.latest = [];
    }
    this.latest.push([commandId, inputDigest ?? null]);
    this.receipts.push(receipt);
  }

  find(commandId: string): KnownCommand | undefined {
    for (let chunk = this.chunks.length; chunk >= 0; chunk--) {
      if (this.chunks[chunk]?.includes(JSON.stringify(commandId)) === false) continue;
      const rows = this.rowsOf(chunk);
      const index = rows.findLastIndex(([id]) => id === commandId);
      if (index < 0) continue;
      const receipt = this.receipts[chunk * COMMANDS_PER_CHUNK + index];
      return { stream: this.stream, inputDigest: rows[index]![1] ?? undefined, receipt };
    }
    return undefined;
  }

  *ids(): Generator<string> {
    for (let chunk = 0; chunk <= this.chunks.length; chunk++) for (const [id] of this.rowsOf(chunk)) yield id;
  }

  private rowsOf(chunk: number): Row[] {
    const text = this.chunks[chunk];
    return text === undefined ? this.latest : (JSON.parse(`[${text}]`) as Row[]);
  }
}

/**
 * Remembers the commands of the held streams, to recognise a retry. There is one for every move, and retries are
 * rare. So a command has no objects of its own but its receipt, since each would lengthen every full collection.
 */
export class KnownCommands {
  private readonly byStream = new Map<string, CommandList>();
  private readonly byNumber = new Map<number, CommandList>();
  /** The numbers of the lists that hold a command with this hash. */
  private readonly index = new HashIndex();
  private lastNumber = 0;

  add(commandId: string, { stream, inputDigest, receipt }: KnownCommand): void {
    const list = this.byStream.get(stream) ?? this.newList(stream);
    list.add(commandId, inputDigest, receipt);
    this.index.add(hashOf(commandId), list.number);
  }

  find(commandId: string): KnownCommand | undefined {
    // If two nodes took one id for different streams at once, the later command is the one that still waits.
    for (const number of this.index.valuesOf(hashOf(commandId)).reverse()) {
      const found = this.byNumber.get(number)!.find(commandId);
      if (found) return found;
    }
    return undefined;
  }

  forget(stream: string): void {
    const list = this.byStream.get(stream);
    if (list === undefined) return;
    this.byStream.delete(stream);
    this.byNumber.delete(list.number);
    for (const commandId of list.ids()) this.index.delete(hashOf(commandId), list.number);
  }

  private newList(stream: string): CommandList {
    do this.lastNumber = (this.lastNumber % MAX_LIST_NUMBER) + 1;
    while (this.byNumber.has(this.lastNumber));
    const list = new CommandList(stream, this.lastNumber);
    this.byStream.set(stream, list);
    this.byNumber.set(list.number, list);
    return list;
  }
}
