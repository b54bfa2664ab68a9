import { blockCollection, Blocks } from '@gaigel/accounts';
import { openLog, openStore } from '@gaigel/deployment';
import type { Commit, EventLog } from '@gaigel/event-log';
import { TableCommands, TableDirectory, tableKind, TableReader } from '@gaigel/play';
import { createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { LiveNode, type StreamKind } from '@gaigel/streams';
import { UPCASTERS } from '@gaigel/upcasters';
import { freshDeployment, PARTITIONS } from '../deployment';

/** Opens a real log and store, on which a test can run live nodes in its own process. */
export async function openNodes() {
  const deployment = freshDeployment();
  const settings = readSettings({ ...deployment.env, GAIGEL_LOG_LEVEL: 'silent' });
  const logger = createLogger(settings);
  const [log, store] = await Promise.all([openLog(settings, logger, PARTITIONS), openStore(settings)]);
  await store.prepare([blockCollection]);
  const running = new Set<{ stop(): unknown }>();

  return {
    log,
    store,
    stopLater: (part: { stop(): unknown }) => running.add(part),
    async start({
      kinds = [tableKind],
      snapshots = store,
      through = log,
    }: { kinds?: StreamKind<any, any>[]; snapshots?: DocumentStore; through?: EventLog } = {}) {
      // A node keeps no commits, so they are noted as it folds them.
      const folded = new Map<string, Commit[]>();
      const noting = (kind: StreamKind): StreamKind => ({
        ...kind,
        evolve(state, commit) {
          if (state === null) folded.set(commit.stream, []);
          folded.get(commit.stream)!.push(commit);
          return kind.evolve(state, commit);
        },
      });
      const node = await LiveNode.start({
        log: through,
        store: snapshots,
        logger,
        upcasters: UPCASTERS,
        kinds: kinds.map(noting),
      });
      const restoredOffsets = [...node.follower.reader.offsets];
      const directory = new TableDirectory(node.streams);
      running.add(node);
      await node.ready();
      return {
        node,
        restoredOffsets,
        directory,
        commands: new TableCommands(node, directory, 3, new Blocks(store)),
        reader: new TableReader(node, directory),
        commitsOf: (stream: string): Commit[] =>
          node.streams.headOf(stream) ? [...folded.get(stream)!] : [],
        stop: () => (running.delete(node), node.stop()),
      };
    },
    async close() {
      for (const part of [...running].reverse()) await part.stop();
      await Promise.all([log.close(), store.close()]);
      await deployment.cleanUp();
    },
  };
}

export function nodesPerTest() {
  const rig = {} as Awaited<ReturnType<typeof openNodes>>;
  beforeEach(async () => void Object.assign(rig, await openNodes()));
  afterEach(() => rig.close());
  return rig;
}
