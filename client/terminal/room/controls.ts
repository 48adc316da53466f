import { formatRod } from '../../../shared/puzzle/notation.ts';
import { MOVE_REFUSALS } from '../../../shared/refusals.ts';
import { RefusalError, type Room } from '../../sdk/index.ts';
import { rodDigit } from '../drawing/board.ts';
import { type ControlStatus, type Hint, ownRound } from '../views/view.ts';
import { describeHandover, describeHost } from '../views/wording.ts';
import { actionsFor } from './actions.ts';

export interface ControlsListener {
  changed(): void;
  quit(): void;
}

const NOTICE_MS = 4000;

/** Turns key presses into moves and commands. */
export class Controls {
  readonly #room: Room;
  readonly #listener: ControlsListener;
  #liftedFrom: number | undefined;
  /** The key whose question awaits an answer. */
  #asking: string | undefined;
  #notice: { readonly text: string; readonly until: number } | undefined;

  constructor(room: Room, listener: ControlsListener) {
    this.#room = room;
    this.#listener = listener;
    let { activityNumber, hostId } = room.state;
    room.subscribe((state) => {
      // A lifted disk or an open question belongs to its round.
      if (state.activityNumber !== activityNumber) this.#liftedFrom = this.#asking = this.#notice = undefined;
      const news = state.hostId !== hostId && describeHost(state, room.playerId);
      if (news) this.#say(news);
      ({ activityNumber, hostId } = state);
    });
  }

  status(): ControlStatus {
    const actions = actionsFor(this.#room);
    const question = actions.find(({ keys }) => keys[0] === this.#asking)?.question;
    const liftedFrom = this.#liftedFrom;
    if (question)
      return {
        liftedFrom,
        notice: question,
        hints: [
          ['y', 'yes'],
          ['any other key', 'no'],
        ],
      };

    const { state, playerId } = this.#room;
    const hints = actions.map(({ keys, shown, label }): Hint => [shown ?? keys[0] ?? '', label]);
    const rods = ownRound(this.#room)?.puzzle.rods;
    if (rods && !state.paused) {
      const keys = `a-${formatRod(rods - 1).toLowerCase()} or ${rods < 10 ? `1-${rods}` : '1-9, 0'}`;
      hints.unshift([keys, liftedFrom === undefined ? 'lift a disk' : 'drop it']);
    }
    const notice = this.#notice && performance.now() < this.#notice.until ? this.#notice.text : undefined;
    const handover = describeHandover(state, playerId, this.#room.serverNow());
    return { liftedFrom, notice: notice ?? handover, hints: [...hints, ['q', 'quit']] };
  }

  press(key: string): void {
    const actions = actionsFor(this.#room);
    const asked = actions.find(({ keys }) => keys[0] === this.#asking);
    const action = actions.find(({ keys }) => keys.includes(key));
    this.#asking = this.#notice = undefined;
    if (key === 'q') this.#listener.quit();
    else if (asked) {
      if (key === 'y') this.#attempt(asked.run(key));
    } else if (key === 'escape') this.#liftedFrom = undefined;
    else if (!action) this.#pressRod(key);
    else if (!action.question) this.#attempt(action.run(key));
    else this.#asking = key;
    this.#listener.changed();
  }

  #pressRod(key: string): void {
    const room = this.#room;
    const round = ownRound(room);
    const rods = Array.from({ length: round?.puzzle.rods ?? 0 }, (_, rod) => rod);
    const rod = rods.find((index) => key === rodDigit(index) || key === formatRod(index).toLowerCase());
    if (!round || rod === undefined) return;
    const from = this.#liftedFrom;
    this.#liftedFrom = undefined;
    if (round.stage === 'countdown' && room.roomNow() < round.startsAt) this.#say(MOVE_REFUSALS.notStarted.message);
    else if (from !== undefined) {
      if (from !== rod) this.#attempt(room.move(from, rod));
    } else if (room.position?.includes(rod)) this.#liftedFrom = rod;
    else this.#say(`Rod ${formatRod(rod)} is empty.`);
  }

  #attempt(request: Promise<void>): void {
    request.catch((error: unknown) => {
      if (!(error instanceof RefusalError)) throw error;
      this.#say(error.message);
      this.#listener.changed();
    });
  }

  #say(text: string): void {
    this.#notice = { text, until: performance.now() + NOTICE_MS };
  }
}
