import { useMemo } from 'preact/hooks';
import type { Replay } from '../../sdk/index.ts';
import { Story } from '../story/story.ts';

/** A finished round's logs are final, so people getting ready do not have them parsed again. */
export function useStory(replay: Replay): Story {
  const cast = JSON.stringify(replay.players.map(({ id, name }) => [id, name]));
  return useMemo(() => new Story(replay, replay.players), [replay.id, cast]);
}
