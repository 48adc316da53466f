import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { eventually, setUp } from '../support/rooms.ts';

const text = 'x'.repeat(LIMITS.messageBytes);

test.each(['websocket', 'polling'])('over %s, whatever is too large is refused as that', async (transport) => {
  const { url, create } = await setUp();
  const { code } = await create();
  const connect = (auth = {}) => bareSocket(url, { code, ...auth }, { transports: [transport] });

  for (const name of [text, text.repeat(60), '€'.repeat(LIMITS.messageBytes / 2), Buffer.from(`${text}x`)]) {
    const { socket, next } = connect();
    await next('state');
    socket.emit('command', { type: 'rename', name });
    expect(await next('closed')).toMatchObject({ code: 'too-large' });
    await eventually(() => socket.disconnected);
  }
  expect(await connect({ name: text }).next('closed')).toMatchObject({ code: 'too-large' });
});
