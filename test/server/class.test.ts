import { expect, test } from 'vitest';
import { createToken, fetchReplay, joinRoom, watchRoom } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { startLink } from '../support/link.ts';
import { eventually, play, playerIn, results, seatIn, setUp } from '../support/rooms.ts';

const two = makePuzzle({ disks: 2 });

async function classOf(size: number) {
  const world = await setUp();
  const teacher = await world.create({ kind: 'class' });
  const pupils = [];
  while (pupils.length < size) pupils.push(await world.join(teacher.code));
  return { ...world, teacher, pupils };
}

test('no socket or route gives away real names, ballots, or anyone behind the leaders', async () => {
  const { url, server, teacher, pupils, begin, keep } = await classOf(4);
  const [first, second, third, last] = pupils;
  const { code } = teacher;
  await teacher.class.askRealNames(true);
  await last.class.giveRealName('Secret Surname');
  const spies = [{}, { token: teacher.token, remote: true }, { token: createToken(), seatIfNew: true }].map((auth) =>
    bareSocket(url, { code, ...auth }),
  );
  await Promise.all(spies.map(({ next }) => next('state')));
  await spies[2].socket.emitWithAck('command', { type: 'set-watching', watching: true });

  await last.class.giveRealName('Secret Sürname');
  await teacher.present(two, { lesson: 'python' });
  await teacher.class.openVote();
  await last.until(({ run }) => run?.vote);
  await last.class.vote(0, 2);
  await begin(teacher, two);
  for (const pupil of [first, second, third, last]) {
    await play(pupil, 1);
    await play(pupil);
  }
  await results(teacher);
  await eventually(() => spies.every(({ heard }) => JSON.stringify(heard).includes('"results"')));

  const overHttp = await (await fetch(`${url}/api/rooms/${code}`)).json();
  const replay = await fetchReplay(url, overHttp.round.id, { token: last.token });
  const whole = await fetchReplay(url, overHttp.round.id, { token: teacher.token });
  expect([replay.withheld, whole.players.length]).toEqual([2, 4]);
  expect(JSON.stringify([replay, whole])).not.toMatch(new RegExp(`Secret|${code}`));
  for (const heard of [
    ...spies.map((spy) => spy.heard),
    [['state', overHttp]],
    [['state', { ...replay, round: overHttp.round }]],
  ]) {
    expect(JSON.stringify(heard)).not.toMatch(/Secret|ballot|"answer"|split/);
    expect(JSON.stringify(heard.filter(([, { round }]) => round?.stage !== 'results'))).not.toMatch(
      /"position"|"log"|\d[A-C]{2}\d+:/,
    );
    const players = heard.flatMap(([, message]) => message.players ?? []);
    expect(new Set(players.filter(({ seat }) => seat).map(({ id }) => id))).toEqual(new Set(['2', '3']));
    // Not even an empty update says when they voted or finished.
    const retold = heard.flatMap(([event, message]) => (event === 'update' ? (message.players ?? []) : []));
    expect(retold.filter(({ id }) => id === '4' || id === '5')).toEqual([]);
  }
  for (const path of ['results', 'results.csv']) {
    const as = async (token?: string) =>
      (await fetch(`${url}/api/rooms/${code}/${path}`, { headers: token ? { Authorization: `Bearer ${token}` } : {} }))
        .status;
    expect([await as(), await as(last.token), await as(teacher.token)]).toEqual([401, 403, 200]);
  }
  await expect(keep(watchRoom(url, code, { token: last.token }))).rejects.toMatchObject({ code: 'not-host' });

  for (const table of ['rooms', 'journal', 'recent', 'rounds'] as const) {
    expect(JSON.stringify(await server.db.selectFrom(table).selectAll().execute())).not.toContain('Secret');
  }
  await server.restart();
  await teacher.setLocked(true);
  expect(playerIn(teacher, last.playerId)?.realName).toBe('Secret Sürname');
});

test('the report has every pupil and round, and is safe to open in a spreadsheet', async () => {
  const { url, teacher, pupils, begin, join } = await classOf(3);
  const [solver, wanderer, removed] = pupils;
  await teacher.class.askRealNames(true);
  for (const [index, name] of ['Ñ, "é"', '=1+1', '@x'].entries()) {
    await teacher.class.renamePupil(pupils[index].playerId, `P${index}`);
    await pupils[index].class.giveRealName(name);
  }
  await teacher.class.explore(two);
  await Promise.all(pupils.map((pupil) => pupil.until(({ round }) => round)));
  await play(solver);
  await solver.class.restart();
  await solver.move(0, 2);
  await teacher.present(two, { lesson: 'java' });
  await teacher.class.openVote();
  await Promise.all(pupils.map((pupil) => pupil.until(({ run }) => run?.vote)));
  await Promise.all([solver.class.vote(0, 1), wanderer.class.vote(0, 2)]);
  await teacher.class.revealVote();
  await teacher.remove(removed.playerId);
  await begin(teacher, two);
  await teacher.class.renamePupil((await join(teacher.code)).playerId, 'P3');
  await Promise.all([play(solver), wanderer.move(0, 2)]);
  await teacher.end();

  const headers = { Authorization: `Bearer ${teacher.token}` };
  const response = await fetch(`${url}/api/rooms/${teacher.code}/results.csv`, { headers });
  const csv = Buffer.from(await response.arrayBuffer()).toString();
  expect(response.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  expect(await teacher.reportCsv()).toBe(csv);
  const seconds = seatIn(solver).timeMs / 1000;
  expect(csv.replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, 'WHEN').split('\r\n')).toEqual([
    '\ufeffName,Real name,Round,Activity,Started (UTC),Disks,Rods,Rule,Result,Rank,Seconds,Moves,Par,Wasted moves,Moves left,Votes right,Votes answered,Votes asked,Points,Winner rule,Scramble,Time limit (seconds),Tries,All moves,Target,Head start (moves),Match,Round of match,Match points,Match total,Match rank,Relay calls,Relay choices,Right first time,Task,Blanks solved,Blanks tries,Blanks hints',
    'P0,"Ñ, ""é""",1,explore,WHEN,2,3,classic,finished,,,3,3,0,0,1,1,1,,,,,2,4,,,,,,,,,,,,,,',
    "P1,'=1+1,1,explore,WHEN,2,3,classic,unfinished,,,0,3,0,3,0,1,1,,,,,0,0,,,,,,,,,,,,,,",
    "P2,'@x,1,explore,WHEN,2,3,classic,unfinished,,,0,3,0,3,0,0,1,,,,,0,0,,,,,,,,,,,,,,",
    'P3,,1,explore,WHEN,2,3,classic,absent,,,,3,,,0,0,1,,,,,,,,,,,,,,,,,,,,',
    `P0,"Ñ, ""é""",2,race,WHEN,2,3,classic,finished,1,${seconds},3,3,0,0,1,1,1,1,time,,,1,3,,,,,,,,,,,,,,`,
    "P1,'=1+1,2,race,WHEN,2,3,classic,unfinished,2,,1,3,1,3,0,1,1,0,time,,,1,1,,,,,,,,,,,,,,",
    "P2,'@x,2,race,WHEN,2,3,classic,absent,,,,3,,,0,0,1,,time,,,,,,,,,,,,,,,,,,",
    'P3,,2,race,WHEN,2,3,classic,absent,,,,3,,,0,0,1,,time,,,,,,,,,,,,,,,,,,',
    '',
  ]);
});

test('moves that cross with a pause wait for its end, and count once', async () => {
  const { url, teacher, keep, begin, skip } = await classOf(0);
  const link = await startLink(url, { roundTripMs: 200 });
  const pupil = await keep(joinRoom(link.url, teacher.code));
  await begin(teacher, two);
  await teacher.class.setPaused(true);
  const playing = Promise.all([pupil.move(0, 1), pupil.move(0, 2), pupil.move(1, 2)]);
  await pupil.until(({ paused }) => paused);
  await expect(pupil.move(2, 0)).rejects.toMatchObject({ code: 'paused' });
  await skip(60_000);
  expect([pupil.position, seatIn(teacher, '2')?.moves]).toEqual([[2, 2], 0]);
  await teacher.class.setPaused(false);
  await playing;
  expect(seatIn(pupil)).toMatchObject({ status: 'finished', moves: 3 });
  expect(seatIn(pupil)?.timeMs).toBeLessThan(30_000);
});

test('a lesson and its vote outlast a restart, and the projector drives them without unseating the desk', async () => {
  const { url, server, teacher, pupils, keep } = await classOf(1);
  const [pupil] = pupils;
  const projector = await keep(watchRoom(url, teacher.code, { token: teacher.token }));
  await teacher.present(makePuzzle({ disks: 64 }), { lesson: 'python' });
  await projector.playback({ step: 2n ** 64n });
  await projector.class.openVote();
  await pupil.until(({ run }) => run?.vote);
  const { position, step } = pupil.runNow();
  const ballot = [position[0], (position[0] + 1) % 3];
  await pupil.class.vote(...ballot);
  await server.restart();
  await projector.class.revealVote();
  await Promise.all([pupil, teacher].map((room) => room.until(({ run }) => run?.vote?.answer)));
  expect([step, pupil.runNow()?.step]).toEqual([2n ** 64n, 2n ** 64n]);
  expect([playerIn(pupil)?.ballot, playerIn(teacher, '2')?.ballot]).toEqual([ballot, ballot]);
  expect([projector.playerId, playerIn(projector, '2')?.ballot]).toEqual([undefined, undefined]);
});
