import { resolve } from 'node:path';
import { reportDamage } from './alarm';
import type { StorageDamagedError } from './error';

const CORRUPTION_CODES = /^SQLITE_(CORRUPT|NOTADB|IOERR_CORRUPTFS)/;

/** The cause must not quote the file, which holds secrets. */
export function damagedFile(file: string, cause: string): StorageDamagedError {
  return reportDamage(`${resolve(file)} is damaged: ${cause}.`);
}

/** Reports and throws damage if that is what SQLite's error means. A lock or a full disk is only an outage. */
export function throwIfCorrupt(error: unknown, file: string): void {
  const { code, message } = error as { code?: unknown; message: string };
  if (typeof code === 'string' && CORRUPTION_CODES.test(code)) throw damagedFile(file, message);
}
