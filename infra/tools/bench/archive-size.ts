// Measures the room that the read models take: whole files, with indexes, totals, ratings and free space.
import { stat } from 'node:fs/promises';
import { openLog, openStore, sqliteFileOf } from '@gaigel/deployment';
import { projectionStatus } from '@gaigel/projections';
import { READ_MODELS, ReadModelStore, startProjecting } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import { MongoClient } from 'mongodb';
import { RATED_MATCHES } from '../../../libs/services/read-models/ratings/documents';
import { freshDeployment } from '../../../test/support/deployment';
import { idOf } from '../../../test/support/table-commits';
import { until } from '../../../test/support/until';
import { HANDS_PER_MATCH, OTHER_PLAYER_IDS, writeHistory } from './history';

export const MAX_KILOBYTES_PER_HAND = 9;

const TIMEOUT_MS_PER_HAND = 100;

/** Returns the kilobytes for each hand. `uncompressed` has the documents as BSON, and the indexes as they are on disk. */
export async function sizeOnMongo(url: string, hands: number) {
  const mongo = new MongoClient(url);
  const size = { onDisk: 0, uncompressed: 0 };
  try {
    // The files lag behind the writes until the next checkpoint.
    await mongo.db('admin').command({ fsync: 1 });
    for (const { name, scope } of READ_MODELS.collections) {
      const database = mongo.db(mongo.db().databaseName + (scope === 'private' ? '_private' : ''));
      const { storageStats } = (await database
        .collection(name)
        .aggregate([{ $collStats: { storageStats: {} } }])
        .next())!;
      size.onDisk += (storageStats.storageSize + storageStats.totalIndexSize) / 1000 / hands;
      size.uncompressed += (storageStats.size + storageStats.totalIndexSize) / 1000 / hands;
    }
    return size;
  } finally {
    await mongo.close();
  }
}

/** Projects the history into a new store, and returns the kilobytes of its whole file for each hand. */
export async function sizeOnSqlite(played: string[][], hands: number) {
  const { env, cleanUp } = freshDeployment(false);
  try {
    const settings = readSettings({ ...env, GAIGEL_LOG_LEVEL: 'error' });
    const logger = createLogger(settings);
    const [log, store] = [await openLog(settings, logger), await openStore(settings)];
    await writeHistory(log, played, hands, [idOf('player', 'first'), ...OTHER_PLAYER_IDS], () => {});
    const projecting = await startProjecting(settings, { log, store, logger });
    const serving = new ReadModelStore(store);
    const ends = await log.endOffsets();
    const isDone = async () => {
      const { offsets } = await projectionStatus(serving);
      const rated = await serving.find(RATED_MATCHES, { fields: [] });
      return (
        ends.every((end, partition) => end <= (offsets[partition] ?? 0)) &&
        rated.length === hands / HANDS_PER_MATCH
      );
    };
    await until(isDone, hands * TIMEOUT_MS_PER_HAND).finally(async () => {
      await projecting.stop();
      await Promise.all([log.close(), store.close()]);
    });
    return (await stat(sqliteFileOf(env.GAIGEL_DATA_DIR!, 'store'))).size / 1000 / hands;
  } finally {
    await cleanUp();
  }
}
