import { once } from 'node:events';
import { listenForDamage } from '@gaigel/damage';
import { Closers, createLogger, type Logger } from '@gaigel/runtime';
import { readSettings, type Settings } from '@gaigel/settings';
import { LiveNode } from '@gaigel/streams';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { EXPORT_PATH } from './api/exports/export.controller';
import { Site } from './api/site/site.resolver';
import { AppModule } from './app.module';
import { deferHelperThreads } from './core/threads/priorities';
import { tuneHeap } from './core/tune-heap';
import { openCore } from './open-core';
import { EVERY_ADDRESS, lanAddresses, lanInvitation } from './ops/web/lan';
import { servePages } from './ops/web/serve-pages';
import { API_PATH } from './transport/limits/bounds';
import { Limits } from './transport/limits/limits';
import { mountHttp, mountSocket } from './transport/transport.module';

/** At a shutdown, the requests that are under way get this long to finish. */
const GRACE_MS = 3000;

async function closeWithinGrace(app: NestExpressApplication): Promise<void> {
  const timeout = setTimeout(() => app.getHttpServer().closeAllConnections(), GRACE_MS);
  await app.close().finally(() => clearTimeout(timeout));
}

async function createApp(
  settings: Settings,
  logger: Logger,
  closers: Closers,
): Promise<{ app: NestExpressApplication; projectorStarted?: Promise<void> }> {
  const { core, projectorStarted } = await openCore(settings, logger, closers);
  const app = await NestFactory.create<NestExpressApplication>(AppModule.on(core), {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  return { app, projectorStarted };
}

async function listen(
  app: NestExpressApplication,
  { port, host }: Settings,
  closers: Closers,
): Promise<string> {
  closers.closeLater({ close: () => closeWithinGrace(app) });
  mountHttp(app, [EXPORT_PATH]);
  servePages(app, app.get(Limits).addresses);
  await app.init();
  closers.closeLater(mountSocket(app));

  await app.listen(port, host).catch((error: unknown) => {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isTaken ? new Error(`Port ${port} is in use on ${host}. Set PORT to another.`) : error;
  });
  return app.getUrl();
}

/** Runs until SIGINT or SIGTERM. It rejects if it cannot start, or if its storage is damaged. */
export async function serve({ lan = false }: { lan?: boolean } = {}): Promise<void> {
  const settings = { ...readSettings(), ...(lan && { host: EVERY_ADDRESS }) };
  const lanHosts = lan ? lanAddresses() : [];
  const logger = createLogger(settings);
  const stopAsked = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const closers = new Closers();
  const damage = closers.closeLater(listenForDamage());
  try {
    const { app, projectorStarted } = await Promise.race([
      createApp(settings, logger, closers),
      damage.raised,
    ]);
    const url = await listen(app, settings, closers);
    deferHelperThreads();
    const site = app.get(Site);
    // The port is known only now, because the operating system may have chosen it.
    const lanUrls = lanHosts.map((host) => Object.assign(new URL(url), { hostname: host }).origin);
    site.publicUrl ??= lanUrls[0] ?? null;
    // The tables run by now. Only the announcement waits for the projector.
    await Promise.race([projectorStarted, damage.raised]);
    tuneHeap();
    void app
      .get(LiveNode)
      .ready()
      .then(() => {
        const storage = settings.storage.kind === 'cluster' ? 'Kafka and MongoDB' : 'SQLite';
        console.log(`Gaigel is ready on ${storage} at ${url}`);
        console.log(`Open that address to play. The API is at ${API_PATH}, and /graphiql explores it.`);
        if (lan) console.log(lanInvitation(site.publicUrl!, lanUrls));
      });
    await Promise.race([stopAsked, damage.raised]);
    logger.info('Shutting down');
  } finally {
    await closers.run(logger);
  }
}
