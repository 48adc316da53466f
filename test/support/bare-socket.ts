import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { eventually } from './rooms.ts';

/** A stock socket.io client, which can send what the client core never would. */
export function bareSocket(url: string, auth: object, options: Parameters<typeof io>[1] = {}) {
  const socket = io(url, {
    auth: { protocol: 1, ...auth },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  const heard: [event: string, ...args: unknown[]][] = [];
  socket.onAny((event, ...args) => heard.push([event, ...args]));
  onTestFinished(() => void socket.close());
  return {
    socket,
    heard,
    /** The first argument of the oldest such event not yet taken. */
    async next(event: string) {
      const find = () => heard.findIndex(([name]) => name === event);
      await eventually(() => find() >= 0);
      return heard.splice(find(), 1)[0]?.[1];
    },
  };
}
