import { setTimeout as sleep } from 'node:timers/promises';
import type { ClientSession, Document, MongoClient } from 'mongodb';
import { isTransient } from './errors';

const TIMEOUT_MS = 10_000;
const ABANDONED_AFTER_MS = 5000;
const MAX_PAUSE_MS = 250;

/**
 * Commits what `work` wrote if it returns true. The driver's `withTransaction` would go on trying for two
 * minutes of an outage.
 */
export async function inTransaction(
  client: MongoClient,
  work: (session: ClientSession) => Promise<boolean>,
): Promise<boolean> {
  const deadline = performance.now() + TIMEOUT_MS;
  for (let pauseMs = 4; ; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    try {
      return await attempt(client, work);
    } catch (error) {
      if (!isTransient(error) || performance.now() > deadline) throw error;
    }
    if (pauseMs === MAX_PAUSE_MS) await endAbandonedTransactions(client);
    await sleep(pauseMs * Math.random());
  }
}

async function attempt(
  client: MongoClient,
  work: (session: ClientSession) => Promise<boolean>,
): Promise<boolean> {
  const session = client.startSession();
  try {
    session.startTransaction();
    const succeeded = await work(session);
    await (succeeded ? session.commitTransaction() : session.abortTransaction());
    return succeeded;
  } finally {
    // Ending the session aborts an open transaction. In an outage that takes a while, so the caller does not wait for
    // it.
    session.endSession().catch(() => undefined);
  }
}

/**
 * MongoDB keeps the transaction of a killed process open for a minute, and with it the locks on its documents.
 * Ending one is always safe: an owner that is still alive tries again. A user needs no privilege to list and
 * end its own sessions; where a host forbids it all the same, the minute has to pass.
 */
async function endAbandonedTransactions(client: MongoClient): Promise<void> {
  const admin = client.db('admin');
  try {
    const abandoned = await admin
      .aggregate<{ lsid: Document }>(
        [
          { $currentOp: { allUsers: false, idleSessions: true } },
          {
            $match: {
              type: 'idleSession',
              appName: { $eq: client.options.appName },
              'transaction.timeInactiveMicros': { $gt: ABANDONED_AFTER_MS * 1000 },
            },
          },
        ],
        { readConcern: { level: 'local' } },
      )
      .toArray();
    // An empty list would end all of the user's sessions.
    if (abandoned.length > 0) await admin.command({ killSessions: abandoned.map(({ lsid }) => lsid) });
  } catch {
    // The next attempt reports whatever is still in the way.
  }
}
