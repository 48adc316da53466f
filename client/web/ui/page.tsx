import './page.css';
import './frame.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { HOME_PATH } from '../paths.ts';
import { IS_EMBEDDED } from './frame.ts';
import { Icon } from './icon.tsx';
import { LanguagePicker } from './language-picker.tsx';
import logo from './logo.svg';
import { setSoundsOn, soundsOn } from './sounds.ts';

interface PageProps {
  readonly title: string;
  /** At the end of the top bar. */
  readonly tools?: ComponentChildren;
  /** Whether the page has any to turn on. */
  readonly sounds?: boolean;
  readonly children: ComponentChildren;
}

/** Every page's title, top bar and way home. A screen with the class `fitted` takes the window and never scrolls. */
export function Page({ title, tools, sounds, children }: PageProps): VNode {
  useEffect(() => {
    document.title = `${title} · Hanoi Live`;
  }, [title]);
  const controls = (
    <>
      <LanguagePicker />
      {sounds && <SoundToggle />}
      {tools}
    </>
  );
  return IS_EMBEDDED ? (
    <div class="page embedded">
      <main>{children}</main>
      <footer class="frame-tools">{controls}</footer>
    </div>
  ) : (
    <div class="page">
      <header class="top-bar">
        <a class="brand" href={HOME_PATH}>
          <img src={logo} alt="" />
          <span>Hanoi Live</span>
        </a>
        {controls}
      </header>
      <main>{children}</main>
    </div>
  );
}

function SoundToggle(): VNode {
  const on = soundsOn.value;
  return (
    <button
      type="button"
      class="button square quiet"
      aria-label={t`Sounds`}
      title={on ? t`Turn sounds off` : t`Turn sounds on`}
      aria-pressed={on}
      onClick={() => setSoundsOn(!on)}
    >
      <Icon name={on ? 'sound' : 'silence'} />
    </button>
  );
}
