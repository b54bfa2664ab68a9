import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

/** This holds a folder for each release, which `npm run freeze` writes once and nobody edits. */
export const RELEASES_FOLDER = 'test/fixtures/releases';

export const releases = () => readdirSync(RELEASES_FOLDER).map((name) => join(RELEASES_FOLDER, name));

export const readPacked = (file: string) => gunzipSync(readFileSync(file));

export const writePacked = (file: string, content: Buffer | string) =>
  writeFileSync(file, gzipSync(content, { level: 9 }));
