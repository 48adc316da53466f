import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BOT_STRENGTHS } from '../../../shared/view/state.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';
import { PAUSE_MS } from '../ui/gestures.ts';

export function AddBot({ room }: { readonly room: Room }): VNode {
  const last = useRef({ strength: '', at: 0 });

  /** These buttons stay as they are when pressed, so nothing else holds back the second half of a double tap. */
  async function add(strength: (typeof BOT_STRENGTHS)[number]): Promise<void> {
    const before = last.current;
    last.current = { strength, at: performance.now() };
    if (before.strength !== strength || last.current.at - before.at >= PAUSE_MS) await room.addBot(strength);
  }

  return (
    <fieldset class="add-bot row">
      <legend class="note">Add a bot</legend>
      {BOT_STRENGTHS.map((strength) => (
        <Button key={strength} onPress={() => add(strength)}>
          {strength}
        </Button>
      ))}
    </fieldset>
  );
}
