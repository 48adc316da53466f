import { useEffect } from 'preact/hooks';
import { announce } from './messages.tsx';

/** Says it at first, and whenever it changes: for what happens without any act of the listener's. */
export function useAnnouncement(text: string | false | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** A heading has no full stop, and speech needs the pause. */
export function sentences(...parts: readonly string[]): string {
  return parts.map((part) => part.replace(/[^.!?]$/, '$&.')).join(' ');
}
