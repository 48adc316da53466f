import { t } from '@lingui/core/macro';
import type { RefusalCode, RefusalParams } from '../../../shared/refusals.ts';

/** A refusal in the page's language. Those that no screen can bring about share a sentence. */
export function wordRefusal({ code, params }: { code: RefusalCode; params?: RefusalParams }): string {
  const { inClass, cause, most = 0 } = params ?? {};
  switch (code) {
    case 'invalid-code':
      return t`A code has six letters and digits.`;
    case 'invalid-name':
      return t`A name needs at least one letter, digit or emoji.`;
    case 'invalid-puzzle':
      if (cause === 'disks') return t`That race can have at most ${most} disks.`;
      if (cause === 'moves') return t`That puzzle is too long: a race can take at most ${most} moves.`;
      return cause === 'solved' ? t`That puzzle is already solved.` : t`That puzzle cannot be played.`;
    case 'unsupported-protocol':
      return t`Reload the page to carry on. Your seat is kept.`;
    case 'no-such-room':
      return t`There is no room with that code. Check it and try again.`;
    case 'no-such-round':
      return t`There is no such round. It may not be over yet, or it has been deleted.`;
    case 'room-locked':
      return inClass
        ? t`The teacher has locked this class, so no one new can join.`
        : t`The host has locked this room, so no one new can join.`;
    case 'removed':
      return inClass ? t`The teacher removed you from this class.` : t`The host removed you from this room.`;
    case 'replaced':
      return t`Your seat is now open in another tab or on another device.`;
    case 'left':
      return inClass ? t`You have left the class.` : t`You have left the room.`;
    case 'room-deleted':
      return inClass ? t`This class has been deleted.` : t`This room has been deleted.`;
    case 'unknown-token':
      return t`This link has been replaced by a new one.`;
    case 'not-host':
      if (cause === 'creator') return t`Only whoever made this room can delete it, unless they have left it.`;
      return inClass ? t`Only the teacher can do that.` : t`Only the host can do that.`;
    case 'not-allowed':
    case 'no-seat':
    case 'host-active':
      return t`You cannot do that just now.`;
    case 'no-such-player':
      return t`That person is no longer here.`;
    case 'no-racers':
      return t`No one is here to race.`;
    case 'invalid-time-limit':
      return t`Choose a whole date and time that is still to come.`;
    case 'round-over':
      if (cause === 'closed') return t`The closing time has passed. What was done in time is kept.`;
      return cause === 'late' ? t`That move came after the end of the round.` : t`That round is over.`;
    case 'no-vote':
      if (cause === 'no-call') return t`There is no next call to ask for here.`;
      return cause === 'solved'
        ? t`The puzzle is solved, so there is no next move. Step back first.`
        : t`That vote is over, or has not begun.`;
    case 'vote-open':
      return t`The class is voting. Reveal the answer first.`;
    case 'paused':
      return t`The teacher has paused the class.`;
    case 'stale':
    case 'not-started':
    case 'round-in-progress':
    case 'no-round':
    case 'no-run':
      return t`Things have moved on since you asked. Try again.`;
    case 'room-full':
      if (cause === 'bots') return t`A room can have ${most} bots and ghosts. Remove one first.`;
      if (cause === 'viewers') return t`${most} are already watching, which is the most allowed.`;
      return t`All ${most} places are taken. You can still watch.`;
    case 'too-many-moves':
      return t`That is too many moves: the most allowed is ${most}.`;
    case 'too-fast':
      return t`That was too much at once. Wait a moment and try again.`;
    case 'too-large':
      return t`That is too much to send.`;
    case 'too-many-codes':
      return t`Too many different codes have been tried from your network. Wait a moment.`;
    case 'too-many-rooms':
      return t`Too many rooms have been made from your network. Wait a moment.`;
    case 'server-full':
      return t`This server has all the rooms it can hold. Try again in a minute.`;
    case 'foreign-origin':
      return t`The server does not accept this page’s address. Whoever runs it should set its public URL.`;
    case 'storage-unavailable':
      return t`The server cannot save right now. Play goes on by itself as soon as it can.`;
    case 'room-damaged':
      return t`What was saved under this code is damaged, so it cannot be opened. Whoever runs the server may have a backup.`;
    case 'restarting':
    case 'elsewhere':
      return t`The server is restarting. You will be back in a moment.`;
    case 'unreachable':
      return cause === 'unconfirmed'
        ? t`That may not have got through. Try again when the connection is back.`
        : t`The server cannot be reached. Check your connection.`;
    default:
      return t`Something went wrong. Please try again.`;
  }
}
