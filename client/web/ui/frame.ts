// Life inside another site's page.
import { isEmbeddable } from '../../../shared/links/embedding.ts';
import { LANGUAGE } from '../language/format.ts';
import { HOME_PATH } from '../paths.ts';

export const IS_FRAMED = self !== top;

/** A page that any site may frame. The server has not checked which site it is, so it must never become a room. */
export const IS_EMBEDDED = IS_FRAMED && showsEmbeddable();

function showsEmbeddable(): boolean {
  return isEmbeddable(location.pathname.slice(HOME_PATH.length));
}

/** A frame may keep no cookie, and a new tab would not see it, so there the address carries the language. */
export function withLanguage(address: string): URL {
  const url = new URL(address, location.href);
  if (IS_EMBEDDED) url.searchParams.set('lang', LANGUAGE);
  return url;
}

// Both listeners capture, and so come before the router's.
if (IS_EMBEDDED) {
  addEventListener(
    'click',
    (event) => {
      const link = event.target instanceof Element && event.target.closest('a');
      if (!link || link.origin !== location.origin || link.download) return;
      // The router would add to the history of the page around us. It leaves alone a link with a target.
      link.href = withLanguage(link.href).href;
      if (link.target || link.pathname !== location.pathname) link.target = '_blank';
      else {
        event.stopPropagation();
        event.preventDefault();
        location.replace(link.href);
      }
    },
    true,
  );
  addEventListener(
    'popstate',
    (event) => {
      if (showsEmbeddable()) return;
      event.stopImmediatePropagation();
      location.reload();
    },
    true,
  );
}
