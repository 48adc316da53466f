import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { parseCode } from '../../../../shared/links/code.ts';
import { plainText, roomIn, secretPart, tidyAddress } from '../../../../shared/links/link.ts';
import { wordRefusal } from '../../language/refusals.ts';
import { HOME_PATH } from '../../paths.ts';

export function CodeBox(): VNode {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    const address = addressIn(typed);
    if (address) route(HOME_PATH + address);
    else setWrong(true);
  }

  return (
    <form class="code-box row" onSubmit={join}>
      <label class="note" for="room-code">
        {t`Have a code?`}
      </label>
      <input
        id="room-code"
        class="input"
        placeholder={t`Code or link`}
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="go"
        spellcheck={false}
        aria-invalid={wrong}
        value={typed}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setWrong(false);
        }}
      />
      <button type="submit" class="button">
        {t`Join`}
      </button>
      {wrong && (
        <p class="note problem" role="alert">
          {wordRefusal({ code: 'invalid-code' })}
        </p>
      )}
    </form>
  );
}

/** Where a code leads, or a link to any page, even in the middle of a message. */
function addressIn(typed: string): string | undefined {
  const code = parseCode(typed);

  if (code) return `${roomIn(typed)?.page ?? 'r'}/${code}${secretPart(typed)}`;
  // What follows each slash, since the app may lie under a prefix.
  return Array.from(
    plainText(typed).matchAll(/\/(?=((?:replay|learn|play|check|daily|monks|write)\S*))/gi),
    ([, rest = '']) => tidyAddress(rest),
  ).find(Boolean);
}
