import type { RoomEvent } from './events.ts';
import { resume } from './pause.ts';
import { applyToRace, openRace, type Race } from './race/race.ts';
import { isMisplaced } from './rivals/script.ts';
import { type Activity, personOf, type RoomModel } from './room.ts';
import { applyToRoster, depart } from './roster/apply.ts';
import { type Run, runWith } from './run/run.ts';
import { isRight, type Vote } from './run/vote.ts';

/** The only code that changes a room, live and when loading alike. */
export function apply(room: RoomModel, event: RoomEvent): void {
  room.version++;
  switch (event.type) {
    case 'joined':
    case 'connected':
    case 'disconnected':
    case 'renamed':
    case 'real-name-given':
    case 'role-set':
    case 'ready-set':
    case 'commanded':
    case 'token-replaced':
    case 'left':
    case 'removed':
    case 'restored':
      applyToRoster(room, event);
      return;
    case 'host-set':
      room.hostId = event.hostId;
      room.waitingSince = event.at;
      return;
    case 'lock-set':
      room.locked = event.locked;
      return;
    case 'configured':
      room.settings = event.settings;
      return;
    case 'real-names-asked':
      room.asksRealNames = event.asked;
      return;
    case 'board-shown':
      room.shownId = event.shownId;
      return;
    case 'paused':
      room.pausedAt = event.at;
      return;
    case 'resumed':
      resume(room, event.afterMs);
      return;
    case 'lobby-opened':
      changeActivity(room, { type: 'lobby' });
      return;
    case 'race-opened':
      for (const member of room.members.values()) member.ready = false;
      changeActivity(room, openRace(event, room.roundCount + 1));
      return;
    case 'run-opened':
      changeActivity(room, runWith(event.plan, event.playback));
      return;
    case 'playback-set':
      room.activity = runWith(runIn(room).plan, event.playback);
      return;
    case 'vote-opened':
      room.voteCount = event.number;
      runIn(room).vote = { number: event.number, ballots: {} };
      return;
    case 'voted':
      voteIn(room).ballots[event.player] = event.move;
      return;
    case 'vote-revealed':
      voteIn(room).answer = event.answer;
      creditVotes(room, voteIn(room));
      return;
    case 'vote-closed':
      runIn(room).vote = undefined;
      return;
    default:
      if (room.activity.type !== 'race') throw new Error(`The journal holds ${event.type} outside a round.`);
      applyToRace(room.activity, event);
      if (event.type === 'race-began') room.activity.expected = awayFrom(room, room.activity);
      if (event.type === 'race-ended') creditResults(room, room.activity);
  }
}

function runIn({ activity }: RoomModel): Run {
  if (activity.type !== 'run') throw new Error("The journal holds a run's event outside a run.");
  return activity;
}

function voteIn(room: RoomModel): Vote {
  const { vote } = runIn(room);
  if (!vote) throw new Error("The journal holds a vote's event outside a vote.");
  return vote;
}

function creditVotes(room: RoomModel, { ballots, setAside, answer }: Vote): void {
  room.markedVoteCount++;
  for (const [player, ballot] of Object.entries({ ...ballots, ...setAside })) {
    const member = room.members.get(player) ?? room.departed.get(player);
    if (!member || !answer) continue;
    member.votes = { cast: member.votes.cast + 1, right: member.votes.right + Number(isRight(ballot, answer)) };
  }
}

function awayFrom({ members, departed }: RoomModel, { seats }: Race): string[] {
  const racers = [...members.values(), ...departed.values()].filter(({ role, script }) => role === 'racer' && !script);
  return racers.map(({ id }) => id).filter((id) => !seats.has(id));
}

function creditResults(room: RoomModel, race: Race): void {
  room.roundCount++;
  for (const [player, { moves, result }] of race.seats) {
    const member = personOf(room, player);
    member.score += result?.points ?? 0;
    member.lastRound = { id: race.id, moves };
  }
}

function changeActivity(room: RoomModel, activity: Activity): void {
  for (const member of room.members.values()) {
    if (member.left || isMisplaced(member, room.settings.puzzle)) depart(room, member, false);
  }
  for (const { id, script } of room.departed.values()) if (script) room.departed.delete(id);
  room.activity = activity;
  room.activityNumber++;
  room.shownId = undefined;
}
