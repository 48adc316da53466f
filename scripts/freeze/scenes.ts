// The rooms of a release's database. Between them they hold every kind of event and every shape of snapshot.
// Opening a round replaces a room's events with a snapshot, so only what follows a scene's last round stays as events.
import type { Room } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import type { Stage } from './stage.ts';

const TWO = makePuzzle({ disks: 2 });
const THREE = makePuzzle({ disks: 3 });
const SOLVE_TWO = 'AB AC BC';
const SOLVE_THREE = 'AC AB CB AC BA BC AC';
const DAY_MS = 24 * 60 * 60 * 1000;

export async function play(room: Room, moves: string): Promise<void> {
  const rod = (move: string, end: number): number => 'ABCD'.indexOf(move.charAt(end));
  for (const move of moves.split(' ')) await room.move(rod(move, 0), rod(move, 1));
}

const idOf = ({ playerId = '' }: Room): string => playerId;
export const results = (room: Room): Promise<unknown> => room.until(({ round }) => round?.stage === 'results');

async function namedPupil(stage: Stage, name: string): Promise<Room> {
  const pupil = await stage.join(name);
  await pupil.class.giveRealName(`${name} Nguyễn`);
  return pupil;
}

export async function openClass(stage: Stage): Promise<[teacher: Room, Room, Room, Room]> {
  const teacher = await stage.create('class', 'Teacher');
  await teacher.class.askRealNames(true);
  return [teacher, await namedPupil(stage, 'Ann'), await namedPupil(stage, 'Ben'), await namedPupil(stage, 'Cam')];
}

async function vote(pupil: Room, number: number, from: number, to: number): Promise<void> {
  await pupil.until(({ run }) => run?.vote?.number === number);
  await pupil.class.vote(from, to);
}

async function outage(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.start(THREE);
  await stage.begun(1);
  await play(ann, 'AC AB');
  await stage.restartServer();
  await Promise.all([play(ann, 'CB'), play(ben, 'AB')]);
}

/** Its creator has left, so a guest hosts. */
async function lobby(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  const [ben, cam, dee] = [await stage.join('Ben'), await stage.join('Cam'), await stage.join('Dee')];
  const eve = await stage.join('Eve');
  await ann.configure({ disks: 4, rods: 4, scramble: true, winBy: 'moves', timeLimitMs: 90_000 });
  await ann.addBot('regular');
  await ben.rename('Bé "Ben" 🐢');
  await ben.setReady(true);
  await cam.setWatching(true);
  await ann.remove(idOf(dee));
  await ann.remove(idOf(eve));
  await ann.restore(idOf(eve));
  await ann.setLocked(true);
  await ann.leave();
  await ben.until(({ hostId }) => hostId === ben.playerId);
}

async function calledOff(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  await ann.configure({ rule: 'cyclic' });
  await ann.start();
  await ann.end();
}

/** A second round, with a bot in mid-race and a ghost of the first. */
async function race(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  const [ben, cam, dee] = [await stage.join('Ben'), await stage.join('Cam'), await stage.join('Dee')];
  await ann.start(THREE);
  await stage.begun(1);
  for (const racer of [ben, ann, cam, dee]) await play(racer, SOLVE_THREE);
  await results(ann);
  await ann.addGhost(ann.state.round?.id ?? '', idOf(ben));
  await ann.addBot('beginner');
  await ann.start(THREE, { timeLimitMs: DAY_MS });
  await stage.begun(2);
  await Promise.all([play(ann, 'AB BC AB'), play(ben, SOLVE_THREE), play(cam, 'AC'), play(dee, 'AC AB')]);
  await cam.giveUp();
  await dee.leave();
  await stage.join('Eve');
  await ann.until(({ players }) => players.some(({ kind, seat }) => kind === 'bot' && seat?.progress));
}

/** The host ended it. Cam, who came second, was then removed. */
async function friendsResults(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  const [ben, cam, dee] = [await stage.join('Ben'), await stage.join('Cam'), await stage.join('Dee')];
  await ann.addBot('expert');
  await ann.start(THREE, { winBy: 'moves' });
  await stage.begun(1);
  await Promise.all([play(ann, SOLVE_THREE), play(ben, 'AC AB'), play(cam, 'AB BC AB CB AC BA BC AC')]);
  await dee.leave();
  await ann.end();
  await results(ann);
  await ann.remove(idOf(cam));
}

async function noOneMoved(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.start(TWO);
  await stage.begun(1);
  await Promise.all([ann.giveUp(), ben.giveUp()]);
  await results(ann);
}

/** Ben is removed in mid-race, Cam is removed and restored, and Dee leaves. */
async function pausedRace(stage: Stage): Promise<void> {
  const [teacher, ann, ben, cam] = await openClass(stage);
  const dee = await namedPupil(stage, 'Dee');
  await teacher.start(THREE, { timeLimitMs: DAY_MS });
  await stage.begun(1);
  await Promise.all([play(ann, 'AC AB CB AC'), play(ben, 'AC AB'), play(cam, 'AB'), play(dee, 'AC')]);
  await teacher.class.setPaused(true);
  await teacher.remove(idOf(ben));
  await teacher.remove(idOf(cam));
  await teacher.restore(idOf(cam));
  await dee.leave();
  await teacher.class.renamePupil(idOf(ann), 'Heron');
  await teacher.class.setPaused(false);
  await teacher.class.showBoard(idOf(cam));
  await teacher.class.setPaused(true);
}

/** Ben finished first, and was removed before the end. */
async function classResults(stage: Stage): Promise<void> {
  const [teacher, ann, ben, cam] = await openClass(stage);
  await teacher.start(TWO);
  await stage.begun(1);
  await play(ben, SOLVE_TWO);
  await teacher.remove(idOf(ben));
  await play(ann, SOLVE_TWO);
  await play(cam, 'AC CB AC BC');
  await results(teacher);
}

async function exploring(stage: Stage): Promise<Awaited<ReturnType<typeof openClass>>> {
  const [teacher, ann, ben, cam] = await openClass(stage);
  await teacher.class.explore(TWO);
  await stage.begun(1);
  await play(ann, SOLVE_TWO);
  await ann.class.restart();
  await play(ann, 'AC');
  await play(ben, 'AB AC');
  await ben.class.restart();
  await play(cam, 'AC');
  await cam.giveUp();
  await play(await stage.join('Dee'), 'AB');
  return [teacher, ann, ben, cam];
}

/** It follows exploring. One vote was marked, one was put away, and Ben has yet to answer the third. */
async function openVote(stage: Stage): Promise<void> {
  const [teacher, ann, ben, cam] = await exploring(stage);
  await teacher.present(THREE, { lesson: 'python' });
  await teacher.class.openVote();
  await Promise.all([vote(ann, 1, 0, 2), vote(ben, 1, 0, 1)]);
  await teacher.class.revealVote();
  await teacher.class.openVote();
  await teacher.class.closeVote();
  await teacher.playback({ seek: 3, language: 'java' });
  await teacher.class.openVote();
  await Promise.all([vote(ann, 3, 0, 2), vote(cam, 3, 1, 0)]);
}

async function revealedVote(stage: Stage): Promise<void> {
  const [teacher, ann, ben, cam] = await openClass(stage);
  await teacher.present(THREE, { lesson: 'pseudocode' });
  await teacher.class.openVote();
  await Promise.all([vote(ann, 1, 0, 2), vote(ben, 1, 0, 1), vote(cam, 1, 0, 2)]);
  await teacher.class.revealVote();
  await cam.leave();
}

/** Playing, at a move whose number is too large for a double. */
async function run(stage: Stage): Promise<void> {
  const ann = await stage.create('race', 'Ann');
  await stage.join('Ben');
  await ann.present(makePuzzle({ disks: 64 }), { method: 'iterative' });
  await ann.playback({ seek: 2n ** 60n + 1n, speed: 5, playing: true });
}

async function pausedRunOfGivenMoves(stage: Stage): Promise<void> {
  const [teacher] = await openClass(stage);
  const moves = [
    [0, 1],
    [0, 2],
    [1, 0],
    [0, 2],
  ] as const;
  await teacher.present(TWO, { moves });
  await teacher.playback({ seek: 1, speed: 0.1, playing: true });
  await teacher.class.setPaused(true);
}

/** Cam comes during it, and Ben steps out. */
async function countdown(stage: Stage): Promise<void> {
  const [ann, ben] = [await stage.create('race', 'Ann'), await stage.join('Ben')];
  await ann.addBot('expert');
  await ann.start(makePuzzle({ disks: 2, rule: 'adjacent' }));
  await Promise.all([stage.join('Cam'), ben.setWatching(true)]);
}

/** One group is played after another. */
export type Scenes = readonly Record<string, (stage: Stage) => Promise<unknown>>[];

/** The outage would disturb the rest, and neither the bot nor the countdown waits. */
export const SCENES: Scenes = [
  { outage },
  { pausedRace, classResults, exploring, openVote, revealedVote, pausedRunOfGivenMoves },
  { lobby, calledOff, race, friendsResults, noOneMoved, run },
  { countdown },
];
