import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { playerIn, setUp } from '../support/rooms.ts';

const supports = FEATURES;

async function lessonFor(size: number) {
  const world = await setUp();
  const teacher = await world.create({ kind: 'class', supports });
  const pupils = await Promise.all(Array.from({ length: size }, () => world.join(teacher.code, { supports })));
  const old = await world.join(teacher.code);
  await teacher.present(makePuzzle({ disks: 3 }), { lesson: 'python' });
  const whenAll = (test) => Promise.all(pupils.map((pupil) => pupil.until(({ run }) => test(run?.vote))));
  return { ...world, teacher, pupils, old, whenAll };
}

test('the class is asked for each call in turn, and a client without the feature sees a lobby meanwhile', async () => {
  const { teacher, pupils, old, whenAll } = await lessonFor(1);
  await old.until(({ run }) => run);
  await teacher.class.openVote('call');
  await whenAll((vote) => vote);
  expect((await old.until(({ run }) => !run)).activity).toBe('lobby');
  for (const [pupil, ...answer] of [
    [old, 0, 1],
    [pupils[0], 0, 0, 2],
    [pupils[0], 0, 1, 4],
    [pupils[0], 0, 3, 2],
  ]) {
    await expect(pupil.class.vote(...answer)).rejects.toMatchObject({
      code: 'no-vote',
      message: expect.stringContaining('asks for a call'),
    });
  }
  await pupils[0].class.vote(0, 1, 2);
  expect(playerIn(pupils[0])).toMatchObject({ ballot: [0, 1], ballotDisks: 2 });

  const asked = [];
  while (asked.length < 6) {
    await teacher.class.openVote('call');
    await teacher.class.revealVote();
    const { vote, anchorPosition } = teacher.state.run;
    asked.push(`${anchorPosition.join('')}: ${vote.caller.disks} asks ${vote.answerDisks} ${vote.answer.join('')}`);
  }
  expect(asked).toEqual([
    '000: 3 asks 2 01',
    '000: 2 asks 1 02',
    '210: 2 asks 1 21',
    '112: 3 asks 2 12',
    '112: 2 asks 1 10',
    '022: 2 asks 1 02',
  ]);
  await expect(teacher.class.openVote('call')).rejects.toMatchObject({ code: 'no-vote' });
  await teacher.class.openVote();
  expect((await old.until(({ run }) => run)).run).toMatchObject({ anchorMove: '6', vote: { number: 7 } });
  expect((await teacher.report()).players[0]).toMatchObject({ votesCast: 1, votesRight: 1 });
});

test('the split comes without the answer, the reveal has both, and the report counts the question once', async () => {
  const { teacher, pupils, old, whenAll, server } = await lessonFor(3);
  const [persuaded, sure] = pupils;
  await teacher.class.openVote();
  await whenAll((vote) => vote);
  await Promise.all(pupils.map((pupil) => pupil.class.vote(0, pupil === sure ? 2 : 1)));
  await old.until(({ run }) => run?.vote);
  await teacher.class.showSplit();
  await Promise.all([whenAll((vote) => vote.talking), old.until(({ activity }) => activity === 'lobby')]);
  const firstSplit = [
    { move: [0, 1], count: 2 },
    { move: [0, 2], count: 1 },
  ];
  expect(sure.state.run.vote).toEqual({ number: 1, answered: 3, talking: true, firstSplit });
  await expect(persuaded.class.vote(0, 2)).rejects.toMatchObject({ code: 'no-vote' });

  await server.restart();
  await teacher.class.voteAgain();
  await Promise.all([whenAll((vote) => !vote.talking), old.until(({ run }) => run?.vote)]);
  expect([playerIn(sure).ballot, sure.state.run.vote.answered]).toEqual([undefined, 0]);
  await persuaded.class.vote(0, 2);
  await teacher.class.showSplit();
  await teacher.class.revealVote();
  await whenAll((vote) => vote.answer);
  const split = [
    { move: [0, 1], count: 1 },
    { move: [0, 2], count: 2 },
  ];
  expect(sure.state.run.vote).toEqual({ number: 1, answered: 3, answer: [0, 2], split, firstSplit });
  expect(playerIn(sure).ballot).toEqual([0, 2]);
  const { votes, players } = await teacher.report();
  const marks = pupils.map(({ playerId }) => players.find(({ id }) => id === playerId));
  expect([votes, marks.map(({ votesRight, votesCast }) => `${votesRight}/${votesCast}`)]).toEqual([
    1,
    ['1/1', '1/1', '0/1'],
  ]);
});
