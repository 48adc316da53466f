import './summary.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FEATURES } from '../../../../shared/view/features.ts';
import type { MatchSummary } from '../../../../shared/view/match.ts';
import { fetchReplay, RefusalError, type Replay } from '../../../sdk/index.ts';
import { MatchLayout } from '../../match/layout.tsx';
import { Awards, Podium } from '../../match/podium.tsx';
import { ShareMatch } from '../../match/share.tsx';
import { Standings } from '../../match/standings.tsx';
import { describeWinners, ROUND_WORDS } from '../../match/wording.ts';
import { BASE_URL, HOME_PATH, replayPath } from '../../paths.ts';
import { Button } from '../../ui/button.tsx';
import { explain } from '../../ui/messages.tsx';
import { HomeLink, Loading, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';

/** A match as it stood after the round with this id. */
export function Summary({ id }: { readonly id: string }): VNode {
  const [{ replay, error }, setOutcome] = useState<{ replay?: Replay; error?: unknown }>({});
  const [tries, setTries] = useState(0);
  const retry = (): void => setTries((before) => before + 1);
  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    setOutcome({});
    fetchReplay(BASE_URL, id, { signal, supports: FEATURES }).then(
      (loaded) => setOutcome({ replay: loaded }),
      (cause: unknown) => {
        if (signal.aborted) return;
        setOutcome({ error: cause });
        addEventListener('online', retry, { signal });
      },
    );
    return () => left.abort();
  }, [tries]);

  if (replay?.match) return <Loaded id={id} match={replay.match} />;
  const isMissing = replay !== undefined || (error instanceof RefusalError && error.code === 'no-such-round');
  const heading = isMissing ? t`No such match` : t`The match did not load`;
  return (
    <Page title={replay || error ? heading : t`Match`}>
      {replay || error ? (
        <Notice
          heading={heading}
          text={isMissing ? t`Check the link. Its room may have been deleted.` : explain(error)}
        >
          {!isMissing && <Button look="primary" onPress={retry}>{t`Try again`}</Button>}
          <HomeLink />
        </Notice>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Loaded({
  id,
  match: { standings, played, rounds },
}: {
  readonly id: string;
  readonly match: MatchSummary;
}): VNode {
  const count = played.length;
  const heading = count === rounds ? describeWinners(standings) : t`After round ${count} of ${rounds}`;
  return (
    <Page title={heading} tools={<ShareMatch roundId={id} standings={standings} look="quiet" />}>
      <MatchLayout
        header={<h1>{heading}</h1>}
        first={
          <>
            <Podium standings={standings} />
            <Awards standings={standings} />
          </>
        }
        second={
          <>
            <Standings standings={standings} />
            <nav class="match-replays" aria-label={t`Replays`}>
              <h2>{t`Replays`}</h2>
              {played.map((round, index) => (
                <a key={round.id} class="button" href={replayPath(round.id)}>
                  {index + 1}. {ROUND_WORDS[round.kind].name}
                </a>
              ))}
            </nav>
          </>
        }
        actions={<a class="button big primary" href={HOME_PATH}>{t`Play a match`}</a>}
      />
    </Page>
  );
}
