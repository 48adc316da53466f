// The way in by a private link, or to a class that this browser knows.
import { joinRoom, RefusalError, type Room, watchRoom } from '../../sdk/index.ts';
import { BASE_URL, recoveryToken } from '../paths.ts';
import { forgetSeatNotes, keepNextToken, kindOf, nextToken, noteDesk, teacherToken, wasDesk } from './memory.ts';
import { isTeacherIn, noteEntry, type Obstacle, SESSION, takeCreated, takeOwnSeat } from './visit.ts';
import {
  dropOffer,
  hideSecret,
  isDoubtful,
  isOldToken,
  noteLinkSaved,
  notePupil,
  noteRefusal,
  putOffAsking,
  seatedToken,
  standingOf,
  takeOffer,
} from './whose-seat.ts';

export async function comeBack(code: string, signal: AbortSignal): Promise<Room | Obstacle> {
  const recovered = recoveryToken(location.hash);
  const held = seatedToken(code);
  const room = takeCreated(code) ?? (await chooseSeat(code, signal));
  // Whoever has left meanwhile may have signed out, too.
  if (typeof room === 'string' || signal.aborted) return room;

  if (room.token !== held) forgetSeatNotes(code);
  if (recovered) {
    hideSecret();
    noteLinkSaved(code, true);
  }
  dropOffer(code);
  noteEntry(room);
  notePupil(room);
  // Taking the desk has cut off any replacement that was still on its way.
  if (isTeacherIn(room)) keepNextToken(code, undefined);
  noteDesk(code, isTeacherIn(room));
  return room;
}

async function chooseSeat(code: string, signal: AbortSignal): Promise<Room | Obstacle> {
  const resume = (token?: string, seatIfNew = false): Promise<Room> =>
    joinRoom(BASE_URL, code, { token, seatIfNew, signal, ...SESSION });
  const recovered = recoveryToken(location.hash);
  if (recovered) return resume(recovered);

  const [offer, held] = [takeOffer(code), seatedToken(code)];
  if (offer && offer.token !== held) {
    if (teacherToken(code)) return 'has-desk';
    if (offer.from === 'link' && held && !standingOf(code)) return 'has-seat';
    return resume(offer.token, offer.from === 'newcomer');
  }
  if (teacherToken(code)) return asTeacher(code, resume);
  if (!offer && (wasDesk(code) || isDoubtful(code))) {
    // If the class has been deleted, that is the thing to say.
    const seen = await watchRoom(BASE_URL, code, { signal, ...SESSION });
    seen.close();
    if (wasDesk(code)) return 'signed-out';
    if (!putOffAsking(code, seen.state)) return 'same-pupil';
  }
  try {
    // A pupil whose link has been replaced must hear so, and not become a second pupil.
    return await takeOwnSeat(code, !held || kindOf(code) !== 'class', signal);
  } catch (error) {
    if (error instanceof RefusalError) noteRefusal(code, error.code);
    throw error;
  }
}

/** A replacement of the token may have reached the server though its answer never came back. */
export async function asTeacher(code: string, enter: (token?: string) => Promise<Room>): Promise<Room> {
  const tried = teacherToken(code);
  try {
    return await enter(tried);
  } catch (error) {
    const newer = nextToken(code) ?? teacherToken(code);
    const isStranger = error instanceof RefusalError && isOldToken(error.code);
    if (!isStranger || !newer || newer === tried) throw error;
    return enter(newer);
  }
}
