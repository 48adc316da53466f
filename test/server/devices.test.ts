import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { NAME_WORDS } from '../../shared/room/roster/name-words.ts';
import { eventually, play, playerIn, seatIn, setUp } from '../support/rooms.ts';

function languageOf(name: string) {
  return Object.keys(NAME_WORDS).filter((tag) => {
    const [first, second] = name.split(' ');
    return NAME_WORDS[tag].first.includes(first) && NAME_WORDS[tag].second.includes(second);
  });
}

test("names come in the creator's language, or in the one that the teacher sets", async () => {
  const { create, join, server } = await setUp();
  const host = await create({ language: 'es-MX' });
  await host.addBot('beginner');
  expect(languageOf(playerIn(host).name)).toEqual(['es']);
  expect(host.state.players[1].name).toBe('Principiante');
  expect(languageOf(playerIn(await create({ language: 'tlh' })).name)).toEqual(['en']);

  const teacher = await create({ kind: 'class' });
  expect(teacher.state.class.language).toBeUndefined();
  await teacher.class.setLanguage('es');
  await server.restart();
  const pupil = await join(teacher.code);
  expect([pupil.state.class.language, languageOf(playerIn(pupil).name)]).toEqual(['es', ['es']]);
  await expect(pupil.class.setLanguage('en')).rejects.toMatchObject({ code: 'not-host', params: { inClass: true } });
});

test("a pupil's new token takes their seat as it stood, and ends the old one", async () => {
  const { create, join } = await setUp();
  const teacher = await create({ kind: 'class' });
  const pupil = await join(teacher.code);
  await teacher.class.explore(makePuzzle({ disks: 3 }));
  await pupil.until(({ round }) => round);
  await play(pupil, 2);

  const token = await teacher.class.replacePupilToken(pupil.playerId);
  await eventually(() => pupil.problem?.code === 'unknown-token');
  expect(playerIn(teacher, pupil.playerId).connected).toBe(false);
  await expect(join(teacher.code, { token: pupil.token })).rejects.toMatchObject({ code: 'unknown-token' });
  const moved = await join(teacher.code, { token });
  expect([moved.playerId, seatIn(moved).moves]).toEqual([pupil.playerId, 2]);
  await expect(teacher.class.replacePupilToken('1')).rejects.toMatchObject({ code: 'no-such-player' });
});
