import type { PlaybackChange, Room } from '../../../sdk/index.ts';
import { Remote } from '../../room/remote.ts';

type Change = PlaybackChange & { readonly seek?: bigint; readonly step?: bigint };

export function playbackRemote(room: Room): Remote<Change> {
  return new Remote((change) => room.playback(change));
}
