import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { shortName } from '../../base/names.ts';
import { periodOf } from '../../chronicle/period.ts';
import type { Line } from '../../chronicle/story/passage.ts';
import { STORY_LENGTH, storyOf } from '../../chronicle/story/story.ts';
import type { History } from '../../runs/history.ts';
import { dayOf, TICKS_PER_DAY } from '../../sim/clock.ts';
import { findPerson } from '../../sim/roster.ts';
import { lookAt, pause, seek, toggleStory, useTown } from '../store/index.ts';
import { useSlowClock } from '../store/slow-clock.ts';
import { Checkbox, counted, dateText, IconButton, momentText, placeText, timeText } from '../ui/index.ts';
import './story.css';

/** In a narrow window the story covers the map, which is where a line leads. */
const coversMap = (): boolean => matchMedia('(max-width: 999px)').matches;

function goTo({ tick, person }: Line): void {
  pause();
  seek(tick);
  const { state } = useTown.getState();
  if (person && state && findPerson(state, person)) lookAt(person);
  if (coversMap()) toggleStory();
}

export default function StoryPanel({ history }: { history: History }): ReactNode {
  const { tick, lastTick } = useSlowClock();
  const inView = dayOf(Math.max(0, tick));
  const lastDay = dayOf(Math.max(0, lastTick));
  // A day that was turned to stays while the town plays on. Null follows the day in view.
  const [turnedTo, setTurnedTo] = useState<number | null>(null);
  const day = turnedTo ?? inView;
  const selected = useTown((town) => town.selected);
  const [onlyOf, setOnlyOf] = useState<string | null>(null);
  const [length, setLength] = useState(STORY_LENGTH);
  const end = Math.min(lastTick, (day + 1) * TICKS_PER_DAY - 1);
  const { title, passages, untold } = useMemo(
    () => storyOf(periodOf(history, { first: day, last: day }, end), onlyOf, length),
    [history, day, end, onlyOf, length],
  );
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const turn = (to: number): void => {
    setTurnedTo(to === inView ? null : to);
    setLength(STORY_LENGTH);
  };
  const { settings, scenario } = history.latest;
  const someone = onlyOf ?? selected;
  const isOver = end === (day + 1) * TICKS_PER_DAY - 1;
  return (
    <section
      ref={panel}
      tabIndex={-1}
      aria-label="Story"
      className="story"
      onKeyDown={({ key }) => key === 'Escape' && toggleStory()}
    >
      <header>
        <IconButton
          variant="quiet"
          icon={ChevronLeft}
          label="The day before"
          disabled={day === 0}
          onClick={() => turn(day - 1)}
        />
        <p className="small muted numeric">
          Day {day + 1} · {dateText(settings.startDate, day * TICKS_PER_DAY)}
          {!isOver && ` · to ${timeText(end)}`}
        </p>
        <IconButton
          variant="quiet"
          icon={ChevronRight}
          label="The day after"
          disabled={day >= lastDay}
          onClick={() => turn(day + 1)}
        />
        <IconButton variant="quiet" className="push-right" icon={X} label="Close the story" onClick={toggleStory} />
      </header>
      <div className="story-scroller">
        <h2>{title}</h2>
        {passages.length === 0 && (
          <p className="muted">
            {isOver ? 'Nothing happened that is worth telling.' : 'The story is written as the day goes on.'}
          </p>
        )}
        <ol>
          {[...passages.entries()].map(([index, { lines }]) => (
            <li key={index} className="passage">
              {[...lines.entries()].map(([order, line]) => (
                <button
                  key={order}
                  type="button"
                  className="story-line"
                  aria-current={line.tick === tick && 'time'}
                  title={`Go to ${momentText(line.tick)}${line.place ? `, ${placeText(line.place)}` : ''}`}
                  onClick={() => goTo(line)}
                >
                  <span className="small numeric">{timeText(line.tick)}</span>
                  <span>{line.text}</span>
                </button>
              ))}
            </li>
          ))}
        </ol>
      </div>
      <footer className="small">
        {someone && (
          <Checkbox
            label={`Only ${shortName(someone, scenario.people)}`}
            checked={onlyOf !== null}
            onChange={(isOnly) => setOnlyOf(isOnly ? selected : null)}
          />
        )}
        {untold > 0 && (
          <button type="button" className="link push-right" onClick={() => setLength(length + STORY_LENGTH)}>
            {counted(untold, 'more thing')} happened
          </button>
        )}
      </footer>
    </section>
  );
}
