// What people do. A new command needs a line here, or the simulation's test of its own coverage fails.
import { createToken, type Room } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { formatMove } from '../../shared/puzzle/notation.ts';
import { legalTargets } from '../../shared/puzzle/rules.ts';
import { rightChoice } from '../../shared/solver/choices.ts';
import { readySolver } from '../../shared/solver/solver-for.ts';
import { ROLES, TEXTBOOK } from '../../shared/textbook/function.ts';
import { GUESSES, PATTERN_STAGES } from '../../shared/view/assignment.ts';
import { type Checks, REAL_NAME } from './checks.ts';
import type { FakeStore } from './store.ts';
import type { FakeTime } from './time.ts';

type Action = [weight: number, by: 'host' | 'anyone', act: (room: Room) => Promise<unknown> | undefined];

/** The actions that suit what the client sees, each with its weight. A few are for the wrong moment. */
export function actionsFor({ pick, chance, random }: FakeTime, store: FakeStore, checks: Checks) {
  const puzzle = () => makePuzzle({ disks: 1 + random(3), goal: 1 + random(2) });
  const shape = () => makePuzzle({ disks: 2, target: [random(3), 1] });
  const answer = () => ({ ...TEXTBOOK, move: { from: 'source', to: pick(ROLES) } }) as const;
  const someone = () => String(2 + random(4));

  function someMove(puzzle, position) {
    const astray = [position[0], pick(legalTargets(puzzle, position, position[0]))] as const;
    return (chance(80) && readySolver(puzzle).bestMove(position)) || astray;
  }

  function move(room: Room) {
    const { position, playerId } = room;
    const { round } = room.state;
    if (!position) return undefined;
    const [from, to] = someMove(round.puzzle, position);
    const number = room.moveCount + 1;
    const work = room.state.players.find(({ id }) => id === playerId).work;
    const id = work ? `${room.code} ${round.number} ${work.tasks[work.current].tries}` : round.id;
    return room.move(from, to).then(() => checks.confirmed(id, playerId, number, formatMove([from, to])));
  }

  function choose(room: Room) {
    const { teams, team = 0 } = room.state.relay ?? {};
    const { stack, turn } = teams?.[team].board ?? {};
    if (!stack?.length) return undefined;
    return room.choose(chance(80) ? rightChoice(stack.at(-1)) : { from: random(3), to: random(3) }, { turn });
  }

  function vote(room: Room) {
    const { run } = room.state;
    return run && room.class.vote(...someMove(run.puzzle, run.anchorPosition), run.vote?.caller && 1 + random(2));
  }

  function replaceToken(room: Room) {
    const token = createToken();
    if (checks.teacherTokens.has(room.token)) checks.teacherTokens.add(token);
    return room.replaceToken(token);
  }

  const opener = (open: Action[2]): Action => [2, 'host', open];
  const anyOpeners = [
    opener((room) =>
      room.start(chance(15) ? shape() : puzzle(), {
        winBy: pick(['time', 'moves']),
        timeLimitMs: pick([null, 2000]),
        headStarts: chance(60),
      }),
    ),
    opener((room) => room.start(pick([undefined, makePuzzle({ disks: 3 })]), { headStarts: true })),
    opener((room) => room.startMatch({ rounds: 2 + random(2) })),
    opener((room) => room.present(makePuzzle({ disks: pick([3, 7]) }), { against: pick([undefined, [4], [4, 5]]) })),
    opener((room) => room.relay(pick([undefined, puzzle()]), { teams: pick([undefined, 2]) })),
    opener((room) =>
      room.assign([
        { puzzle: chance(20) ? shape() : puzzle() },
        { scramble: { disks: 2 } },
        ...(room.state.class ? [{ blanks: 'java' }] : []),
      ]),
    ),
  ];
  const openers = {
    race: anyOpeners,
    class: [
      ...anyOpeners,
      opener((room) => room.class.explore(puzzle())),
      opener((room) => room.present(puzzle(), { lesson: 'python' })),
      opener((room) => room.class.findPattern()),
      opener((room) => room.class.handOutBlanks(pick([undefined, 'java']))),
    ],
  };
  const anywhere: Action[] = [
    [3, 'host', (room) => room.end()],
    [1, 'host', (room) => room.toLobby()],
    [1, 'host', (room) => room.configure({ disks: 2 + random(2), scramble: chance(50) })],
    [2, 'host', (room) => room.remove(someone())],
    [3, 'host', (room) => room.restore(someone())],
    [1, 'host', (room) => room.setLocked(chance(30))],
    [1, 'host', (room) => room.renamePlayer(someone(), pick([undefined, 'Sam']))],
    [2, 'anyone', (room) => room.setWatching(chance(40))],
    [1, 'anyone', (room) => room.setReady(chance(70))],
    [1, 'anyone', (room) => room.giveUp()],
    [4, 'anyone', (room) => room.fetchLogs(chance(50) ? undefined : [someone()])],
    [1, 'anyone', (room) => (chance(40) ? room.leave() : replaceToken(room))],
  ];
  const byKind: Record<string, Action[]> = {
    race: [
      [1, 'anyone', (room) => room.rename(pick(['Sam', 'Kim']))],
      [1, 'anyone', (room) => room.takeHosting()],
      [1, 'host', (room) => room.addBot(pick(['beginner', 'expert']))],
      [2, 'host', (room) => room.addGhost(pick([...store.rounds.keys()]) ?? 'none', pick(['1', '2']))],
    ],
    class: [
      [3, 'host', (room) => room.class.setPaused(chance(40))],
      [2, 'host', (room) => room.class.askRealNames(chance(85))],
      [1, 'host', (room) => room.class.setTitle(pick(['', 'Year 6']))],
      [1, 'host', (room) => room.class.setLanguage(pick(['es', null]))],
      [1, 'host', (room) => room.class.replacePupilToken(someone())],
      [2, 'anyone', (room) => room.class.giveRealName(`${REAL_NAME} ${random(9)}`)],
    ],
  };
  const inRound: Action[] = [
    [70, 'anyone', move],
    [15, 'anyone', (room) => Promise.all([move(room), move(room), move(room)].map((made) => made?.catch(() => {})))],
    [2, 'anyone', (room) => room.giveUp()],
    [3, 'host', (room) => room.class.showBoard(pick([undefined, someone(), someone()]))],
  ];
  const byActivity: Record<string, Action[]> = {
    race: inRound,
    assignment: [
      ...inRound,
      [30, 'anyone', (room) => room.begin(random(2))],
      [25, 'anyone', (room) => (chance(60) ? room.class.submitBlanks(answer()) : room.class.countHint())],
      [20, 'host', (room) => room.setClosing(pick([null, room.serverNow() + 2000]))],
      [16, 'host', (room) => room.class.setStage(pick(PATTERN_STAGES))],
      [30, 'anyone', (room) => room.class.answer(pick([{ prediction: 30 + random(2) }, { guess: pick(GUESSES) }]))],
    ],
    relay: [
      [120, 'anyone', choose],
      [3, 'host', (room) => room.stopRelay()],
    ],
    blanks: [
      [30, 'anyone', (room) => room.class.submitBlanks(answer())],
      [30, 'anyone', (room) => room.class.submitBlanks(answer()).then(room.class.countHint)],
      [8, 'host', (room) => room.class.showAnswers(chance(70))],
      [8, 'host', (room) => room.class.openAnswer(chance(70) ? answer() : null, { step: random(3) })],
    ],
    explore: [...inRound, [10, 'anyone', (room) => room.class.restart()]],
    run: [
      [8, 'host', (room) => room.playback(pick([{ playing: chance(70) }, { seek: random(3) }, { speed: 5 }]))],
      [2, 'host', (room) => room.class.openVote()],
      [2, 'anyone', vote],
    ],
  };
  // A vote has many stages, and few would reach the last if other actions were as likely as usual to cut them short.
  const inLesson: Action[] = [[100, 'host', (room) => room.class.openVote(pick(['move', 'call']))]];
  const inVote: Action[] = [
    [160, 'anyone', vote],
    [70, 'host', (room) => room.class.showSplit()],
    [90, 'host', (room) => room.class.voteAgain()],
    [50, 'host', (room) => room.class.revealVote()],
    [30, 'host', (room) => room.class.closeVote()],
  ];
  const inMatch: Action[] = [
    [8, 'host', (room) => room.end()],
    [3, 'host', (room) => room.holdMatch(chance(50))],
    [20, 'anyone', (room) => room.state.match?.finalists && room.pickWinner(pick(room.state.match.finalists).playerId)],
  ];
  const inSolverRace: Action[] = [
    [30, 'anyone', (room) => room.guess(random(9))],
    [15, 'host', (room) => room.playback({ playing: true, seek: pick([0, 24, 40]) })],
  ];
  const betweenRounds: Action[] = [
    [25, 'host', (room) => room.nextRound()],
    [20, 'host', (room) => room.endMatch()],
    [15, 'anyone', (room) => room.setReviewing(chance(60))],
    [30, 'anyone', (room) => room.setReady(true)],
  ];
  // Each seed keeps coming back to one activity in each room, or few would get far into any.
  const favourites = { race: pick(openers.race), class: pick(openers.class) };
  return ({ kind, activity, match, round, run }: Room['state']) => [
    ...openers[kind],
    ...(activity === 'lobby' || (round?.stage === 'results' && !match) ? Array(30).fill(favourites[kind]) : []),
    ...anywhere,
    ...byKind[kind],
    ...(byActivity[activity] ?? []),
    ...(match ? inMatch : []),
    ...(run?.lesson ? inLesson : []),
    ...(run?.vote ? inVote : []),
    ...(run?.against ? inSolverRace : []),
    ...(match && round?.stage === 'results' ? betweenRounds : []),
  ];
}
