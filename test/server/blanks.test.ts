import pMap from 'p-map';
import { expect, test } from 'vitest';
import type { Answer } from '../../client/sdk/index.ts';
import { watchRoom } from '../../client/sdk/index.ts';
import { TEXTBOOK } from '../../shared/textbook/function.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { playerIn, setUp } from '../support/rooms.ts';

const supports = FEATURES;
const RIGHT = TEXTBOOK as Answer;
const SWAPPED: Answer = { ...RIGHT, 'second-call': TEXTBOOK['first-call'] };
const ENDLESS: Answer = { ...RIGHT, 'base-case': { at: 2, move: TEXTBOOK.move } };

async function inClass(size: number) {
  const world = await setUp();
  const teacher = await world.create({ kind: 'class', supports });
  const pupils = await pMap(Array(size).fill(teacher.code), (code) => world.join(code, { supports }), {
    concurrency: 20,
  });
  const projector = await world.keep(watchRoom(world.url, teacher.code, { supports }));
  await teacher.class.handOutBlanks('python');
  await Promise.all([projector, ...pupils].map((room) => room.until(({ blanks }) => blanks !== undefined)));
  return { ...world, teacher, pupils, projector };
}

test('the server judges answers, and the report counts tries and hints until the first right one', async () => {
  const {
    teacher,
    pupils: [ada, bo],
    server,
  } = await inClass(3);
  for (const answer of [ENDLESS, SWAPPED, SWAPPED]) await ada.class.submitBlanks(answer);
  await ada.class.countHint();
  expect(playerIn(ada).written).toEqual({
    answer: SWAPPED,
    mistake: { where: 'second-call', code: 'rods' },
    tries: 2,
    hints: 1,
  });
  for (const answer of [RIGHT, SWAPPED]) await ada.class.submitBlanks(answer);
  await ada.class.countHint();
  await bo.class.submitBlanks(ENDLESS);
  await bo.leave();

  await server.restart();
  await teacher.class.showAnswers(true);
  expect(teacher.state.blanks.wall.answers).toEqual([{ answer: RIGHT, count: 1 }]);
  await teacher.toLobby();
  const { players } = await teacher.report();
  const blanksOf = ({ playerId }) => players.find(({ id }) => id === playerId).blanks;
  expect([ada, bo].map(blanksOf)).toEqual([
    { solved: 1, tries: 3, hints: 1 },
    { solved: 0, tries: 1, hints: 0 },
  ]);
  expect(await teacher.reportCsv()).toMatch(/Blanks solved,Blanks tries,Blanks hints.*,1,3,1/s);
});

test('what is no answer is refused by name, and so are the teacher’s commands from a pupil', async () => {
  const {
    teacher,
    pupils: [ada],
  } = await inClass(1);
  await expect(ada.class.submitBlanks({ ...RIGHT, order: ['move', 'move', 'move'] })).rejects.toThrow(/order/);
  await expect(ada.class.showAnswers(true)).rejects.toMatchObject({ code: 'not-host' });
  await expect(teacher.class.submitBlanks(RIGHT)).rejects.toMatchObject({ code: 'not-allowed' });
  await teacher.toLobby();
  await ada.until(({ blanks }) => !blanks);
  await expect(ada.class.submitBlanks(RIGHT)).rejects.toMatchObject({ code: 'no-round' });
});

test('of 500 pupils, the projector gets each different answer and no name with it, and a pupil hears of no one else', async () => {
  const {
    teacher,
    projector,
    pupils: [quiet, ...rest],
    join,
  } = await inClass(500);
  const before = quiet.state;
  await Promise.all(
    rest.map((pupil, index) => pupil.class.submitBlanks(index < 300 ? SWAPPED : index < 450 ? RIGHT : ENDLESS)),
  );
  await projector.until(({ blanks }) => blanks.counts.answered === 499);
  expect(projector.state.blanks.counts.solved).toBe(150);
  await teacher.class.showAnswers(true);
  await teacher.class.openAnswer(SWAPPED, { step: 2 });
  const { blanks, players } = await projector.until((state) => state.blanks.opened !== undefined);
  expect(blanks.wall.answers).toEqual([
    { answer: SWAPPED, count: 300 },
    { answer: RIGHT, count: 150 },
    { answer: ENDLESS, count: 49 },
  ]);
  expect(players.filter(({ written }) => written)).toEqual([]);
  expect(teacher.state.players.filter(({ written }) => written)).toHaveLength(499);
  expect(quiet.state).toBe(before);
  expect(JSON.stringify(rest[0].state).length).toBeLessThan(1500);

  await rest[0].leave();
  expect((await join(teacher.code)).state.activity).toBe('lobby');
});
