// `npm run freeze`: keeps what this version promises and what it stores, for the tests of all later ones.
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { promisedNames } from '../../../test/compatibility/names';
import { RELEASES_FOLDER } from '../../../test/support/releases/files';
import { writeStoredData } from './write';

const folder = join(RELEASES_FOLDER, manifest.version);
if (existsSync(folder)) {
  console.error(`${folder} exists, and a release is never rewritten. Raise the version in package.json.`);
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
try {
  copyFileSync('apps/server/schema.graphql', join(folder, 'schema.graphql'));
  writeFileSync(join(folder, 'names.txt'), `${promisedNames().join('\n')}\n`);
  await writeStoredData(join(folder, 'sqlite'), false);
  await writeStoredData(join(folder, 'cluster'), true);
  console.log(`Wrote ${folder}.`);
  process.exit(0);
} catch (error) {
  rmSync(folder, { recursive: true });
  throw error;
}
