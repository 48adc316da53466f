import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { PRACTICE_PATH } from '../../share/practice-path.ts';
import type { Kind } from '../../share/puzzle-kind.ts';
import { HomeLink, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import type { Game } from './game.ts';
import { deal, now, openingGame, useKept } from './keeping.ts';
import { Layout } from './layout.tsx';
import { Playing } from './playing.tsx';
import { type Solution, Solving } from './solving.tsx';
import { TopTools } from './top-tools.tsx';
import { useRoute } from './use-route.ts';
import { describeGame } from './wording.ts';

/** Any puzzle, alone, on this device. */
export function Practice(): VNode {
  const { url } = useLocation();
  const opened = useMemo(open, [url]);
  if (!(opened instanceof RangeError)) return <Table key={url} opened={opened} />;
  return (
    <Page title={t`Practice`}>
      <Notice heading={t`This puzzle link does not work`} text={opened.message}>
        <a class="button primary" href={PRACTICE_PATH}>
          {t`Practise another puzzle`}
        </a>
        <HomeLink />
      </Notice>
    </Page>
  );
}

function open(): Game | RangeError {
  try {
    return openingGame();
  } catch (error) {
    if (error instanceof RangeError) return error;
    throw error;
  }
}

function Table({ opened }: { readonly opened: Game }): VNode {
  const [game, setGame] = useState(opened);
  const [solution, setSolution] = useState<Solution>();
  const par = useRoute(game.puzzle, game.steps[0]);
  useKept(game);

  function begin(next: Game): void {
    setGame(next);
    setSolution(undefined);
  }
  const pick = (kind: Kind): void => begin(deal(kind));

  const puzzle = describeGame(game);
  return (
    <Page title={t`Practice: ${puzzle}`} tools={<TopTools game={game} onPick={pick} />} sounds>
      <Layout>
        <h1>{puzzle}</h1>
        {solution ? (
          <Solving
            game={game}
            par={par}
            solution={solution}
            onLeave={(step) => {
              if (step) game.takeOver(solution.from, step, now());
              setSolution(undefined);
            }}
          />
        ) : (
          <Playing game={game} par={par} onBegin={begin} onSolve={setSolution} />
        )}
      </Layout>
    </Page>
  );
}
