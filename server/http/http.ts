import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import { RefusalError } from '../../shared/refusals.ts';
import { systemClock } from '../clock.ts';
import { cameThroughTunnel } from '../share/tunnel-port.ts';
import { type ApiServices, api } from './api.ts';
import { checkApi } from './check.ts';
import { answerErrors } from './errors.ts';
import { contentPolicy, openToSandboxes } from './frames.ts';
import { pages } from './pages.ts';

export function createHttpApp(services: ApiServices, log: Logger): Express {
  const app = express();
  app.use(
    helmet({
      contentSecurityPolicy: false,
      // These belong to whoever holds the certificate, and on plain HTTP browsers only complain of them.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
    }),
  );
  app.use(contentPolicy(services.config.frameAncestors ?? []));
  app.use(openToSandboxes(services.config.publicUrl));

  const prefix = services.config.publicUrl?.pathname ?? '/';
  app.use((request, response, next) => (`${request.path}/` === prefix ? response.redirect(308, prefix) : next()));

  app.use('/api/check', checkApi(services.config, systemClock));

  app.get('/healthz', (_request, response) => {
    response.set('Cache-Control', 'no-store');
    const error = services.unreadiness();
    if (error) response.status(503).json({ error });
    else response.json({ status: 'ok', now: systemClock.now() });
  });
  app.get('/metrics', async (request, response) => {
    if (cameThroughTunnel(request)) throw new RefusalError('not-found', 'There is no such route.');
    const { registry } = services.metrics;
    response
      .set('Cache-Control', 'no-store')
      .type(registry.contentType)
      .send(await registry.metrics());
  });
  app.use('/api', api(services));
  app.use(pages(services.config.publicUrl));
  app.use(answerErrors(log, services.metrics));
  return app;
}
