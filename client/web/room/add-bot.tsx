import type { VNode } from 'preact';
import { BOT_STRENGTHS } from '../../../shared/view/state.ts';
import type { Room } from '../../sdk/index.ts';
import { Button } from '../ui/button.tsx';

export function AddBot({ room }: { readonly room: Room }): VNode {
  return (
    <fieldset class="add-bot row">
      <legend class="note">Add a bot</legend>
      {BOT_STRENGTHS.map((strength) => (
        <Button key={strength} onPress={() => room.addBot(strength)}>
          {strength}
        </Button>
      ))}
    </fieldset>
  );
}
