import { freePort, LOOPBACK } from '../../../../services/ports';
import type { Sized } from '../command';
import { openMany } from '../contender';
import { usageOfLiving } from '../costs';
import { seatGuests } from '../gaigel/contender';
import { SUBSCRIPTIONS } from '../gaigel/documents';
import { freshSite } from '../gaigel/site';
import { GraphqlSocket } from '../gaigel/socket';
import type { Scope } from '../scope';

const ONLOOKERS = 1000;
const DOCUMENTS = Object.values(SUBSCRIPTIONS);
const MOVES = 150;
const WARM_UP_MOVES = 50;
/** The onlookers stay at one table. */
const LONG_MATCH = { format: { hands: 100 } };
const COUNTER = 'gaigel_subscription_results_total';

async function resultsSoFar(metricsPort: number) {
  const metrics = await (await fetch(`http://${LOOPBACK}:${metricsPort}/metrics`)).text();
  if (!metrics.includes(COUNTER)) throw new Error(`The server has no metric ${COUNTER}.`);
  const count = (how: string) =>
    Number(new RegExp(`^${COUNTER}{how="${how}"} (\\S+)`, 'm').exec(metrics)?.[1] ?? 0);
  return { executed: count('executed'), shared: count('shared') };
}

/** The audience is a set of sockets without a token. Since the table waits for them all, no two updates are merged. */
class Audience {
  private size = 0;
  private unseen = 0;
  private allSaw?: () => void;

  async admit(scope: Scope, url: string, tableId: string, size: number) {
    this.size = size;
    await this.watch(() =>
      openMany(scope, size, async (index) => {
        const socket = new GraphqlSocket(url, undefined, (error) => {
          throw error;
        });
        await socket.ready;
        socket.start(DOCUMENTS[index % DOCUMENTS.length]!, { tableId }, () => {
          if (--this.unseen === 0) this.allSaw!();
        });
        return socket.wire;
      }),
    );
  }

  async watch(change: () => Promise<unknown> | undefined) {
    const changing = change();
    if (!changing) return false;
    this.unseen = this.size;
    await Promise.all([changing, this.size > 0 && new Promise<void>((resolve) => (this.allSaw = resolve))]);
    return true;
  }
}

/** Measures one table, first alone and then watched. The difference is what the onlookers cost. */
export async function measureOnlookers(scope: Scope, sized: Sized) {
  const metricsPort = await freePort();
  const server = await freshSite(scope, 'sqlite').serve({ GAIGEL_METRICS_PORT: String(metricsPort) });
  const table = (await seatGuests(scope, server, 1, LONG_MATCH)).tables[0]!;
  const audience = new Audience();

  async function perUpdate(moves: number) {
    const before = { ...(await resultsSoFar(metricsPort)), ...usageOfLiving(server.pid) };
    let updates = moves;
    for (let move = 0; move < moves; move++) {
      await audience.watch(() => table.move());
      if (await audience.watch(() => table.prepare())) updates++;
    }
    await table.settle();
    const after = { ...usageOfLiving(server.pid), ...(await resultsSoFar(metricsPort)) };
    const growth = (figure: keyof typeof after) => (after[figure] - before[figure]) / updates;
    return { executed: growth('executed'), shared: growth('shared'), cpuMs: 1000 * growth('cpuSeconds') };
  }

  await perUpdate(WARM_UP_MOVES);
  const alone = await perUpdate(MOVES);
  await audience.admit(scope, server.url, table.id, sized(ONLOOKERS));
  await perUpdate(WARM_UP_MOVES);
  const watched = await perUpdate(MOVES);
  return {
    onlookers: sized(ONLOOKERS),
    documents: DOCUMENTS.length,
    executionsPerUpdateAndDocument: (watched.executed - alone.executed) / DOCUMENTS.length,
    sharedPerUpdate: watched.shared - alone.shared,
    cpuMsPerUpdate: watched.cpuMs,
  };
}
