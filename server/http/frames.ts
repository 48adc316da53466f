// Who may frame a page, and what a sandboxed frame needs in order to load.
import { randomBytes } from 'node:crypto';
import { type RequestHandler, type Response, Router } from 'express';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** With `anyone` there is no rule at all, since even `*` would refuse a page opened from a file. */
export function contentPolicy(ancestors: readonly string[] | 'anyone'): RequestHandler {
  // helmet's defaults upgrade every request to HTTPS, which a classroom's laptop does not have.
  const setPolicy = helmet.contentSecurityPolicy({
    useDefaults: false,
    directives: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      workerSrc: SELF,
      styleSrc: SELF,
      imgSrc: [...SELF, 'data:'],
      connectSrc: SELF,
      manifestSrc: SELF,
      baseUri: SELF,
      formAction: SELF,
      ...(ancestors !== 'anyone' && { frameAncestors: [...SELF, ...ancestors] }),
    },
  });
  return (request, response, next) => {
    // The older header cannot name another site.
    if (ancestors === 'anyone' || ancestors.length > 0) response.removeHeader('X-Frame-Options');
    setPolicy(request, response, next);
  };
}

/** CodeMirror writes its own styles. Any page can become the editor's, so each gets a nonce. Returns the tag that holds it. */
export function withStyleNonce(response: Response): string {
  const nonce = randomBytes(16).toString('base64url');
  const policy = response.get('Content-Security-Policy') ?? '';
  response.set('Content-Security-Policy', policy.replace("style-src 'self'", `$& 'nonce-${nonce}'`));
  return `<meta name="style-nonce" nonce="${nonce}" />`;
}

/** A sandboxed frame has no origin, so to the browser our own files are another site's. This opens what is public anyway. */
export function openToSandboxes(publicUrl: URL | undefined): Router {
  const router = Router();
  const open: RequestHandler = (_request, response, next) => {
    response.set({ 'Access-Control-Allow-Origin': '*', 'Cross-Origin-Resource-Policy': 'cross-origin' });
    next();
  };
  const fromSandbox: RequestHandler = ({ headers }, _response, next) =>
    next(headers.origin === 'null' && headers.authorization === undefined ? undefined : 'route');

  router.use(['/assets', '/healthz'], open);
  router.get('/api/rounds/:id', fromSandbox, open, (request, _response, next) => {
    // The API refuses other origins. Without a token, it shows only what the replay's link shows anyone.
    delete request.headers.origin;
    next();
  });
  // Any site can make a sandbox, so it is not told the addresses on the server's own network.
  router.get('/api/addresses', fromSandbox, open, (_request, response) => {
    response
      .set('Cache-Control', 'no-store')
      .json({ publicUrl: publicUrl?.href ?? null, networkUrl: null, otherUrls: [] });
  });
  return router;
}
