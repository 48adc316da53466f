// Takes a stored room from wherever it stood to the end of that activity, and then through a new race.
import { expect } from 'vitest';
import { joinRoom, type Room } from '../../client/sdk/index.ts';
import type { RecordedRoom } from '../../scripts/freeze/record.ts';
import type { Visit } from '../../scripts/freeze/shown.ts';
import { makePuzzle } from '../../shared/index.ts';
import { rightChoice } from '../../shared/solver/choices.ts';
import { bestMoves, play, playerIn, results, seatIn } from '../support/rooms.ts';

export async function playOn(url: string, { code, tokens, shown }: RecordedRoom, everyone: Visit) {
  const { host, viewer, people, refusals } = everyone;
  const stored = shown.states.viewer;
  for (const [name, refusal] of Object.entries(refusals)) {
    if (refusal !== 'removed') continue;
    for (const { id, gone } of shown.report.players) if (gone === 'removed') await host.restore(id);
    people[name] = await joinRoom(url, code, { token: tokens[name] });
  }
  if (stored.paused) await host.class.setPaused(false);
  await Promise.all(Object.values(people).map((room) => room.until(({ paused }) => !paused)));
  const players = Object.values(people).filter((room) => playerIn(room)?.watching === false);

  if (stored.match) await matchOn(host, players);
  else if (stored.relay) await relayOn(host);
  else if (stored.assignment) await assignmentOn(host, players);
  else if (stored.blanks) await host.class.showAnswers(false);
  else if (stored.run?.vote?.caller) await host.class.revealVote();
  else if (stored.activity === 'explore') await exploreOn(host, players);
  else if (stored.run?.vote) await voteOn(host, players, shown.report.votes);
  else if (stored.run) await runOn(host, viewer);
  else if (stored.round && stored.round.stage !== 'results') await raceOn(host, players);

  const earlier = (await host.report()).rounds;
  const kept = stored.match ? earlier.slice(0, -1) : earlier;
  expect(kept.map(({ id }) => id)).toEqual(shown.report.rounds.map(({ id }) => id));
  await host.start(makePuzzle({ disks: 2 }), { timeLimitMs: null });
  const { id } = host.state.round;
  await Promise.all(players.map((room) => room.until(({ round }) => round?.id === id)));
  await raceOn(host, players);
  const { rounds } = await host.report();
  expect(rounds.slice(0, -1)).toEqual(earlier);
  expect(rounds.at(-1)).toMatchObject({ id, number: earlier.length + 1 });
  for (const { playerId } of players)
    expect(rounds.at(-1).results[playerId]).toMatchObject({ outcome: 'finished', moves: 3 });
}

/** Everyone who can still move solves their tower from where it stands. */
async function finish(players: Room[]) {
  const racing = players.filter((room) => seatIn(room)?.status === 'playing');
  expect(racing).not.toEqual([]);
  const finishing = racing.map(async (room) => {
    const moves = room.moveCount + (await bestMoves(room)).length;
    await play(room);
    expect(seatIn(room)).toMatchObject({ status: 'finished', moves });
  });
  await Promise.all(finishing);
}

async function raceOn(host: Room, players: Room[]) {
  await Promise.all(players.map((room) => room.until(({ round }) => round?.stage !== 'countdown')));
  await finish(players);
  await results(host);
}

async function matchOn(host: Room, players: Room[]) {
  await host.nextRound();
  await Promise.all(players.map((room) => room.until(({ round }) => round?.number === 2)));
  await raceOn(host, players);
  await host.endMatch();
  expect(host.state.match).toMatchObject({ played: 2, over: true });
}

async function relayOn(teacher: Room) {
  const team = () => teacher.state.relay.teams[0];
  while (!team().finished) await teacher.choose(rightChoice(team().board.stack.at(-1)), { team: 0 });
  expect(team().moves).toBe(7);
}

async function assignmentOn(host: Room, players: Room[]) {
  const idle = players.find((room) => !playerIn(room).work.tasks[0]);
  await idle?.begin(0);
  await finish(players);
  await host.toLobby();
}

async function exploreOn(teacher: Room, pupils: Room[]) {
  await finish(pupils);
  for (const pupil of pupils) await pupil.class.restart();
  await finish(pupils);
  const { results, par } = (await teacher.report()).rounds.at(-1);
  for (const { playerId } of pupils) expect(results[playerId]).toMatchObject({ outcome: 'finished', moves: par });
  await teacher.end();
}

/** Answers an open vote, or else the one after it. */
async function voteOn(teacher: Room, pupils: Room[], marked: number) {
  if (teacher.state.run.vote.answer) await teacher.class.openVote();
  const { vote, puzzle, anchorPosition: position } = teacher.state.run;
  const [right] = await bestMoves({ state: { round: { puzzle } }, position });
  const [voter] = pupils.filter((room) => !playerIn(teacher, room.playerId).ballot);
  await voter.until(({ run }) => run?.vote?.number === vote.number);
  await voter.class.vote(...right);
  await teacher.class.revealVote();
  expect(teacher.state.run.vote).toMatchObject({ answer: right, answered: vote.answered + 1 });
  expect((await teacher.report()).votes).toBe(marked + 1);
}

async function runOn(host: Room, viewer: Room) {
  await host.playback({ playing: false, seek: 2 });
  await viewer.until(({ run }) => run?.playing === false && run.anchorMove === '2');
  expect(viewer.runNow().position.slice(0, 2)).toEqual([1, 2]);
}
