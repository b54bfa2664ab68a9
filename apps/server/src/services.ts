import { Blocks, playerKind, sharedRandom } from '@gaigel/accounts';
import { claimDataFolder, openLog, openStore } from '@gaigel/deployment';
import { guardStorage } from '@gaigel/maintenance';
import { Metrics, serveMetrics } from '@gaigel/metrics';
import {
  abortsKind,
  queueKind,
  scheduleTableActions,
  TableCommands,
  TableDirectory,
  tableKind,
  TableReader,
  tournamentKind,
} from '@gaigel/play';
import { Archive, ArchiveWatch, PastTournaments, ReadModelStore, watchStorage } from '@gaigel/read-models';
import { Reviews } from '@gaigel/reviews';
import type { Closers, Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import { LiveNode } from '@gaigel/streams';
import { UPCASTERS } from '@gaigel/upcasters';
import { SearchPool } from '@gaigel/workers';
import { openQuotas, type QuotaServices } from './api/imports/imports.module';
import { type LobbyServices, openLobby } from './api/lobby/lobby.module';
import { type ModerationServices, openModerationServices } from './api/moderation/moderation.module';
import { expertSearch } from './api/play/house-bots';
import { spareTimeOf } from './api/play/spare-time';
import { type AccountServices, openAccountServices } from './api/players/players.module';
import { Hints } from './api/practice/hints';
import { Site } from './api/site/site.types';
import { openTournaments, type TournamentServices } from './api/tournaments/tournaments.module';
import { withWriterThread } from './core/threads/store-writer';
import { ProjectorThread } from './ops/projector/projector-thread';
import { watchServer } from './ops/watch-server';
import { watchWorkers } from './ops/watch-workers';
import { type ErrorFormatter, errorFormatter } from './transport/graphql/errors';
import { RequestWatch } from './transport/graphql/request-watch';
import { Limits } from './transport/limits/limits';
import { Reader } from './transport/reading/reader';
import { Requests } from './transport/requests/requests';
import { UpdateResults } from './transport/requests/update-results';
import { Scheduler } from './transport/scheduling/scheduler';

export interface Services {
  settings: Settings;
  logger: Logger;
  scheduler: Scheduler;
  formatError: ErrorFormatter;
  updateResults: UpdateResults;
  /** Resolvers get these by their class. */
  injectable: AccountServices &
    LobbyServices &
    ModerationServices &
    QuotaServices &
    TournamentServices & {
      node: LiveNode;
      directory: TableDirectory;
      reader: TableReader;
      commands: TableCommands;
      blocks: Blocks;
      hints: Hints;
      /** For a mutation's few lookups. Queries read through `@Reads()`, in the reader's process. */
      archive: Archive;
      reviews: Reviews;
      pastTournaments: PastTournaments;
      archiveReader: Reader;
      archiveWatch: ArchiveWatch;
      limits: Limits;
      requests: Requests;
      requestWatch: RequestWatch;
      site: Site;
    };
}

/** Wires the libraries together. None of them knows NestJS. */
export async function openServices(settings: Settings, logger: Logger, closers: Closers): Promise<Services> {
  closers.closeLater(claimDataFolder(settings));
  closers.stopLater(await guardStorage(settings, logger, { bind: true }));
  const store = closers.closeLater(withWriterThread(await openStore(settings), settings));
  const log = closers.closeLater(await openLog(settings, logger));

  const readModels = new ReadModelStore(store);
  const archive = new Archive(readModels);
  await archive.prepare();
  const metrics = new Metrics();
  const projector = settings.runsProjector ? closers.stopLater(new ProjectorThread()) : null;

  const node = closers.stopLater(
    await LiveNode.start({
      log,
      store,
      logger,
      upcasters: UPCASTERS,
      kinds: [tableKind, playerKind, queueKind, abortsKind, tournamentKind],
    }),
  );
  const scheduler = new Scheduler(settings.limits.rates.work);
  const directory = new TableDirectory(node.streams);
  const pool = closers.closeLater(
    new SearchPool(settings.search.threads, { restMsAfter: (ms) => scheduler.restMsAfter(ms) }),
  );
  const search = expertSearch(pool, settings.search, logger);
  closers.stopLater(
    scheduleTableActions(node, { ...settings.tables, search, inSpareTime: spareTimeOf(scheduler) }),
  );
  const reader = new TableReader(node, directory);
  const blocks = new Blocks(store);
  const commands = new TableCommands(node, directory, settings.tables.perPlayer, blocks);
  const accounts = await openAccountServices({ store, node, directory, settings, closers });
  const limits = new Limits(settings.limits);
  const requestWatch = new RequestWatch(metrics, logger);
  const formatError = errorFormatter(logger, requestWatch);
  const archiveReader = closers.closeLater(
    new Reader({
      storage: settings.storage,
      partitions: log.partitions,
      exportCursorKey: await sharedRandom(store, 'export cursors', 32),
    }),
  );
  const requests = new Requests(scheduler, archiveReader, formatError);
  const updateResults = new UpdateResults();

  if (projector) {
    await projector.started;
    const { failed } = projector;
    void failed.projector.then((error) => logger.error(`The projector has stopped: ${error.message}`));
    void failed.relay.then((error) => logger.error(`Ratings or results have stopped: ${error.message}`));
    watchWorkers(metrics, failed);
  }
  watchStorage(metrics, { log, store: readModels, readOffsets: () => node.follower.reader.offsets });
  watchServer(metrics, { node, directory, limits, pool, scheduler, requests, archiveReader, updateResults });
  closers.closeLater(await serveMetrics(metrics, settings.metrics));

  return {
    settings,
    logger,
    scheduler,
    formatError,
    updateResults,
    injectable: {
      node,
      directory,
      reader,
      commands,
      blocks,
      hints: new Hints(pool, settings.search.playouts),
      ...accounts,
      ...(await openModerationServices({ store, node, settings, closers }, accounts.accessLog)),
      ...(await openQuotas(store, settings, logger, closers)),
      ...openTournaments({ node, directory, tables: commands }, accounts.accessLog, closers),
      ...openLobby({ node, directory, reader, commands }, accounts.accessLog, settings, logger, closers),
      archive,
      reviews: closers.stopLater(
        await Reviews.start({ store, archive, pool, logger, settings: settings.reviews }),
      ),
      pastTournaments: new PastTournaments(readModels),
      archiveReader,
      archiveWatch: new ArchiveWatch(readModels, (error) =>
        logger.debug(`Live statistics wait: ${error.message}`),
      ),
      limits,
      requests,
      requestWatch,
      site: Object.assign(new Site(), settings.site),
    },
  };
}
