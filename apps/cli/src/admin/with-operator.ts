import {
  AccessLog,
  ACCOUNT_COLLECTIONS,
  AccountRepository,
  Operator,
  playerKind,
  Players,
  Texts,
} from '@gaigel/accounts';
import { type Moderation, openModeration } from '@gaigel/moderation';
import { PastTournaments, ReadModelStore } from '@gaigel/read-models';
import { LiveNode } from '@gaigel/streams';
import { UPCASTERS } from '@gaigel/upcasters';
import { type Opened, withStorage } from './with-storage';

const STALL_MS = 15_000;

interface Parts extends Opened {
  node: LiveNode;
  accessLog: AccessLog;
}

/**
 * Joins the deployment as one more node, which plays at no table. The servers learn of a change from the log,
 * at once or when they next start.
 */
export function withOperator(work: (operator: Operator, parts: Parts) => Promise<void>): Promise<void> {
  return withStorage(async (opened) => {
    const { store, log, logger, closers } = opened;
    await store.prepare(ACCOUNT_COLLECTIONS);
    const node = closers.stopLater(
      await LiveNode.start({ log, store, logger, upcasters: UPCASTERS, kinds: [playerKind] }),
    );
    await catchUp(node);
    const accessLog = new AccessLog(node);
    const archive = new PastTournaments(new ReadModelStore(store));
    await work(new Operator(new AccountRepository(store, accessLog, archive)), {
      ...opened,
      node,
      accessLog,
    });
  });
}

/** A server waits for the log forever, but a command gives up once it makes no progress. */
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

export interface ModerationTools extends Moderation {
  operator: Operator;
  players: Players;
  texts: Texts;
}

export function withModeration(work: (tools: ModerationTools) => Promise<void>): Promise<void> {
  return withOperator(async (operator, { store, node, accessLog }) => {
    const moderation = await openModeration(store, node, accessLog);
    await work({ ...moderation, operator, players: new Players(store), texts: new Texts(store, accessLog) });
  });
}
