import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { formatRod } from '../../../puzzle/notation.ts';
import { makePuzzle, type Puzzle, type PuzzleOptions } from '../../../puzzle/puzzle.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { type OpenCall, type WrongChoice, whatIsWrong } from '../../../solver/choices.ts';
import { towerRod } from '../../../solver/methods.ts';
import { type ActivityDefinition, decideOpen } from '../../core/activity.ts';
import { anyMember, byKeyAlone, CountedRefusal, defineCommand, host, opens, sameActivity } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import { availablePlayers } from '../../core/room.ts';
import { checkedPuzzle, sentPuzzle } from '../../core/settings.ts';
import { isHere, Relay, type RelayEvent, relayEvent, type StoredRelay, storedRelay } from './relay.ts';
import { newTeam } from './team.ts';

const USUAL_TEAM = 7;

const open = defineCommand({
  schema: z.object({
    type: z.literal('relay'),
    puzzle: sentPuzzle.optional(),
    teams: z.int().min(1).max(LIMITS.relayTeams).optional(),
  }),
  from: host('start a relay'),
  repeat: opens('relay'),
  decide({ puzzle, teams: asked }, { room, now, random }): AnyEvent[] {
    const towers: StoredRelay['towers'] = puzzle
      ? [relayTower(puzzle)]
      : [makePuzzle({ disks: 3 }), makePuzzle({ disks: 4 })];
    const players = availablePlayers(room, 'relay').filter(({ script }) => !script);
    if (players.length === 0) throw new RefusalError('no-racers', 'No one is here to take part.');
    const usual = room.policy.hasTeacher ? Math.max(1, Math.round(players.length / USUAL_TEAM)) : 1;
    const dealt: string[][] = Array.from({ length: Math.min(asked ?? usual, players.length) }, () => []);
    // Shuffled, so that the first to arrive does not get the outer call every time.
    for (let index = 0; players.length > 0; index++) {
      for (const { id } of players.splice(random(players.length), 1)) dealt[index % dealt.length]?.push(id);
    }
    const teams = dealt.map((members) => newTeam(members, towers[0], now));
    const begun = dealt.map(([holder = ''], team): RelayEvent => ({ type: 'tower-begun', team, holder, at: now }));
    return [...decideOpen(room, { type: 'relay', towers, teams, stopped: false } satisfies StoredRelay, now), ...begun];
  },
});

function relayTower(options: PuzzleOptions): Puzzle {
  const puzzle = checkedPuzzle(options);
  const { rods, rule, disks, start, goal, target } = puzzle;
  const rod = towerRod(start);
  if (rods !== 3 || rule !== 'classic' || target || rod === undefined || rod === goal) {
    throw new RefusalError(
      'invalid-puzzle',
      'A relay moves a whole tower to another of 3 rods, under the classic rule.',
    );
  }
  const most = LIMITS.relayDisks;
  if (disks > most)
    throw new RefusalError('invalid-puzzle', `A relay can have at most ${most} disks.`, { cause: 'disks', most });
  return puzzle;
}

const choose = defineCommand({
  schema: z.object({
    type: z.literal('choose'),
    choice: z.object({ disks: z.int().optional(), from: z.int(), to: z.int() }),
    /** For a teacher, who may play any team's call. */
    team: z.int().optional(),
    /** The team's, as the sender saw it, so that a late or doubled press does nothing. */
    turn: z.int().optional(),
  }),
  from: anyMember,
  repeat: byKeyAlone,
  decide({ choice, team: asked, turn }, { room, sender, now }): RelayEvent[] {
    const { activity } = room;
    if (!(activity instanceof Relay)) throw RefusalError.from(MOVE_REFUSALS.noRound);
    const isTeacher = sender.role === 'teacher';
    const index = isTeacher
      ? (asked ?? activity.teams.findIndex(({ holder }) => holder))
      : activity.teamIndexOf(sender.id);
    const team = index === undefined ? undefined : activity.teams[index];
    if (team && turn !== undefined && turn !== team.state.turn) return [];
    if (activity.isOver) throw new RefusalError('round-over', 'The relay is over.');
    const call = team?.state.stack.at(-1);
    if (index === undefined || !team || !call || (!isTeacher && team.holder !== sender.id)) {
      throw new RefusalError('not-allowed', 'It is not your turn.');
    }
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);

    const chosen = { team: index, by: sender.id, at: now };
    const wrong = whatIsWrong(call, choice);
    if (wrong) {
      const text = `${choice.disks} ${choice.from} ${choice.to}`;
      // A teacher's slip is not the team's.
      const counted: RelayEvent[] =
        isTeacher || text === team.state.trouble?.choice
          ? []
          : [{ type: 'choice-refused', ...chosen, wrong, choice: text }];
      throw new CountedRefusal(
        { code: 'wrong-choice', message: questionFor(wrong, call), params: { cause: wrong } },
        counted,
      );
    }
    const helper =
      choice.disks === undefined ? undefined : (team.nextHolder((player) => isHere(room, player)) ?? team.holder);
    return [{ type: 'choice-played', ...chosen, helper }];
  },
});

const stop = defineCommand({
  schema: z.object({ type: z.literal('stop-relay') }),
  from: host('stop a relay'),
  repeat: sameActivity,
  decide(_command, { room: { activity } }): RelayEvent[] {
    if (!(activity instanceof Relay)) throw new RefusalError('no-round', 'No relay is under way.');
    return activity.isOver ? [] : [{ type: 'relay-stopped' }];
  },
});

/** For programs. The web app words its own. */
function questionFor(wrong: WrongChoice, { disks, to }: OpenCall): string {
  const questions: Record<WrongChoice, string> = {
    'disk-covered': `Your disk is number ${disks}. Who could clear the others off it?`,
    'disk-moved': 'Your disk is home. Who could bring the others?',
    'other-disk': `Your disk is number ${disks}. Where is it?`,
    'disk-astray': 'Where were you asked to take your tower?',
    'base-case': 'You have only one disk. Do you need any help?',
    'disk-free': 'Nothing is on your disk now. What can you do yourself?',
    'not-smaller': 'That is no smaller than your own job. Which disks are in your way?',
    'too-few': 'Some would be left behind. How many are smaller than your disk?',
    'other-rod': 'Where are the smaller disks now?',
    'in-the-way': `If they go to ${formatRod(to)}, where will your disk go?`,
    'tower-astray': 'Where do the smaller disks need to be next?',
  };
  return questions[wrong];
}

export const relay = {
  name: 'relay',
  stored: storedRelay.transform((stored) => new Relay(stored)),
  events: relayEvent,
  commands: [open, choose, stop],
} as const satisfies ActivityDefinition;
