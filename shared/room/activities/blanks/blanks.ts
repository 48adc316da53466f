// A class fills in the blanks of the textbook's function. Pupils send answers, and the server judges them.

import { z } from 'zod';
import { type Answer, answerKey, judgeAnswer } from '../../../textbook/blanks.ts';
import type { BlanksState, Written } from '../../../view/blanks.ts';
import type { OwnState } from '../../../view/state.ts';
import { Activity } from '../../core/activity.ts';
import { answer, answerMistake, type HasBlanks } from '../../core/answer.ts';
import type { Audience } from '../../core/policy.ts';
import { addTallies, personOf, type Room } from '../../core/room.ts';
import { codeLanguage, count, event, ms, player } from '../../core/stored-values.ts';

const wall = z.object({ at: ms, answers: z.array(z.object({ answer, count })).readonly(), more: count });
const opened = z.object({ answer, step: count.optional(), playing: z.boolean(), at: ms });

export const storedBlanks = z.object({
  type: z.literal('blanks'),
  language: codeLanguage,
  written: z.array(z.tuple([player, z.object({ answer, mistake: answerMistake, tries: count, hints: count })])),
  wall: wall.optional(),
  opened: opened.optional(),
});

export const blanksEvent = z.discriminatedUnion('type', [
  event('blanks-judged', { player, answer, mistake: answerMistake }),
  event('blanks-hinted', { player }),
  event('answers-shown', { wall: wall.optional() }),
  event('answer-opened', { opened: opened.optional() }),
]);

export type StoredBlanks = z.infer<typeof storedBlanks>;
export type BlanksEvent = z.infer<typeof blanksEvent>;

/** Pupils are an audience apart from their projector, so that no one else's answer is news to them. */
const PUPILS = 0;

export class Blanks extends Activity implements HasBlanks {
  readonly name = 'blanks';
  /** By player. */
  readonly written: Map<string, Written>;
  shown: Pick<StoredBlanks, 'wall' | 'opened'>;
  readonly #language: StoredBlanks['language'];

  constructor({ language, written, wall, opened }: StoredBlanks) {
    super();
    this.#language = language;
    this.written = new Map(written);
    this.shown = { wall, opened };
  }

  override get feature(): 'blanks' {
    return 'blanks';
  }

  save(): StoredBlanks {
    return { type: 'blanks', language: this.#language, written: [...this.written], ...this.shown };
  }

  /** Without those who have left or been removed. */
  writtenIn({ members }: Room): Written[] {
    return [...members.keys()].flatMap((id) => this.written.get(id) ?? []);
  }

  override apply(event: BlanksEvent, room: Room): void {
    if (event.type === 'answers-shown') this.shown = { wall: event.wall };
    else if (event.type === 'answer-opened') this.shown = { ...this.shown, opened: event.opened };
    else {
      const before = this.written.get(event.player);
      const member = personOf(room, event.player);
      if (event.type === 'blanks-judged') {
        const { answer, mistake } = event;
        this.written.set(member.id, { answer, mistake, tries: (before?.tries ?? 0) + 1, hints: before?.hints ?? 0 });
        addTallies(member, 'blanks', { solved: mistake ? 0 : 1, tries: 1, hints: 0 });
      } else if (before) {
        this.written.set(member.id, { ...before, hints: before.hints + 1 });
        addTallies(member, 'blanks', { hints: 1 });
      }
    }
  }

  override audience(usual: Audience, player: string | undefined): Audience {
    return player === undefined || usual.seesSecrets ? usual : { ...usual, group: PUPILS };
  }

  override view(room: Room, { group, seesSecrets }: Audience): { blanks: BlanksState } {
    const language = this.#language;
    if (group === PUPILS) return { blanks: { language } };
    if (seesSecrets || this.shown.wall || this.shown.opened) return { blanks: { language, ...this.shown } };
    const written = this.writtenIn(room);
    const counts = { answered: written.length, solved: written.filter(({ mistake }) => !mistake).length };
    return { blanks: { language, counts } };
  }

  override privateView(player: string): OwnState {
    return { written: this.written.get(player) };
  }

  decideAnswer(player: string, answer: Answer): BlanksEvent[] {
    const before = this.written.get(player);
    if (before && (!before.mistake || answerKey(before.answer) === answerKey(answer))) return [];
    return [{ type: 'blanks-judged', player, answer, mistake: judgeAnswer(answer).mistake }];
  }

  decideHint(player: string): BlanksEvent[] {
    return this.written.get(player)?.mistake ? [{ type: 'blanks-hinted', player }] : [];
  }
}
