import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LIMITS } from '../../../shared/limits.ts';
import type { RoomProps } from '../room/room-signals.ts';
import { attempt } from '../ui/messages.tsx';

/** Saved as it is left, or on Enter. */
export function TitleField({ live: { room } }: RoomProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t`Title of the class`}</label>
      <input
        id={id}
        class="input"
        dir="auto"
        maxLength={LIMITS.titleLength}
        defaultValue={room.state.class?.title}
        onChange={(event) => attempt(room.class.setTitle(event.currentTarget.value))}
      />
    </div>
  );
}
