import type { EventLog } from '@gaigel/event-log';
import type { RecordLine } from './contents';

interface Fields {
  stream?: unknown;
  matchId?: unknown;
  playerId?: unknown;
  readOffset?: unknown;
}

/** A log can hold records of other programs, which need not be JSON. They are copied as they are. */
function fieldsOf(value: string): Fields {
  try {
    return (JSON.parse(value) as Fields | null) ?? {};
  } catch {
    return {};
  }
}

/**
 * Writes records to the offsets that they had. Kafka can repeat a batch, which readers skip but which shifts all
 * later offsets. A stream's first commit is judged by its distance from `readOffset`, so `readOffset` is shifted too.
 */
export class LogCopy {
  private readonly shifts: number[];

  constructor(private readonly log: EventLog) {
    this.shifts = new Array<number>(log.partitions).fill(0);
  }

  async append(records: RecordLine[]): Promise<void> {
    if (records.length === 0) return;
    await Promise.all(records.map((record) => this.appendOne(record)));
    const ends = await this.log.endOffsets();
    for (const { partition, offset } of records) this.shifts[partition] = ends[partition]! - (offset + 1);
  }

  private appendOne({ partition, value }: RecordLine): Promise<void> {
    const fields = fieldsOf(value);
    const { stream, matchId, playerId, readOffset } = fields;
    const key = [stream, matchId, playerId].find((id) => typeof id === 'string') ?? 'marker';
    const shift = this.shifts[partition]!;
    const isMoved = shift > 0 && typeof readOffset === 'number';
    return this.log.append(
      partition,
      key,
      isMoved ? JSON.stringify({ ...fields, readOffset: readOffset + shift }) : value,
    );
  }
}
