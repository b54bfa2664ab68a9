import type { NestExpressApplication } from '@nestjs/platform-express';
import { Router } from 'express';
import type { Addresses } from '../../transport/limits/addresses';
import { API_PATH } from '../../transport/limits/bounds';
import { builtApp } from './built-app';
import { pageHeaders, SELF } from './policy';

/** An unknown path below one of these gets the API's answer, not the web app's page. */
const API_PATHS = [API_PATH, '/export', '/healthz', '/readyz', '/statusz'];

/** Monaco writes its styles into the page, and GraphiQL's style sheet holds its fonts and icons. */
const FOR_GRAPHIQL = {
  styleSrc: [SELF, "'unsafe-inline'"],
  fontSrc: [SELF, 'data:'],
  imgSrc: [SELF, 'data:'],
};

/**
 * Serves the web app and GraphiQL. No rate limit applies, so a whole club behind one address can load the app at
 * once.
 */
export function servePages(app: NestExpressApplication, addresses: Addresses): void {
  app.use(
    Router()
      .use(API_PATHS, (_request, _response, next) => next('router'))
      .use('/graphiql', pageHeaders(addresses, FOR_GRAPHIQL), builtApp('graphiql'))
      .use(pageHeaders(addresses), builtApp('web')),
  );
}
