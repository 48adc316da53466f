import { formatMove } from '../../shared/puzzle/notation.ts';
import type { Position, Puzzle } from '../../shared/puzzle/puzzle.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { ActivityCommand } from '../../shared/room/commands.ts';
import { roomNow } from '../../shared/room/pause.ts';
import type { Report } from '../../shared/room/report.ts';
import { lessonStepAt, lessonTrace, runMoveAt, runTimeline } from '../../shared/room/run/timeline.ts';
import type { BotStrength, RoomState, RunState, Settings } from '../../shared/room/state.ts';
import type { Timeline } from '../../shared/solver/solver.ts';
import { callApi } from './api.ts';
import { type Classroom, classroomOf } from './classroom.ts';
import { trimName } from './names.ts';
import { UNREACHABLE } from './patience.ts';
import type { Connection, PlaybackChange, PresentOptions, Room, RoundOptions, RunMoment } from './room.ts';
import type { Session } from './session.ts';
import { createToken } from './token.ts';

const LEAVE_TIMEOUT_MS = 5000;
const timelines = new WeakMap<RunState, Timeline>();

/** The public face of a session that is ready. `Room` says what each member does. */
export class ConnectedRoom implements Room {
  readonly class: Classroom;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.class = classroomOf(this, session);
  }

  get code(): string {
    return this.state.code;
  }

  get token(): string | undefined {
    return this.#session.credentials.token;
  }

  get playerId(): string | undefined {
    return this.#session.mirror.playerId;
  }

  get connection(): Connection {
    return this.#session.connection;
  }

  get problem(): Refusal | undefined {
    return this.#session.problem;
  }

  get state(): RoomState {
    const { state } = this.#session.mirror;
    if (!state) throw new Error('The session is not ready.');
    return state;
  }

  get position(): Position | undefined {
    return this.#session.moves.position;
  }

  get moveCount(): number {
    return this.#session.moves.count;
  }

  get unconfirmed(): string | undefined {
    const { unconfirmed } = this.#session.moves;
    return unconfirmed && JSON.stringify(unconfirmed);
  }

  serverNow(): number {
    return this.#session.link.clock.now();
  }

  roomNow(): number {
    return roomNow(this.state, this.serverNow());
  }

  subscribe(listener: (state: RoomState) => void): () => void {
    const unsubscribe = this.#session.onChange(() => listener(this.state));
    listener(this.state);
    return unsubscribe;
  }

  until(test: (state: RoomState) => unknown): Promise<RoomState> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        try {
          const { state } = this;
          if (!test(state)) {
            if (this.#session.ending) throw this.#session.ending;
            return;
          }
          resolve(state);
        } catch (error) {
          reject(error);
        }
        stop();
      };
      const stop = this.#session.onChange(look);
      look();
    });
  }

  async move(from: number, to: number): Promise<void> {
    return this.#session.move([from, to]);
  }

  giveUp(): Promise<void> {
    return this.#duringThisActivity({ type: 'give-up' });
  }

  async rename(name: string): Promise<void> {
    return this.#session.command({ type: 'rename', name: trimName(name) });
  }

  setReady(ready: boolean): Promise<void> {
    return this.#duringThisActivity({ type: 'set-ready', ready });
  }

  async setWatching(watching: boolean): Promise<void> {
    return this.#session.command({ type: 'set-watching', watching });
  }

  async takeHosting(): Promise<void> {
    return this.#session.command({ type: 'take-hosting' });
  }

  async configure({ puzzle: _ghostsPuzzle, ...settings }: Partial<Settings>): Promise<void> {
    return this.#session.command({ type: 'configure', settings });
  }

  start(puzzle?: Puzzle, { winBy, timeLimitMs }: RoundOptions = {}): Promise<void> {
    return this.#duringThisActivity({ type: 'start', puzzle, winBy, timeLimitMs });
  }

  async end(): Promise<void> {
    const { activityNumber } = this.state;
    await this.#duringThisActivity({ type: 'end' });
    // A round waits a moment for moves that are still on their way.
    await this.until((state) => state.activityNumber !== activityNumber || state.round?.stage === 'results');
  }

  toLobby(): Promise<void> {
    return this.#duringThisActivity({ type: 'to-lobby' });
  }

  present(puzzle: Puzzle, { method, lesson, moves }: PresentOptions = {}): Promise<void> {
    return this.#duringThisActivity({
      type: 'present',
      puzzle,
      method,
      lesson,
      script: moves?.map(formatMove).join(' '),
    });
  }

  async playback({ playing, speed, seek, step, language }: PlaybackChange): Promise<void> {
    // Play on a finished run starts it again. Saying so here keeps the command safe to repeat.
    const { run } = this.state;
    const replay = playing && step === undefined && run && hasEnded(run) ? '0' : undefined;
    const target = { seek: seek?.toString() ?? replay, step: step?.toString() };
    const during = run && this.#session.settledActivity;
    return this.#session.command({ type: 'playback', during, playing, speed, language, ...target });
  }

  async addBot(strength: BotStrength): Promise<void> {
    return this.#session.command({ type: 'add-bot', strength });
  }

  async addGhost(roundId: string, playerId: string): Promise<void> {
    return this.#session.command({ type: 'add-ghost', roundId, playerId });
  }

  async remove(playerId: string): Promise<void> {
    return this.#session.command({ type: 'remove', playerId });
  }

  async restore(playerId: string): Promise<void> {
    return this.#session.command({ type: 'restore', playerId });
  }

  async renamePlayer(playerId: string, name?: string): Promise<void> {
    return this.#session.command({ type: 'rename-player', playerId, name: name && trimName(name) });
  }

  async replaceToken(token: string = createToken()): Promise<string> {
    await this.#session.replaceToken(token);
    return token;
  }

  async setLocked(locked: boolean): Promise<void> {
    return this.#session.command({ type: 'set-locked', locked });
  }

  async report(): Promise<Report> {
    return JSON.parse(await callApi(this.#session.base, `rooms/${this.code}/results`, { token: this.token }));
  }

  async reportCsv(): Promise<string> {
    // Reading the answer as text drops its byte-order mark.
    return `\ufeff${await callApi(this.#session.base, `rooms/${this.code}/results.csv`, { token: this.token })}`;
  }

  async delete(): Promise<void> {
    try {
      await callApi(this.#session.base, `rooms/${this.code}`, { method: 'DELETE', token: this.token });
    } catch (error) {
      // An earlier try got through, though its answer did not.
      if (!(error instanceof RefusalError && error.code === 'no-such-room')) throw error;
    }
    this.#session.end({ code: 'room-deleted', message: 'You have deleted this room.' });
  }

  runNow(): RunMoment | undefined {
    const { run } = this.state;
    if (!run) return undefined;
    const timeline = timelines.get(run) ?? runTimeline(run);
    timelines.set(run, timeline);
    const now = this.roomNow();
    const [move, step] = [runMoveAt(run, now), lessonStepAt(run, now)];
    return { move, position: timeline.positionAt(move), ...(step !== undefined && { step }) };
  }

  checkConnection(): void {
    this.#session.link.check();
  }

  reclaim(): void {
    this.#session.reclaim();
  }

  close(): void {
    this.#session.end({ code: 'closed', message: 'The connection to the room has been closed.' });
  }

  async leave(): Promise<void> {
    const timer = setTimeout(() => this.#session.end(UNREACHABLE), LEAVE_TIMEOUT_MS);
    try {
      if (this.playerId !== undefined) await this.#session.command({ type: 'leave' });
    } catch (error) {
      // The seat is gone already: an earlier try got through, though its reply did not.
      if (!(error instanceof RefusalError && ['left', 'unknown-token', 'removed'].includes(error.code))) throw error;
    } finally {
      clearTimeout(timer);
    }
    this.#session.end({ code: 'left', message: 'You have left the room.' });
  }

  /** Naming the activity is what makes a double press or a retry count once. */
  async #duringThisActivity(command: ActivityCommand): Promise<void> {
    return this.#session.command({ ...command, during: this.state.activityNumber });
  }
}

function hasEnded({ playing, lesson, puzzle, method, anchorMove, length }: RunState): boolean {
  return (
    !playing && (lesson ? BigInt(lesson.anchorStep) === lessonTrace({ puzzle, method }).length : anchorMove === length)
  );
}
