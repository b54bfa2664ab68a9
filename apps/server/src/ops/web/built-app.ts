import { join, sep } from 'node:path';
import { HttpStatus } from '@nestjs/common';
import type { RequestHandler, Response } from 'express';
import serveCompressed from 'express-static-gzip';

const CACHE_FOREVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

/** Matches a hashed asset, or a top-level file such as /favicon.ico. In deeper paths, a dot may be part of an id. */
const FILE_PATH = /^\/(assets\/|[^/]*\.[^/]*$)/;

function notFound(response: Response, message: string): void {
  // The header is set before the file is opened, and a new build may have removed the file meanwhile.
  response.removeHeader('Content-Encoding');
  response.status(HttpStatus.NOT_FOUND).type('text').send(`${message}\n`);
}

/** Serves what Vite has built beside the server: its files, and its index.html for any other address. */
export function builtApp(name: string): RequestHandler[] {
  const root = join(import.meta.dirname, '..', name);
  const assets = join(root, 'assets') + sep;

  const files = serveCompressed(root, {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: {
      index: false,
      redirect: false,
      setHeaders: (response, file) =>
        void response.setHeader('Cache-Control', file.startsWith(assets) ? CACHE_FOREVER : REVALIDATE),
    },
  });

  const page: RequestHandler = (request, response, next) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') next();
    else if (FILE_PATH.test(request.path)) notFound(response, 'There is no such file.');
    else
      response.sendFile(
        'index.html',
        { root, headers: { 'Cache-Control': REVALIDATE } },
        (error?: NodeJS.ErrnoException) => {
          if (error?.code === 'ENOENT')
            notFound(response, 'This page has not been built. Run `npm run build`.');
          else if (!response.headersSent) next(error);
        },
      );
  };

  return [files, page];
}
