import './home.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../../shared/solver/par.ts';
import { FreePlay } from '../../board/free-play.tsx';
import { HOME_PATH } from '../../paths.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Page } from '../../ui/page.tsx';
import { ShortcutSwitch } from '../../ui/shortcut-switch.tsx';
import { CodeBox } from './code-box.tsx';
import { Doors } from './doors.tsx';
import { YourRooms } from './your-rooms.tsx';

const PUZZLE = makePuzzle({ disks: 3 });

/** What needs no room, by path. */
const PAGES = { daily: t`Today’s puzzle`, play: t`Practise`, learn: t`Learn recursion`, check: t`Check a solution` };

export function Home(): VNode {
  return (
    <Page title={t`Race friends at the Tower of Hanoi`} tools={<KeyboardButton />} sounds>
      <div class="home">
        <div class="pitch stack">
          <h1>
            <Trans>
              The Tower of Hanoi, <br />
              with friends
            </Trans>
          </h1>
          <p class="soft">{t`Move the tower to the goal, one disk at a time, never a larger disk on a smaller.`}</p>
        </div>
        <FreePlay puzzle={PUZZLE} par={towerPar(PUZZLE)} />
        <div class="ways stack">
          <Doors />
          <CodeBox />
          <nav class="row on-your-own" aria-label={t`On your own`}>
            {Object.entries(PAGES).map(([page, label]) => (
              <a key={page} class="button quiet" href={HOME_PATH + page}>
                {label}
              </a>
            ))}
          </nav>
          <YourRooms />
        </div>
      </div>
    </Page>
  );
}

/** Someone who never enters a room, whose menu also has the switch, must still be able to turn the keys off. */
function KeyboardButton(): VNode {
  const label = (
    <>
      <Icon name="keyboard" />
      <span class="unseen">{t`Keyboard`}</span>
    </>
  );
  return (
    <DialogButton label={label} heading={t`Keyboard`} look="square quiet">
      {() => (
        <>
          <p>{t`On every board, a rod’s letter or number picks it. If you dictate, you may want that off.`}</p>
          <ShortcutSwitch />
        </>
      )}
    </DialogButton>
  );
}
