import { Columns2, GitFork, Megaphone, Pause, Play, SkipBack, SkipForward, Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { dayOf } from '../../sim/clock.ts';
import { fork, openDialog, type Speed, seek, setSpeed, stepForward, togglePlay, useTown } from '../store/index.ts';
import { Button, type Choice, dateText, IconButton, Segmented, timeText } from '../ui/index.ts';
import { DayPicker } from './DayPicker.tsx';
import { Scrubber } from './Scrubber.tsx';
import './timeline.css';

const SPEEDS: Choice<Speed>[] = [
  { value: 1, label: '1×' },
  { value: 4, label: '4×' },
  { value: 16, label: '16×' },
  { value: 'top', label: 'Max' },
];

/** It takes one to three rows, and the page's messages must keep above it. */
function publishHeight(timeline: HTMLElement): () => void {
  const { style } = document.documentElement;
  const sizes = new ResizeObserver(() => style.setProperty('--timeline', `${timeline.offsetHeight}px`));
  sizes.observe(timeline);
  return () => {
    sizes.disconnect();
    style.removeProperty('--timeline');
  };
}

export function Timeline(): ReactNode {
  const { tick, lastTick, playing, speed, run, state } = useTown();
  if (!run || !state) return null;
  return (
    <section aria-label="Timeline" ref={publishHeight} className="timeline">
      <div className="transport">
        <IconButton icon={SkipBack} label="Step back" disabled={tick <= 0} onClick={() => seek(tick - 1)} />
        <IconButton
          variant="primary"
          className="play"
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          onClick={togglePlay}
        />
        <IconButton icon={SkipForward} label="Step forward" onClick={() => void stepForward()} />
      </div>
      <div role="timer" aria-label="Town clock" className="clock">
        <strong>{timeText(tick)}</strong>
        <span>{dateText(state.settings.startDate, tick)}</span>
      </div>
      <Segmented label="Speed" value={speed} options={SPEEDS} onChange={setSpeed} />
      <div className="when">
        {dayOf(lastTick) > 0 && <DayPicker tick={tick} lastTick={lastTick} />}
        <Scrubber />
      </div>
      {!run.viewOnly && (
        <div className="timeline-actions">
          <Button variant="quiet" icon={Megaphone} onClick={() => openDialog({ kind: 'announce' })}>
            Announce
          </Button>
          <Button
            variant="quiet"
            icon={Sprout}
            title="Plant a rumour, a goal or a gathering"
            onClick={() => openDialog({ kind: 'plant', seed: 'rumour' })}
          >
            Plant
          </Button>
          {run.forkOf && <CompareButton other={run.forkOf.id} />}
          <Button variant="quiet" icon={GitFork} title="Go on from this moment in a copy" onClick={() => void fork()}>
            Fork
          </Button>
        </div>
      )}
    </section>
  );
}

function CompareButton({ other }: { other: string }): ReactNode {
  return (
    <Button
      variant="quiet"
      icon={Columns2}
      title="Set this fork beside the run that it came from"
      onClick={() => openDialog({ kind: 'compare', other })}
    >
      Compare
    </Button>
  );
}
