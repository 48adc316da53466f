// What free Python needs of the server: Pyodide's files, and a policy for the worker that runs them.
import { join } from 'node:path';
import { Router } from 'express';
import helmet from 'helmet';

export function python(webFolder: string): Router {
  const router = Router();
  // The page fetches Pyodide and hands it over, so the worker may ask for nothing.
  const directives = {
    defaultSrc: ["'none'"],
    scriptSrc: ['data:', "'wasm-unsafe-eval'"],
    workerSrc: ['data:'],
  };
  router.get('/assets/python-sandbox-:hash', helmet.contentSecurityPolicy({ useDefaults: false, directives }));

  // Only compressed copies are built, since every browser can read them.
  router.get('/python/:version/:file', ({ params: { version, file } }, response) => {
    response.sendFile(`${version}/${file}.gz`, {
      root: join(webFolder, 'python'),
      immutable: true,
      maxAge: '1y',
      acceptRanges: false,
      headers: { 'Content-Encoding': 'gzip', 'Content-Type': 'application/octet-stream' },
    });
  });
  return router;
}
