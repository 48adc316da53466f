import type { ErrorRequestHandler, NextFunction, Request, Response } from 'express';
import type { Logger } from 'pino';
import { LIMITS } from '../../shared/limits.ts';
import { type RefusalCode, RefusalError } from '../../shared/refusals.ts';
import { refusalFor } from '../errors.ts';
import type { Metrics } from '../metrics.ts';

const STATUS: Partial<Record<RefusalCode, number>> = {
  'unknown-token': 401,
  'not-host': 403,
  'foreign-origin': 403,
  'not-found': 404,
  'no-such-room': 404,
  'no-such-round': 404,
  'room-deleted': 404,
  'too-large': 413,
  'too-many-codes': 429,
  'too-many-rooms': 429,
  'too-many-checks': 429,
  internal: 500,
  'room-damaged': 500,
  'checker-busy': 503,
  restarting: 503,
  elsewhere: 503,
  'server-full': 503,
  'storage-unavailable': 503,
};

export function answerErrors(log: Logger, metrics: Metrics): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  return (error: unknown, _request: Request, response: Response, _next: NextFunction): void => {
    const refusal = refusalFor(fromExpress(error) ?? error, log);
    metrics.refusals.inc({ code: refusal.code });
    const status = STATUS[refusal.code] ?? 400;
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');
    response.status(status).json({ error: refusal });
  };
}

/** Express's own complaints quote the request, which may hold a token, so their words are not passed on or logged. */
function fromExpress(error: unknown): RefusalError | undefined {
  if (!(error instanceof Error && 'status' in error && typeof error.status === 'number' && error.status < 500))
    return undefined;
  if (error.status === 404) return new RefusalError('not-found', 'There is no such file.');
  if (error.status === 413)
    return new RefusalError('too-large', `A request may hold at most ${LIMITS.messageBytes} bytes.`);
  return new RefusalError(
    'malformed',
    error instanceof SyntaxError ? 'The body is not a JSON object.' : 'The request cannot be read.',
  );
}
