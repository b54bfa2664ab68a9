import { findRecords, type FoundRecord, type LineOutcome } from '@gaigel/client';
import { client } from '../../shared/session/client';
import { ensurePlayer } from '../../shared/session/session';
import type { IMPORT_TEXTS } from './import-texts';

export const IMPORT_LIMITS = { megabytes: 25, records: 10_000 };

const CHUNK_LENGTH = 65_536;
const MINUTE_MS = 60_000;

/** The first line that the day's quota kept out, and when it can be sent again. */
interface QuotaStop {
  line: number;
  renewsAt: Date;
}

export type ImportProblem = keyof (typeof IMPORT_TEXTS)['en']['problems'] | QuotaStop;

interface ImportJob {
  source: File | string;
  seat: number | undefined;
  signal: AbortSignal;
  onOutcome: (outcome: LineOutcome) => void;
}

/** Imports the hand records in a file or a text. Resolves with the problem that stopped it early, or with null. */
export async function importHands({
  source,
  seat,
  signal,
  onOutcome,
}: ImportJob): Promise<ImportProblem | null> {
  const isPasted = typeof source === 'string';
  if (isPasted && source.trim() === '') return 'nothing';
  if ((isPasted ? source.length : source.size) > IMPORT_LIMITS.megabytes * 1e6) return 'tooLarge';
  if (!isPasted && /\.csv$/i.test(source.name)) return 'csv';
  const text = isPasted ? source : await readText(source);
  if (text === null) return 'unreadable';

  let count = 0;
  async function* upToTheLimit(records: AsyncIterable<FoundRecord>): AsyncGenerator<FoundRecord> {
    for await (const record of records) {
      if (signal.aborted || ++count > IMPORT_LIMITS.records) return;
      yield record;
    }
  }
  await ensurePlayer();
  for await (const outcome of client.imports.addAll(upToTheLimit(findRecords(chunksOf(text))), { seat })) {
    const { line, retryAfterMs } = outcome;
    if (retryAfterMs !== null)
      return { line, renewsAt: new Date(Math.round((Date.now() + retryAfterMs) / MINUTE_MS) * MINUTE_MS) };
    onOutcome(outcome);
  }
  if (signal.aborted) return 'stopped';
  if (count > IMPORT_LIMITS.records) return 'tooMany';
  return count === 0 ? 'empty' : null;
}

/**
 * Reads a file's text. Unlike `File.text`, a `FileReader` honours the byte-order mark of UTF-16, which Windows tools
 * write.
 */
function readText(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(file);
  });
}

function* chunksOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; start += CHUNK_LENGTH)
    yield text.slice(start, start + CHUNK_LENGTH);
}
