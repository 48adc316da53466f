import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import express, { Router } from 'express';
import staticFiles from 'express-static-gzip';
import helmet from 'helmet';
import { isEmbeddable } from '../../shared/links/embedding.ts';
import { tidyAddress } from '../../shared/links/link.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { PACKAGE_ROOT } from '../package.ts';
import { contentPolicy, withStyleNonce } from './frames.ts';
import { pageLanguage } from './language.ts';
import { PREVIEW_PICTURE, previewTags } from './preview.ts';
import { python } from './python.ts';

const BASE_TAG = '<base href="/" />';

const WEB_FOLDER = join(PACKAGE_ROOT, 'dist', 'web');

/** The built web app. Every page of a language is the same document, and asks for its room itself. */
export function pages(publicUrl: URL | undefined): Router {
  const router = Router();
  router.use(python(WEB_FOLDER));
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
  // A chat may show the picture straight from here.
  router.use(`/${PREVIEW_PICTURE}`, helmet.crossOriginResourcePolicy({ policy: 'cross-origin' }));
  router.use(express.static(WEB_FOLDER, { index: false, redirect: false }));

  const frameAnywhere = contentPolicy('anyone');
  router.get(/^/, (request, response, next) =>
    isEmbeddable(request.path.slice(1)) ? frameAnywhere(request, response, next) : next(),
  );
  // Not a named wildcard, which would refuse a link that ends in half a percent-encoded character.
  router.get(/^/, async (request, response) => {
    const query = /\?[^#]*/.exec(tidyAddress(request.url.slice(1)) ?? request.url)?.[0];
    const language = pageLanguage(request, new URLSearchParams(query));
    const html = await readFile(join(WEB_FOLDER, language === 'en' ? 'index.html' : `index.${language}.html`), 'utf8');
    // A relative base lets one build work under any prefix, even one that a proxy hides from us.
    const base = '../'.repeat(request.path.split('/').length - 2) || './';
    const page = tidyAddress(request.path.slice(1))?.split(/[?#]/)[0];
    const preview = previewTags(`/${page ?? ''}`, publicUrl ?? URL.parse(`${request.protocol}://${request.host}`));
    response
      .status(page === undefined ? 404 : 200)
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language, Cookie')
      .type('html')
      .send(html.replace(BASE_TAG, () => `<base href="${base}" />${withStyleNonce(response)}${preview}`));
  });
  router.use(() => {
    throw new RefusalError('not-found', 'There is no such route.');
  });
  return router;
}
