import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { upcastPrivateDocument } from '@gaigel/deployment';
import {
  BACKUP_FORMAT,
  count,
  type Counts,
  type Header,
  KEPT_COLLECTIONS,
  type Line,
  noCounts,
  type Seal,
} from './contents';
import { LineTooLongError, linesOf } from './lines';

/** The message of this error never quotes the file, which holds secrets. */
class UnusableBackup extends Error {}

function checkedHeader(file: string, header: Partial<Header> | null): Header {
  const format = header?.gaigelBackup;
  if (typeof format !== 'number') throw new UnusableBackup(`${file} is not a Gaigel backup.`);
  if (format > BACKUP_FORMAT)
    throw new UnusableBackup(`${file} has format ${format}, which only a later release can restore.`);
  return header as Header;
}

/** Yields the header, and then the other lines. The checksum is verified only after the last of them. */
export async function* readBackup(file: string): AsyncGenerator<Header | Line> {
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  const hash = createHash('sha256');
  const altered = new UnusableBackup(`${file} has been altered or damaged.`);
  const cutShort = new UnusableBackup(`${file} is cut short.`);
  let [isFirst, isSealed] = [true, false];
  try {
    for await (const text of linesOf(input)) {
      const line = JSON.parse(text) as Header | Line | Seal;
      if (isFirst) checkedHeader(file, line as Header);
      isFirst = false;
      if (isSealed) throw altered;
      if ('sha256' in line) {
        if (line.sha256 !== hash.digest('hex')) throw altered;
        isSealed = true;
      } else {
        hash.update(`${text}\n`);
        yield 'collection' in line
          ? { ...line, document: upcastPrivateDocument(line.collection, line.document) }
          : line;
      }
    }
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (error instanceof UnusableBackup) throw error;
    if (error instanceof LineTooLongError)
      throw new UnusableBackup(`${file} has ${message}, which no Gaigel backup has.`);
    if (syscall) throw new UnusableBackup(`${file} cannot be read: ${message}`);
    if (code === 'Z_BUF_ERROR') throw cutShort;
    throw isFirst ? new UnusableBackup(`${file} is not a Gaigel backup, or is damaged.`) : altered;
  } finally {
    input.destroy();
  }
  if (!isSealed) throw cutShort;
}

/** Reads the whole file, and rejects with the cause unless it is intact. */
export async function checkBackup(file: string): Promise<Header & Counts> {
  const counts = noCounts();
  let header: Header | undefined;
  const collections = new Set<string>();
  for await (const line of readBackup(file)) {
    if ('gaigelBackup' in line) header = line;
    else count(counts, line);
    if ('collection' in line) collections.add(line.collection);
  }
  for (const { name } of KEPT_COLLECTIONS) collections.delete(name);
  if (collections.size > 0)
    throw new UnusableBackup(`${file} holds a collection that only a later release can restore.`);
  return { ...header!, ...counts };
}
