import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { CODE_SHAPE, parseCode } from '../../../shared/room/code.ts';
import { recoveryPart, recoveryToken, roomPath } from '../paths.ts';

export function CodeBox(): VNode {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const [wrong, setWrong] = useState(false);

  function join(event: Event): void {
    event.preventDefault();
    const code = parseCode(typed);
    const token = recoveryToken(typed);
    const role = /\/w\/[^/]+\/?$/i.test(typed) ? 'watch' : 'play';
    if (code) route(roomPath(code, role) + (token ? recoveryPart(token) : ''));
    else setWrong(true);
  }

  return (
    <form class="code-box row" onSubmit={join}>
      <label class="note" for="room-code">
        Have a room code?
      </label>
      <input
        id="room-code"
        class="input"
        placeholder="Room code or link"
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
        Join
      </button>
      {wrong && (
        <p class="note problem" role="alert">
          {CODE_SHAPE}
        </p>
      )}
    </form>
  );
}
