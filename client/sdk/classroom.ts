import type { Language } from '../../shared/languages.ts';
import type { Puzzle } from '../../shared/puzzle/puzzle.ts';
import type { Command } from '../../shared/room/decide.ts';
import type { LessonLanguage } from '../../shared/solver/trace.ts';
import type { Answer } from '../../shared/textbook/blanks.ts';
import type { PatternAnswers, PatternStage } from '../../shared/view/assignment.ts';
import { createToken, trimName } from './credentials.ts';
import type { Room } from './room.ts';
import type { Session } from './session.ts';

export interface Classroom {
  /** Teacher: hands out a puzzle with no clock and no ranks. With none, the room's settings choose one. */
  explore(puzzle?: Puzzle): Promise<void>;
  /** Teacher: stops every board and the room's clock. Opening an activity or a vote resumes. */
  setPaused(paused: boolean): Promise<void>;
  /** Teacher: puts a pupil's board on the projector, or with no id, takes it off. */
  showBoard(playerId: string | undefined): Promise<void>;
  askRealNames(ask: boolean): Promise<void>;
  /** Teacher: with no name, the server picks another. */
  renamePupil(playerId: string, name?: string): Promise<void>;
  /** Teacher: the language of the pupils' pages and of new names. With null, each page follows its browser. */
  setLanguage(language: Language | null): Promise<void>;
  /** Teacher: what the class is called. An empty title takes it away. */
  setTitle(title: string): Promise<void>;
  /** Teacher: the assignment of 1 to 5 disks, with its questions. */
  findPattern(): Promise<void>;
  /** Teacher: what the projector shows of Find the pattern. */
  setStage(stage: PatternStage): Promise<void>;
  /** Teacher: ends a pupil's token everywhere, and resolves to the one that now takes their seat. */
  replacePupilToken(playerId: string): Promise<string>;
  /** Teacher: stops the lesson, and asks the class for its next move, or its next call. */
  openVote(ask?: 'move' | 'call'): Promise<void>;
  /** Teacher: shows how the class answered, without the answer, and takes no more until `voteAgain`. */
  showSplit(): Promise<void>;
  /** Teacher: asks the same question a second time. A first answer stands unless there is a second. */
  voteAgain(): Promise<void>;
  /** Teacher: shows the split and the answer, and marks the ballots. Playback then closes the vote. */
  revealVote(): Promise<void>;
  /** Teacher: puts the vote away. Unless it was revealed, it counts for nothing. */
  closeVote(): Promise<void>;
  /** Teacher: everyone fills in the blanks of the textbook's function, in pseudocode unless told otherwise. */
  handOutBlanks(language?: LessonLanguage): Promise<void>;
  /** Teacher: runs the class's answers side by side on the projector, or puts them away. */
  showAnswers(shown: boolean): Promise<void>;
  /** Teacher: puts one answer on the projector, where it goes wrong unless given a step. With null, takes it off. */
  openAnswer(answer: Answer | null, place?: { step?: number; playing?: boolean }): Promise<void>;

  /** Pupil: may be changed until the reveal. A call has `disks`. */
  vote(from: number, to: number, disks?: number): Promise<void>;
  /** Pupil: in Find the pattern. */
  answer(answers: PatternAnswers): Promise<void>;
  /** Pupil: the verdict comes in their `written`, or in homework their `work`. Nothing counts after a right answer. */
  submitBlanks(answer: Answer): Promise<void>;
  /** Pupil: tells the report that they asked for help with the blanks. */
  countHint(): Promise<void>;
  /** Pupil: for the teacher's eyes, once asked for. */
  giveRealName(name: string): Promise<void>;
  /** Pupil: while exploring, puts the disks back. */
  restart(): Promise<void>;
}

export function classroomOf(room: Room, session: Session): Classroom {
  const send = (command: Command): Promise<void> => session.command(command);
  const voteCount = (): number => room.state.class?.voteCount ?? 0;
  return {
    explore: async (puzzle) => session.open({ type: 'explore', puzzle }),
    setPaused: async (paused) => send({ type: 'set-paused', paused }),
    showBoard: async (playerId) =>
      send({ type: 'show-board', playerId: playerId ?? null, during: room.state.round && session.settledActivity }),
    askRealNames: async (ask) => send({ type: 'ask-real-names', ask }),
    renamePupil: (playerId, name) => room.renamePlayer(playerId, name),
    setLanguage: async (language) => send({ type: 'set-language', language }),
    setTitle: async (title) => send({ type: 'set-title', title: trimName(title) }),
    findPattern: async () => session.open({ type: 'find-pattern' }),
    setStage: async (stage) => send({ type: 'set-stage', stage }),
    answer: async (answers) => send({ type: 'answer', answers }),
    async replacePupilToken(playerId): Promise<string> {
      const token = createToken();
      await send({ type: 'replace-pupil-token', playerId, token });
      return token;
    },
    openVote: async (ask) => send({ type: 'open-vote', number: voteCount() + 1, ask }),
    showSplit: async () => send({ type: 'show-split', number: voteCount() }),
    voteAgain: async () => send({ type: 'vote-again', number: voteCount() }),
    revealVote: async () => send({ type: 'reveal-vote', number: voteCount() }),
    closeVote: async () => send({ type: 'close-vote', number: voteCount() }),
    vote: async (from, to, disks) => send({ type: 'vote', number: voteCount(), move: [from, to], disks }),
    handOutBlanks: async (language) => session.open({ type: 'hand-out-blanks', language }),
    showAnswers: async (shown) => send({ type: 'show-answers', shown }),
    openAnswer: async (answer, place) => send({ type: 'open-answer', answer, ...place }),
    submitBlanks: async (answer) => send({ type: 'submit-blanks', answer }),
    countHint: async () => send({ type: 'count-hint' }),
    giveRealName: async (name) => send({ type: 'give-real-name', name: trimName(name) }),
    restart: async () => send({ type: 'restart', afterMove: room.moveCount }),
  };
}
