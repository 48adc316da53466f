import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { playable } from '../../board/playable.ts';
import { RULE_SENTENCES } from '../../board/rules.ts';
import { BestsCard } from './bests.tsx';
import { Coach } from './coach.tsx';
import { Finish } from './finish.tsx';
import { Game } from './game.ts';
import { now } from './keeping.ts';
import { warns } from './memory.ts';
import { firstMoveOf, type Route } from './route.ts';
import type { Solution } from './solving.tsx';
import { Stats } from './stats.tsx';
import type { Step } from './steps.ts';
import { Tools } from './tools.tsx';
import { known, type Lookup, useRoute } from './use-route.ts';
import { UNRANKED } from './wording.ts';

interface PlayingProps {
  readonly game: Game;
  readonly par: Lookup;
  onBegin(game: Game): void;
  onSolve(solution: Solution): void;
}

/** Lapses as soon as the board shows another step. */
interface Request {
  readonly step: Step;
  readonly for: 'hint' | 'solver';
}

export function Playing({ game, par, onBegin, onSolve }: PlayingProps): VNode {
  const { puzzle, step, solved, unranked } = game;
  const [latest, setRequest] = useState<Request>();
  const request = latest?.step === step ? latest : undefined;
  const lookup = useRoute(puzzle, request?.step);
  const route = known(lookup);
  const hint = route && request?.for === 'hint' ? firstMoveOf(route) : undefined;
  const astray = warns.value ? step.astray : undefined;
  const tower = useMemo(() => playable(puzzle, game.position, (move) => game.move(move, now())), [game]);

  function solve(from: number, way: Route): void {
    game.noteHelp('solver');
    onSolve({ from, route: way });
  }
  // Help counts when it is shown, and not when it is asked for in vain.
  useLayoutEffect(() => {
    if (latest && !request) setRequest(undefined);
    if (astray) game.noteHelp('warning');
    if (hint) game.noteHelp('hint');
    if (route && request?.for === 'solver') solve(game.progress.at, route);
  });

  const whole = known(par);
  const again = (): void => onBegin(new Game(puzzle));
  return (
    <>
      <Stats game={game} made={step.made} par={par} />
      <div class="arena">
        <PlayBoard tower={tower} locked={solved} hint={hint}>
          {solved ? undefined : unranked ? (
            <p>{UNRANKED[unranked]}</p>
          ) : step.made === 0n ? (
            <HowToMove rods={puzzle.rods} />
          ) : (
            puzzle.rule !== 'classic' && <p>{RULE_SENTENCES[puzzle.rule]}</p>
          )}
        </PlayBoard>
      </div>
      <div class="side stack">
        {solved ? (
          <Finish game={game} par={par} onAgain={again} onBegin={onBegin} />
        ) : (
          <>
            <Coach
              game={game}
              par={whole}
              answer={request && lookup}
              astray={astray}
              onSolveFromStart={whole && (() => solve(0, whole))}
            />
            <Tools game={game} onAsk={(what) => setRequest({ step, for: what })} onAgain={again} onBegin={onBegin} />
          </>
        )}
        <BestsCard kind={game.kind} />
      </div>
    </>
  );
}
