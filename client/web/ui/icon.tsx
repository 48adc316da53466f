import type { VNode } from 'preact';

const PATHS = {
  check: 'M5 13l4.5 4.5L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  code: 'M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14',
  eye: 'M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0M12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  keyboard: 'M3 6h18v12H3zM7.5 10h0M12 10h0M16.5 10h0M8 14h8',
  flag: 'M6 21V4h13l-3 4.5 3 4.5H6',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  share: 'M12 15V4M8 7.5L12 3.5l4 4M5 13v7h14v-7',
  again: 'M5 4v5h5M5.5 9A7.5 7.5 0 114.8 14',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  play: 'M8 5v14l11-7z',
  pause: 'M8.5 5v14M15.5 5v14',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  first: 'M18 6l-6 6 6 6M7 6v12',
  last: 'M6 6l6 6-6 6M17 6v12',
  over: 'M4 14a8 8 0 0115.5-2M20.5 6.5V12H15M12 17v1.5',
  out: 'M12 14V4M7.5 8.5L12 4l4.5 4.5M12 18.5V20',
  chart: 'M4 4v16h16M8 16c6 0 9-3 10-11',
  map: 'M12 4l9 16H3zM7.5 12h9L12 20z',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9.5a4 4 0 010 5M18.5 7a7.5 7.5 0 010 10',
  silence: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  mistake: 'M12 5v9M12 18.5v.5',
} as const;

export type IconName = keyof typeof PATHS;

/** Decoration only: whatever holds it has the words. */
export function Icon({ name }: { readonly name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly look?: string;
  onClick(): void;
}

export function IconButton({ icon, label, look = '', onClick }: IconButtonProps): VNode {
  return (
    <button type="button" class={`button square ${look}`} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
