import { readPacked } from '../../support/releases/files';
import { clockAt } from '../../support/clock/clock-at';
import { loadCluster, loadSqlite } from '../../support/releases/raw';
import { onCluster } from '../../support/deployment';
import { freshSite, type serverForSuite } from '../../support/server';

const folder = `test/fixtures/releases/0.1.0/${onCluster ? 'cluster' : 'sqlite'}`;

export const known = JSON.parse(String(readPacked(`${folder}/known.json.gz`)));

/**
 * Starts one server for a test file, on what 0.1.0 stored. `prepare` gets that data before today's code has
 * touched it.
 */
export function serverOnFrozenData(prepare: (env: Record<string, string>) => Promise<unknown>) {
  const suite = {} as ReturnType<typeof serverForSuite>;
  beforeAll(async () => {
    suite.site = freshSite(clockAt(known.writtenAt + 86_400_000));
    await (onCluster ? loadCluster : loadSqlite)(suite.site.env, folder);
    await prepare(suite.site.env);
    suite.server = await suite.site.startServer();
    suite.url = suite.server.url;
  });
  afterAll(() => suite.site.cleanUp());
  return suite;
}
