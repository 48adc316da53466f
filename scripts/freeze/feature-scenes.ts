// Rooms that need a client's newer features, and so hold what the second stored format added.
import type { Room } from '../../client/sdk/index.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import type { Answer } from '../../shared/textbook/blanks.ts';
import { TEXTBOOK } from '../../shared/textbook/function.ts';
import { openClass, play, results, type Scenes } from './scenes.ts';
import type { Stage } from './stage.ts';

const TWO = makePuzzle({ disks: 2 });
const THREE = makePuzzle({ disks: 3 });
const RIGHT: Answer = { ...TEXTBOOK, 'base-case': { at: 1, move: TEXTBOOK.move } };
const WRONG: Answer = { ...RIGHT, 'second-call': TEXTBOOK['first-call'] };
const FIVE_YEARS_MS = 5 * 365 * 24 * 60 * 60 * 1000;

async function solve(room: Room, count?: number): Promise<void> {
  const { round } = await room.until(() => room.position);
  const { position: start } = room;
  if (!round || !start) throw new Error('There is no round.');
  const moves = [...(await solverFor({ ...round.puzzle, start })).moves()];
  await Promise.all(moves.slice(0, count).map((move) => room.move(...move)));
}

/** Held after its first round. */
async function match(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.startMatch({ rounds: 3 });
  await ann.holdMatch(true);
  await stage.begun(1);
  await solve(ann);
  await solve(ben);
  await results(ann);
  await ben.setReviewing(true);
}

/** Ben got little done in the first race, and so has a head start on a shape. */
async function headStart(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.start(makePuzzle({ disks: 4 }), { headStarts: true });
  await stage.begun(1);
  await Promise.all([solve(ann), solve(ben, 2)]);
  await ann.end();
  await ann.start(makePuzzle({ disks: 4, target: [0, 1, 2, 2] }), { headStarts: true });
  await stage.begun(2);
  await Promise.all([solve(ann, 2), solve(ben, 1)]);
}

async function solverRace(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.present(makePuzzle({ disks: 20 }), { against: [4, 5] });
  await ben.until(({ run }) => run);
  await ben.guess(5000);
  await ann.playback({ seek: 100 });
}

async function relay(stage: Stage): Promise<void> {
  const [teacher, ...pupils] = await openClass(stage);
  await teacher.relay(THREE);
  await teacher.choose({ disks: 2, from: 0, to: 1 }, { team: 0 });
  await Promise.all(pupils.map((pupil) => pupil.until(({ relay }) => relay?.teams[0]?.board?.stack.length === 2)));
  await Promise.allSettled([pupils.find(({ call }) => call)?.move(0, 2)]);
  await teacher.class.setPaused(true);
}

async function secondVote(stage: Stage): Promise<void> {
  const [teacher, ann, ben] = await openClass(stage);
  await teacher.present(THREE, { lesson: 'python' });
  await teacher.class.openVote('call');
  for (const pupil of [ann, ben]) await pupil.until(({ run }) => run?.vote).then(() => pupil.class.vote(0, 2, 2));
  await teacher.class.showSplit();
  await teacher.class.voteAgain();
  await ann.class.vote(0, 1, 2);
}

async function blanks(stage: Stage): Promise<void> {
  const [teacher, ann, ben] = await openClass(stage);
  await teacher.class.handOutBlanks('java');
  await Promise.all([ann, ben].map((pupil) => pupil.until((state) => state.blanks)));
  await Promise.all([ann.class.submitBlanks(RIGHT), ben.class.submitBlanks(WRONG), ben.class.countHint()]);
  await teacher.class.showAnswers(true);
  await teacher.class.openAnswer(WRONG, { step: 2 });
}

async function homework(stage: Stage): Promise<void> {
  const [teacher, ann, ben] = await openClass(stage);
  await Promise.all([teacher.class.setTitle('Año 9'), teacher.class.setLanguage('es')]);
  await teacher.assign([{ puzzle: TWO, winBy: 'moves' }, { scramble: { disks: 3 } }, { blanks: 'python' }]);
  await teacher.setClosing(Date.now() + FIVE_YEARS_MS);
  await Promise.all([ann, ben].map((pupil) => pupil.until(({ assignment }) => assignment).then(() => pupil.begin(0))));
  await play(ann, 'AC');
  await ann.giveUp();
  await ann.begin(0).then(() => solve(ann));
  await play(ben, 'AB');
  await ben.begin(1).then(() => solve(ben, 1));
  await Promise.all([ann.class.submitBlanks(WRONG), ann.class.countHint()]);
}

async function challenge(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  await ann.assign([{ scramble: { disks: 4 } }]);
  await ann.begin(0).then(() => solve(ann));
  const ben = await stage.join('Ben');
  await ben.begin(0).then(() => solve(ben, 2));
}

async function pattern(stage: Stage): Promise<void> {
  const [teacher, ann] = await openClass(stage);
  await teacher.class.findPattern();
  await ann.until(({ assignment }) => assignment);
  await ann.begin(1).then(() => solve(ann));
  await ann.class.answer({ marked: 2, prediction: 31, guess: 'year' });
  await teacher.class.setStage('guesses');
}

export const FEATURE_SCENES: Scenes = [
  { match, headStart, solverRace, relay, secondVote, blanks, homework, challenge, pattern },
];
