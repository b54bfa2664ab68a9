import type { Metrics } from '@gaigel/metrics';
import type { TableDirectory } from '@gaigel/play';
import type { LiveNode } from '@gaigel/streams';
import type { Phase } from '@gaigel/table';
import type { SearchPool } from '@gaigel/workers';
import type { Limits } from '../transport/limits/limits';
import type { Reader } from '../transport/reading/reader';
import type { Requests } from '../transport/requests/requests';
import type { UpdateResults } from '../transport/requests/update-results';
import type { Scheduler } from '../transport/scheduling/scheduler';

interface Parts {
  node: LiveNode;
  directory: TableDirectory;
  limits: Limits;
  pool: SearchPool;
  scheduler: Scheduler;
  requests: Requests;
  archiveReader: Reader;
  updateResults: UpdateResults;
}

export function watchServer(
  metrics: Metrics,
  { node, directory, limits, pool, scheduler, requests, archiveReader, updateResults }: Parts,
): void {
  metrics.gauge('ready', 'Whether this node keeps up with the log.', () => Number(node.isReady));
  metrics.totalBy(
    'verdict',
    'proposals',
    "This node's commits: accepted, or lost to another that came first.",
    () => node.follower.proposals,
  );
  metrics.gaugeBy(
    'what',
    'unreadable',
    'Records passed over since the start, and held streams that cannot be folded.',
    () => ({
      records: node.follower.unreadableRecords,
      streams: [...node.streams.all()].filter(({ broken }) => broken).length,
    }),
  );
  metrics.gaugeBy('phase', 'tables', 'Tables that this node holds; every node holds all.', () => {
    const counts: Record<Phase, number> = { seating: 0, cutting: 0, playing: 0, ended: 0 };
    for (const { phase } of directory.all()) counts[phase]++;
    return counts;
  });
  metrics.gauge('sockets', 'Open sockets.', () => limits.openingSockets.total + limits.sockets.total);
  metrics.gauge(
    'subscriptions',
    'Running subscriptions, a costly one counting as several.',
    () => limits.subscriptions.total,
  );
  metrics.totalBy(
    'how',
    'subscription_results',
    "Subscriptions' results: executed for their reader, or shared with another onlooker.",
    () => updateResults.totals,
  );
  metrics.gauge('requests', 'Requests that wait or are under way.', () => requests.count);
  metrics.totalBy(
    'kind',
    'work_seconds',
    "The time that callers' work took, on the tables' thread and in the reader.",
    () => ({
      play: scheduler.spentMs.play / 1000,
      background: scheduler.spentMs.background / 1000,
      reading: archiveReader.busyMs / 1000,
    }),
  );
  metrics.gaugeBy(
    'state',
    'search_jobs',
    "Jobs for the bots' threads: experts' moves are urgent; hints and searches of finished hands are patient; tables without a person get the spare time.",
    () => pool.jobCounts,
  );
}
