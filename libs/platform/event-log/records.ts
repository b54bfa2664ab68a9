import { z } from 'zod';
import type { Commit } from './commit';
import { NewerFormatError } from './errors';
import type { EventLog, LogRecord } from './event-log';
import { currentFormat, upcast, type Upcaster } from './upcast';

export type Content =
  | { kind: 'commit'; commit: Commit }
  | { kind: 'marker'; markerId: string }
  | { kind: 'unreadable'; reason: string };

/**
 * This format is never raised. A node writes markers as it starts, and they must not halt the older nodes beside it.
 */
const MARKER_FORMAT = 1;

const id = z.string().min(1);

const commitSchema: z.ZodType<Commit> = z.object({
  format: z.int().positive(),
  stream: id,
  version: z.int().positive(),
  commitId: id,
  parentCommitId: id.nullable(),
  commandId: z.string(),
  inputDigest: z.string().optional(),
  at: z.string(),
  readOffset: z.int().nonnegative().optional(),
  closes: z.literal(true).optional(),
  events: z.array(z.unknown()),
});

export function appendCommit(log: EventLog, commit: Commit): Promise<void> {
  return log.append(log.partitionOf(commit.stream), commit.stream, JSON.stringify(commit));
}

/** Whoever reads this marker back has read all that the partition held before. */
export function appendMarker(log: EventLog, partition: number, markerId: string): Promise<void> {
  return log.append(partition, 'marker', JSON.stringify({ format: MARKER_FORMAT, markerId }));
}

export function isMarker(value: string): boolean {
  const json = parseObject(value);
  return json?.format === MARKER_FORMAT && typeof json.markerId === 'string';
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return typeof json === 'object' && json !== null ? (json as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Parses a record. The reason why one is unreadable never quotes it, as the messages of `JSON.parse` would, since it
 * may hold secrets.
 */
export function contentOf({ partition, offset, value }: LogRecord, upcasters: readonly Upcaster[]): Content {
  const json = parseObject(value);
  if (!json) return { kind: 'unreadable', reason: 'it is not a JSON object' };

  const { format, markerId } = json;
  if (typeof format === 'number' && Number.isInteger(format) && format > currentFormat(upcasters)) {
    throw new NewerFormatError(format, partition, offset);
  }
  if (format === MARKER_FORMAT && typeof markerId === 'string') return { kind: 'marker', markerId };

  const parsed = commitSchema.safeParse(json);
  if (parsed.success) return { kind: 'commit', commit: upcast(parsed.data, upcasters) };
  const fields = parsed.error.issues.map((issue) => issue.path.join('.'));
  return { kind: 'unreadable', reason: `its envelope has no valid ${fields.join(', ')}` };
}
