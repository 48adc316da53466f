import type { Command } from '../../shared/room/decide.ts';

const puzzle = { disks: 2, rods: 3, rule: 'classic', start: [0, 0], goal: 2 } as const;

/** One of every command, with every field. */
export const HOST_COMMANDS: Command[] = [
  {
    type: 'configure',
    settings: { disks: 2, rods: 3, rule: 'classic', scramble: true, winBy: 'moves', timeLimitMs: 5000 },
  },
  { type: 'start', puzzle, winBy: 'time', timeLimitMs: 9000, headStarts: true },
  { type: 'start-match', options: { rounds: 2, headStarts: true } },
  { type: 'hold-match', held: true },
  { type: 'next-round' },
  { type: 'end-match' },
  { type: 'end' },
  { type: 'to-lobby' },
  { type: 'present', puzzle, method: 'recursive' },
  { type: 'playback', playing: true, speed: 1, seek: '1' },
  { type: 'remove', playerId: '3' },
  { type: 'restore', playerId: '3' },
  { type: 'add-bot', strength: 'expert', key: 'one' },
  { type: 'add-ghost', roundId: 'round', playerId: '1', key: 'two' },
  { type: 'set-locked', locked: true },
  { type: 'explore', puzzle },
  { type: 'relay', puzzle, teams: 2 },
  { type: 'present', puzzle, script: 'AB AC' },
  { type: 'present', puzzle, method: 'recursive', lesson: 'python' },
  { type: 'playback', step: '2', language: 'java' },
  { type: 'set-paused', paused: true },
  { type: 'set-paused', paused: false },
  { type: 'ask-real-names', ask: true },
  { type: 'rename-player', playerId: '2', name: 'Heron' },
  { type: 'show-board', playerId: '2' },
  { type: 'set-language', language: 'es' },
  { type: 'replace-pupil-token', playerId: '3', token: 'a-new-token-for-a-pupil' },
  { type: 'open-vote' },
  { type: 'reveal-vote' },
  { type: 'close-vote', number: 1 },
];

export const PLAYER_COMMANDS: Command[] = [
  { type: 'rename', name: 'Otter' },
  { type: 'set-ready', ready: true },
  { type: 'set-watching', watching: true },
  { type: 'set-watching', watching: false },
  { type: 'set-reviewing', reviewing: true },
  { type: 'pick-winner', playerId: '1' },
  { type: 'choose', choice: { disks: 1, from: 0, to: 1 }, team: 0, turn: 0, key: 'four' },
  { type: 'give-up' },
  { type: 'restart' },
  { type: 'give-real-name', name: 'Real' },
  { type: 'vote', move: [0, 1] },
  { type: 'take-hosting', key: 'three' },
  { type: 'leave' },
];
