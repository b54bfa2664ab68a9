import { setTimeout as sleep } from 'node:timers/promises';
import { Rng } from '@gaigel/bots';
import type { FaultyProxy, ProxyFault } from './proxy';
import type { Service } from './service';
import type { Stage } from './stage';

/** A freeze lasts longer than a Kafka consumer group's usual session of 30 seconds, though no node joins a group. */
const FREEZE_MS = 32_000;
const REBUILD_WITHIN_MS = 240_000;

interface Fault {
  /** Two faults of one part take turns. Those of different parts overlap. */
  part: string;
  strike(stage: Stage, chance: Rng): Promise<unknown>;
}

const aWhile = (chance: Rng) => sleep(1000 + chance.below(6000));

async function bounce(service: Service, signal: NodeJS.Signals, pause: () => Promise<unknown>) {
  await service.stop(signal);
  await pause();
  service.start();
  await service.untilUp();
}

function killing(part: string, pick: (stage: Stage, chance: Rng) => Service | Promise<Service>): Fault {
  return {
    part,
    strike: async (stage, chance) => bounce(await pick(stage, chance), 'SIGKILL', () => aWhile(chance)),
  };
}

/** Returns a fault that spoils one of the proxies, or all of them. */
function spoiling(lines: 'brokerProxies' | 'mongoProxies', how: ProxyFault): Fault {
  return {
    part: lines,
    async strike(stage, chance) {
      const spoilt: FaultyProxy[] = chance.is(0.3) ? stage[lines] : [chance.oneOf(stage[lines])];
      for (const line of spoilt) line.spoil(how);
      await aWhile(chance);
      for (const line of spoilt) line.mend();
    },
  };
}

export const FAULTS = {
  killServer: killing('servers', ({ servers }, chance) => chance.oneOf(servers)),
  killProjector: killing('projector', ({ projector }) => projector),
  killBroker: killing('brokers', ({ brokers }, chance) => chance.oneOf(brokers)),
  killLeader: killing('brokers', (stage) => stage.leader()),
  killMongo: killing('mongo', ({ mongo }) => mongo),
  freezeServer: {
    part: 'servers',
    async strike({ servers }, chance) {
      const server = chance.oneOf(servers);
      server.signal('SIGSTOP');
      await sleep(FREEZE_MS);
      server.signal('SIGCONT');
      await server.untilUp();
    },
  },
  cutKafka: spoiling('brokerProxies', 'cut'),
  delayKafka: spoiling('brokerProxies', 'slow'),
  loseKafkaReplies: spoiling('brokerProxies', 'deaf'),
  cutMongo: spoiling('mongoProxies', 'cut'),
  delayMongo: spoiling('mongoProxies', 'slow'),
  loseMongoReplies: spoiling('mongoProxies', 'deaf'),
  dropClients: {
    part: 'clients',
    async strike({ balancer }) {
      // The moves that are on their way arrive, and their answers do not.
      balancer.spoil('deaf');
      await sleep(100);
      balancer.mend();
    },
  },
  rollingRestart: {
    part: 'servers',
    async strike({ servers }) {
      // The pause lets the balancer notice that the other is back.
      for (const server of servers) await bounce(server, 'SIGTERM', () => sleep(0)).then(() => sleep(1500));
    },
  },
  rebuild: {
    part: 'rebuild',
    async strike(stage) {
      const rebuild = stage.startRebuild();
      const killTimer = setTimeout(() => void rebuild.stop('SIGKILL'), REBUILD_WITHIN_MS);
      await rebuild.ended;
      clearTimeout(killTimer);
    },
  },
} satisfies Record<string, Fault>;

export type FaultKind = keyof typeof FAULTS;

export interface Struck {
  kind: FaultKind;
  from: number;
  /** This is the time at which the part was up again. */
  until: number;
}

export interface Plan {
  seed: number;
  seconds: number;
  kinds: FaultKind[];
  /** This is the mean time from one fault to the next. */
  everySeconds: number;
  overlap: boolean;
}

/**
 * Injects the plan's faults. The seed gives their order, their pauses and their targets. A fault whose part is
 * busy is skipped.
 */
export async function strikeAll(
  stage: Stage,
  plan: Plan,
  logProgress: (line: string) => void,
): Promise<Struck[]> {
  const chance = new Rng(plan.seed);
  const endsAt = Date.now() + plan.seconds * 1000;
  const struck: Struck[] = [];
  const busy = new Map<string, Promise<unknown>>();
  const failures: unknown[] = [];
  const deck: FaultKind[] = [];
  for (let turn = 0; failures.length === 0; turn++) {
    await sleep(plan.everySeconds * (500 + chance.below(1000)));
    if (Date.now() >= endsAt) break;
    if (deck.length === 0) chance.shuffle(Object.assign(deck, plan.kinds));
    const kind = deck.pop()!;
    const fault: Fault = FAULTS[kind];
    const { part } = fault;
    if (busy.has(part)) continue;

    const from = Date.now();
    logProgress(kind);
    const striking = fault.strike(stage, new Rng(plan.seed, turn)).then(
      () => struck.push({ kind, from, until: Date.now() }),
      (error) => failures.push(error),
    );
    busy.set(
      part,
      striking.then(() => busy.delete(part)),
    );
    if (!plan.overlap) await striking;
  }
  await Promise.all(busy.values());
  if (failures.length > 0) throw failures[0];
  return struck;
}
