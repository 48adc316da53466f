// Matches against bots, whose level rises with each one that this browser wins.
import type { BotStrength, Room } from '../../sdk/index.ts';
import { load, save } from '../ui/storage.ts';
import { winnersOf } from './wording.ts';

const LEVELS: readonly (readonly BotStrength[])[] = [
  ['beginner', 'beginner'],
  ['beginner', 'regular'],
  ['regular', 'regular'],
  ['regular', 'expert'],
  ['expert', 'expert', 'expert'],
];

/** From 1. */
export function botLevel(): number {
  const level = Number(load('bot-level'));
  return LEVELS[level - 1] ? level : 1;
}

/** Whether this is the room that was opened to race bots, and no friend has joined it. */
export function isBotRoom({ code, state, playerId }: Room): boolean {
  const rivals = state.players.filter(({ id }) => id !== playerId);
  return load('bot-room') === code && rivals.length > 0 && rivals.every(({ kind }) => kind === 'bot');
}

/** Seats this level's bots, in place of a lower level's. After a loss, head starts even things out. */
export async function startBotMatch(room: Room): Promise<void> {
  const level = botLevel();
  if (load('bot-room') !== room.code || load('bot-room-level') !== String(level)) {
    const old = room.state.players.filter(({ kind }) => kind === 'bot');
    const wanted = LEVELS[level - 1] ?? [];
    await Promise.all([...old.map(({ id }) => room.remove(id)), ...wanted.map((strength) => room.addBot(strength))]);
    save('bot-room', room.code);
    save('bot-room-level', String(level));
  }
  await room.startMatch({ headStarts: load('bot-loss') !== undefined });
}

/** At the end of a match. Safe to repeat, as a reload does. Returns whether the next will be at a higher level. */
export function noteBotMatch({ state: { match }, playerId }: Room): boolean {
  const played = Number(load('bot-room-level'));
  const hasWon = winnersOf(match?.standings ?? []).some((winner) => winner.playerId === playerId);
  const rises = hasWon && played < LEVELS.length;
  save('bot-loss', hasWon ? undefined : 'yes');
  if (rises) save('bot-level', String(played + 1));
  return rises;
}
