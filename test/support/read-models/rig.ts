import { keyCollection, sharedRandom } from '@gaigel/accounts';
import { openLog, openStore } from '@gaigel/deployment';
import { appendCommit, type Commit } from '@gaigel/event-log';
import { type BackgroundJob, startProjector } from '@gaigel/projections';
import { Archive, READ_MODELS, ReadModelStore } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { MODEL_COLLECTIONS } from '../../../libs/services/read-models/projector/models';
import { freshDeployment } from '../deployment';
import { until } from '../until';
import type { ScriptedTable } from './scripted-table';

export type Rig = Awaited<ReturnType<typeof openRig>>;

/** Opens a real log and store of their own, on which a test can start projectors. */
export async function openRig() {
  const deployment = freshDeployment();
  const settings = readSettings({ ...deployment.env, GAIGEL_LOG_LEVEL: 'silent' });
  const [log, rawStore] = await Promise.all([openLog(settings, createLogger(settings)), openStore(settings)]);
  // To a process that a test starts on it, a store without keys would have been emptied.
  await rawStore.prepare([keyCollection]);
  await sharedRandom(rawStore, 'audience', 9);
  const store = new ReadModelStore(rawStore);
  const archive = new Archive(store);
  await archive.prepare();
  const projectors: BackgroundJob[] = [];
  const logged: string[] = [];
  const note = (message: string) => void logged.push(message);

  return {
    env: deployment.env,
    log,
    store,
    /** This store knows nothing of generations. */
    rawStore,
    archive,
    logged,
    async startProjector(through: DocumentStore = rawStore) {
      const projector = await startProjector({
        log,
        store: through,
        logger: { info: note, warn: note, error: note },
        definition: READ_MODELS,
      });
      projectors.push(projector);
      return projector;
    },
    async append(commits: Commit[]) {
      for (const commit of commits) await appendCommit(log, commit);
    },
    async appendTables(...tables: ScriptedTable[]) {
      await Promise.all(tables.map(({ commits }) => this.append(commits)));
    },
    async caughtUp() {
      const ends = await log.endOffsets();
      await until(async () => {
        const [checkpoint] = await this.documents('checkpoints');
        return ends.every((end, partition) => end <= checkpoint?.position.offsets[partition]);
      });
    },
    /**
     * Reads a collection by the name that a tool from outside knows. Times are as the code holds them, on both
     * databases.
     */
    documents(name: string, scope: 'public' | 'private' = 'public'): Promise<any[]> {
      const { times } = MODEL_COLLECTIONS.find((collection) => collection.name === name) ?? {};
      return store.find({ name, scope, indexes: [], times }, { sort: { field: '_id', direction: 'asc' } });
    },
    async close() {
      await Promise.all(projectors.map((projector) => projector.stop()));
      await Promise.all([log.close(), store.close()]);
      await deployment.cleanUp();
    },
  };
}
