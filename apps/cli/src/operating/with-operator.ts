import { AccessLog, ACCOUNT_COLLECTIONS, AccountBook, Operator, playerKind } from '@gaigel/accounts';
import { createLogger, openLog, openStore } from '@gaigel/deployment';
import { LiveNode } from '@gaigel/live';
import { readSettings } from '@gaigel/settings';

const STALL_MS = 15_000;

/**
 * Joins the deployment as one more node, which plays at no table. The servers learn of a change from the log,
 * at once or when they next start.
 */
export async function withOperator(work: (operator: Operator) => Promise<void>): Promise<void> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const closers: (() => Promise<void>)[] = [];
  try {
    const store = await openStore(settings);
    closers.unshift(() => store.close());
    const log = await openLog(settings, logger);
    closers.unshift(() => log.close());
    await store.prepare(ACCOUNT_COLLECTIONS);
    const node = await LiveNode.start({ log, store, logger, kinds: [playerKind] });
    closers.unshift(() => node.stop());

    await catchUp(node);
    await work(new Operator(new AccountBook(store, new AccessLog(node))));
  } finally {
    for (const close of closers) await close();
  }
}

/** A server waits for the log for ever. A command gives up once it gets no further. */
async function catchUp(node: LiveNode): Promise<void> {
  const progress = (): string => node.follower.reader.offsets.join();
  let watchdog: NodeJS.Timeout | undefined;
  const stalled = new Promise<never>((_, reject) => {
    let last = progress();
    watchdog = setInterval(() => {
      if (progress() === last) reject(node.follower.haltedBy ?? new Error('The event log does not answer.'));
      last = progress();
    }, STALL_MS);
  });
  await Promise.race([node.ready(), stalled]).finally(() => clearInterval(watchdog));
}
