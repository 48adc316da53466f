import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import staticFiles from 'express-static-gzip';
import { RefusalError } from '../../shared/refusals.ts';
import { PACKAGE_ROOT } from '../package.ts';

const PAGES = /^\/((([rw]|replay)\/[^/]+|learn|play|check)\/?)?$/i;
const BASE_TAG = '<base href="/" />';

const WEB_FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** The built web app. Every page is the same document, and asks for its room itself. */
export function pages(): Router {
  const router = Router();
  const forGood = { immutable: true, maxAge: '1y', fallthrough: false };
  router.use(
    '/assets',
    staticFiles(join(WEB_FOLDER, 'assets'), {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: forGood,
    }),
  );
  router.use(express.static(WEB_FOLDER, { index: false, redirect: false }));

  router.get('/{*path}', async (request, response) => {
    const html = await readFile(join(WEB_FOLDER, 'index.html'), 'utf8');
    // A relative base lets one build work under any prefix, even one that a proxy hides from us.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    response
      .status(PAGES.test(request.path) ? 200 : 404)
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(html.replace(BASE_TAG, `<base href="${base}" />`));
  });
  router.use(() => {
    throw new RefusalError('not-found', 'There is no such route.');
  });
  return router;
}
