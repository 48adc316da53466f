import './home.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Trans } from '#trans';
import { formatCode } from '../../../../shared/links/code.ts';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../../shared/solver/par.ts';
import { FreePlay } from '../../board/free-play.tsx';
import { roomPath } from '../../paths.ts';
import { recentRooms } from '../../room/memory.ts';
import { Page } from '../../ui/page.tsx';
import { ShortcutSwitch } from '../../ui/shortcut-switch.tsx';
import { Actions, OnYourOwn } from './actions.tsx';
import { CodeBox } from './code-box.tsx';

const PUZZLE = makePuzzle({ disks: 3 });

export function Home(): VNode {
  const recent = recentRooms();
  return (
    <Page title={t`Race friends at the Tower of Hanoi`} sounds>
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
          <Actions />
          <CodeBox />
          <OnYourOwn />
          {recent.length > 0 && (
            <nav class="row" aria-label={t`Recently joined`}>
              <p class="note">{t`Recently joined`}</p>
              {recent.map((code) => (
                <a key={code} class="button code" translate={false} href={roomPath(code, 'play')}>
                  {formatCode(code)}
                </a>
              ))}
            </nav>
          )}
          <ShortcutSwitch />
        </div>
      </div>
    </Page>
  );
}
