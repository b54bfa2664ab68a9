import { serveMetrics } from '@gaigel/metrics';
import { TableDirectory } from '@gaigel/play';
import { watchStorage } from '@gaigel/read-models';
import { SearchPool } from '@gaigel/workers';
import { Module } from '@nestjs/common';
import { PlayModule } from '../api/play/play.module';
import { Core } from '../core/core.module';
import { onStart } from '../core/providers';
import { Limits } from '../transport/limits/limits';
import { Reader } from '../transport/reading/reader';
import { Requests } from '../transport/requests/requests';
import { UpdateResults } from '../transport/requests/update-results';
import { Scheduler } from '../transport/scheduling/scheduler';
import { HealthController, StatusController } from './health.controller';
import { watchServer } from './watch-server';

/** What the operator watches: the health checks, the status and the metrics. */
@Module({
  imports: [PlayModule],
  controllers: [HealthController, StatusController],
  providers: [
    onStart(
      [Core, TableDirectory, Limits, SearchPool, Scheduler, Requests, Reader, UpdateResults],
      async (core, directory, limits, pool, scheduler, requests, archiveReader, updateResults) => {
        const { metrics, log, readModels, node, settings, closers } = core;
        watchStorage(metrics, { log, store: readModels, readOffsets: () => node.follower.reader.offsets });
        watchServer(metrics, {
          node,
          directory,
          limits,
          pool,
          scheduler,
          requests,
          archiveReader,
          updateResults,
        });
        closers.closeLater(await serveMetrics(metrics, settings.metrics));
      },
    ),
  ],
})
export class OpsModule {}
