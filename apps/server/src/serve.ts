import { once } from 'node:events';
import { listenForDamage } from '@gaigel/damage';
import type { ApolloServer } from '@apollo/server';
import { Closers, createLogger } from '@gaigel/runtime';
import { readSettings } from '@gaigel/settings';
import type { ApolloDriver } from '@nestjs/apollo';
import { NestFactory } from '@nestjs/core';
import { GraphQLModule, GraphQLSchemaHost } from '@nestjs/graphql';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module';
import { dropPropertyReaders } from './transport/execution/plain-fields';
import { socketOptions } from './transport/socket/socket-options';
import { API_PATH } from './transport/limits/bounds';
import { graphqlHandler } from './transport/http/graphql-handler';
import { limitHttp } from './transport/http/http-limits';
import { SocketServer } from './transport/socket/socket-server';
import { tellRequestId } from './transport/graphql/request-id';
import { deferHelperThreads } from './core/threads/priorities';
import { openServices, type Services } from './services';
import { tuneHeap } from './tune-heap';
import { EVERY_ADDRESS, lanAddresses, lanInvitation } from './ops/web/lan';
import { servePages } from './ops/web/serve-pages';

/** For the requests that are under way at a shutdown. */
const GRACE_MS = 3000;

async function closeWithinGrace(app: NestExpressApplication): Promise<void> {
  const impatience = setTimeout(() => app.getHttpServer().closeAllConnections(), GRACE_MS);
  await app.close().finally(() => clearTimeout(impatience));
}

async function listen(services: Services, closers: Closers): Promise<string> {
  const { limits, requests } = services.injectable;
  const app = await NestFactory.create<NestExpressApplication>(AppModule.over(services), {
    logger: false,
    abortOnError: false,
    bodyParser: false,
  });
  closers.closeLater({ close: () => closeWithinGrace(app) });
  app.disable('x-powered-by');
  app.use(tellRequestId);
  limitHttp(app, services.injectable);
  const apollo = (): ApolloServer => app.get(GraphQLModule<ApolloDriver>).graphQlAdapter.instance;
  app.getHttpAdapter().getInstance().all(API_PATH, graphqlHandler(apollo, requests));
  servePages(app, limits.addresses);
  await app.init();

  const options = socketOptions(dropPropertyReaders(app.get(GraphQLSchemaHost).schema), services);
  closers.closeLater(new SocketServer(app.getHttpServer(), options, services));

  const { port, host } = services.settings;
  await app.listen(port, host).catch((error: unknown) => {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isTaken ? new Error(`Port ${port} is in use on ${host}. Set PORT to another.`) : error;
  });
  return app.getUrl();
}

/** Runs until SIGINT or SIGTERM. It rejects if it cannot start, or if its storage is damaged. */
export async function serve({ lan = false }: { lan?: boolean } = {}): Promise<void> {
  tuneHeap();
  const settings = { ...readSettings(), ...(lan && { host: EVERY_ADDRESS }) };
  const lanHosts = lan ? lanAddresses() : [];
  const logger = createLogger(settings);
  const stopAsked = Promise.race(['SIGTERM', 'SIGINT'].map((signal) => once(process, signal)));
  const closers = new Closers();
  const damage = closers.closeLater(listenForDamage());
  try {
    const services = await Promise.race([openServices(settings, logger, closers), damage.raised]);
    const url = await listen(services, closers);
    deferHelperThreads();
    const { site } = services.injectable;
    // Only now is the port known, which may have been left to chance.
    const lanUrls = lanHosts.map((host) => Object.assign(new URL(url), { hostname: host }).origin);
    site.publicUrl ??= lanUrls[0] ?? null;
    void services.injectable.node.ready().then(() => {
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
