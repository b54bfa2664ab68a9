import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import { passGuard } from '../../../../../test/support/guard';
import { idOf } from '../../../../../test/support/table-commits';
import { playMatches, writeHistory } from '../../history';
import { logProgress, type Sized } from '../command';
import { usageOfLiving } from '../costs';
import { awaitArchive } from '../gaigel/contender';
import { freshSite } from '../gaigel/site';
import type { Storage } from '../results';
import type { Scope } from '../scope';
import { spreadsOf } from '../statistics';

const [SHORT, LONG] = [500, 5000];
const PLAYER_IDS = Array.from({ length: 200 }, (_, index) => idOf('player', index));
/** This many hands are enough to have some in every partition. */
const LAST_HANDS = 500;
const RESTARTS = 3;
const SETTLE_MS = 500;

/** Creates storage with finished matches that a server has read and projected before it shut down. */
async function siteWithHistory(scope: Scope, storage: Storage, played: string[][], hands: number) {
  logProgress(`Writing and projecting ${hands} hands`);
  const site = freshSite(scope, storage);
  const settings = readSettings({ ...site.env, GAIGEL_LOG_LEVEL: 'error' });
  await passGuard(site.env);
  const log = await openLog(settings, createLogger(settings));
  const handIds = await writeHistory(log, played, hands, PLAYER_IDS, () => undefined).finally(() =>
    log.close(),
  );
  const server = await site.serve();
  await awaitArchive(server.url, handIds.slice(-LAST_HANDS));
  await server.stop();

  const restarts: { secondsToReady: number; megabytes: number }[] = [];
  return {
    async restart() {
      const { secondsToReady, pid, stop } = await site.serve();
      await sleep(SETTLE_MS);
      restarts.push({ secondsToReady, megabytes: usageOfLiving(pid).megabytes });
      await stop();
    },
    figures: () => ({ hands, secondsWithoutSnapshot: server.secondsToReady, ...spreadsOf(restarts) }),
  };
}

export async function measureStartUp(scope: Scope, storage: Storage, sized: Sized) {
  const played = playMatches();
  const sites = [
    await siteWithHistory(scope, storage, played, sized(SHORT)),
    await siteWithHistory(scope, storage, played, sized(LONG)),
  ] as const;
  for (let round = 0; round < sized(RESTARTS); round++) for (const site of sites) await site.restart();
  const [short, long] = [sites[0].figures(), sites[1].figures()];
  return {
    short,
    long,
    timeRatio: long.secondsToReady.median / short.secondsToReady.median,
    memoryRatio: long.megabytes.median / short.megabytes.median,
  };
}
