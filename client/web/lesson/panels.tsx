import './panels.css';
import '../ui/tabs.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Moment } from '../../../shared/solver/moment.ts';
import { hasMap } from '../map/geometry.ts';
import { PositionMap } from '../map/map.tsx';
import { CallStack } from './call-stack.tsx';
import { CallTree } from './call-tree.tsx';
import { Code } from './code.tsx';
import { BinaryCounter, RecentMoves } from './counting.tsx';
import type { Scene, Script } from './scene.ts';
import { LANGUAGE_NAMES, type LessonSubject, runKey } from './subject.ts';

const SOLVER_HUE = 40;
const FLEETING_CALLS = 14;

export interface Panel {
  readonly area: 'code' | 'history' | 'overview' | 'map';
  readonly tab: string;
  readonly heading: string;
  readonly note?: string;
  readonly content: VNode;
}

interface PanelsProps {
  readonly subject: LessonSubject;
  readonly script: Script;
  readonly scene: Scene;
  readonly step: bigint;
  /** It will be gone before anyone could scroll. */
  readonly fleeting: boolean;
  readonly onSeek: ((step: bigint) => void) | undefined;
}

export function Panels(props: PanelsProps): VNode {
  return <PanelSet panels={hasMap(props.subject.puzzle) ? [...panelsOf(props), mapPanel(props)] : panelsOf(props)} />;
}

/** The panels beside the board. Where only one fits, the style sheet shows the tabs and the chosen one. */
export function PanelSet({ panels }: { readonly panels: readonly Panel[] }): VNode {
  const [wanted, choose] = useState<Panel['area']>('code');
  const mapped = panels.some(({ area }) => area === 'map');
  const chosen = wanted === 'map' && !mapped ? 'code' : wanted;
  return (
    <>
      <div class={mapped ? 'panel-tabs lesson-tabs mapped' : 'panel-tabs lesson-tabs'}>
        {panels.map(({ area, tab }) => (
          <button
            key={area}
            type="button"
            class={`to-${area}`}
            aria-pressed={area === chosen}
            onClick={() => choose(area)}
          >
            {tab}
          </button>
        ))}
      </div>
      {panels.map(({ area, heading, note, content }) => (
        <section
          key={area}
          class={`lesson-panel card for-${area}${area === chosen ? ' chosen' : ''}`}
          aria-label={heading}
        >
          <header>
            <h2>{heading}</h2>
            {note}
          </header>
          {content}
        </section>
      ))}
    </>
  );
}

function mapPanel({ subject, script, scene }: PanelsProps): Panel {
  const walker = { walk: script, moves: Number(scene.moves), hue: SOLVER_HUE, prominent: true };
  return {
    area: 'map',
    tab: t`Map`,
    heading: t`Map`,
    note: scene.moment && t`The current call stays in the shaded part`,
    content: (
      <PositionMap
        key={runKey(subject)}
        puzzle={subject.puzzle}
        route
        walkers={() => [walker]}
        shaded={scene.moment && { position: scene.position, disks: scene.moment.call.number }}
      />
    ),
  };
}

function panelsOf({ subject, script: { given }, scene, step, fleeting, onSeek }: PanelsProps): Panel[] {
  const { moment, moves, line } = scene;
  const code = codePanel(subject.language, <Code subject={subject} line={line} />);
  if (!moment) {
    return [
      code,
      {
        area: 'history',
        tab: t`Moves`,
        heading: t`Latest moves`,
        content: <RecentMoves given={given} moves={moves} />,
      },
      {
        area: 'overview',
        tab: t`Binary`,
        heading: t`Move number in binary`,
        note: t`The last 1 names the disk to move`,
        content: <BinaryCounter given={given} moves={moves} />,
      },
    ];
  }
  return [
    code,
    stackPanel(moment, <CallStack moment={moment} most={fleeting ? FLEETING_CALLS : undefined} />),
    treePanel(<CallTree moment={moment} step={step} onSeek={onSeek} />),
  ];
}

export function codePanel(language: LessonSubject['language'], content: VNode): Panel {
  const name = t({ message: 'Code', context: 'program' });
  return { area: 'code', tab: name, heading: name, note: LANGUAGE_NAMES[language], content };
}

export function stackPanel({ stack }: Moment, content: VNode): Panel {
  const depth = stack.length;
  const note = plural(depth, { 0: 'empty', one: '# call deep', other: '# calls deep' });
  return { area: 'history', tab: t`Stack (${depth})`, heading: t`Call stack`, note, content };
}

export function treePanel(content: VNode): Panel {
  return { area: 'overview', tab: t`Tree`, heading: t`Recursion tree`, content };
}
