import type { KeyboardEvent, ReactNode } from 'react';
import { tieText } from '../../chronicle/ties.ts';
import { clockText, DAWN, dayOf, MIDNIGHT, slotAt, TICKS_PER_DAY } from '../../sim/clock.ts';
import type { Frame, PersonChange } from '../../sim/types.ts';
import { pause, seek, useTown } from '../store/index.ts';
import { SMALL_TOWN } from '../store/pace.ts';
import { listText, Mark, momentText, Slider, timeText } from '../ui/index.ts';

const HOURS = Array.from({ length: (MIDNIGHT - DAWN) / 180 }, (_, index) => DAWN + index * 180);
/** The keys run on into the next day, where the slider itself would stop. */
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -TICKS_PER_DAY,
  PageUp: TICKS_PER_DAY,
};

const along = (slot: number): string => `${(slot / (TICKS_PER_DAY - 1)) * 100}%`;

type Marked = { kind: 'talk' | 'change' | 'turn'; text: string };

/** What the turn in someone's life is, if a change is one. */
function turnIn(change: PersonChange): string | undefined {
  if (change.kind === 'tie' && change.how !== 'got-over') return tieText(change, change.person, change.other);
  if (change.kind === 'goal' && change.goal.outcome) return `${change.person}’s goal has its answer`;
  const isHeard = change.kind === 'heard' && change.held.claim.secret && change.held.teller;
  return isHeard ? `${change.person} learns a secret` : undefined;
}

function marksOf(frame: Frame, selected: string | null): Marked[] {
  const counts = (name: string): boolean => frame.people.length <= SMALL_TOWN || !selected || name === selected;
  const theirs = frame.changes.filter((change): change is PersonChange => 'person' in change && counts(change.person));
  const talks = frame.talks.filter(({ people }) => people.some(counts)).map(({ people }) => listText(people, 5));
  const marks: [Marked['kind'], string, string[]][] = [
    ['talk', 'Talk: ', talks],
    ['change', 'Change of plan: ', theirs.flatMap(({ kind, person }) => (kind === 'patch' ? person : []))],
    ['turn', '', theirs.flatMap((change) => turnIn(change) ?? [])],
  ];
  return marks.flatMap(([kind, lead, texts]) =>
    texts.length > 0 ? { kind, text: lead + texts.slice(0, 3).join('; ') } : [],
  );
}

function goTo(tick: number): void {
  pause();
  seek(tick);
}

/** The day in view, with a mark for each talk, change of plan and turn in a life. */
export function Scrubber(): ReactNode {
  const { tick, lastTick, history, selected } = useTown();
  const dawn = dayOf(Math.max(0, tick)) * TICKS_PER_DAY;
  const frames = history?.framesBetween(dawn, Math.min(dawn + TICKS_PER_DAY - 1, lastTick)) ?? [];
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    goTo(tick + step);
  };
  return (
    <div className="scrubber">
      {/* A shortcut for the pointer: the feed lists the same moments as buttons. */}
      <div aria-hidden className="scrubber-marks">
        {frames.flatMap((frame) =>
          marksOf(frame, selected).map(({ kind, text }) => (
            <span
              aria-hidden
              key={`${frame.tick} ${kind}`}
              className={`scrubber-${kind}`}
              style={{ left: along(frame.tick - dawn) }}
              title={`${timeText(frame.tick)} ${text}`}
              onClick={() => goTo(frame.tick)}
            >
              <Mark kind={kind} />
            </span>
          )),
        )}
      </div>
      <Slider
        label="Time of day"
        aria-valuetext={momentText(tick)}
        max={TICKS_PER_DAY - 1}
        value={Math.max(0, tick) - dawn}
        reached={frames.length - 1}
        onKeyDown={onKeyDown}
        onChange={(slot) => goTo(dawn + slot)}
      />
      <div aria-hidden className="scrubber-hours">
        {HOURS.map((minute) => (
          <span key={minute} style={{ left: along(slotAt(minute)) }}>
            {clockText(minute)}
          </span>
        ))}
      </div>
    </div>
  );
}
