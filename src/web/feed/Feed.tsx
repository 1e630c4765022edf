import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { shortName } from '../../base/names.ts';
import { latestEntries } from '../../chronicle/feed/entries.ts';
import { type Entry, subjectOf } from '../../chronicle/feed/entry.ts';
import type { Persona } from '../../scenario/types.ts';
import { dayOf } from '../../sim/clock.ts';
import type { TownState } from '../../sim/types.ts';
import { askWhy, pause, seek, useTown } from '../store/index.ts';
import { Checkbox, classes, IconButton, Mark, momentText, timeText } from '../ui/index.ts';
import { Transcript } from './Transcript.tsx';
import './feed.css';

const PAGE = 10;

export default function Feed({ state }: { state: TownState }): ReactNode {
  const { history, selected, speed, playing } = useTown();
  const [count, setCount] = useState(PAGE);
  const [isTall, setTall] = useState(false);
  const [onlySelected, setOnlySelected] = useState(false);
  const entries = history ? latestEntries(history, state.tick, onlySelected ? selected : null, count) : [];
  const newest = entries[0];
  return (
    <section aria-label="Feed" className={classes('feed', isTall && 'tall')}>
      <header className="row">
        <h2>Talks and changes</h2>
        <span className="push-right small">
          {selected && (
            <Checkbox
              label={`Only ${shortName(selected, state.people)}`}
              checked={onlySelected}
              onChange={setOnlySelected}
            />
          )}
        </span>
        <IconButton
          variant="quiet"
          icon={isTall ? ChevronsDownUp : ChevronsUpDown}
          label={isTall ? 'Shrink the feed' : 'Enlarge the feed'}
          onClick={() => setTall(!isTall)}
        />
      </header>
      {/* Any faster, a screen reader would never catch up. */}
      <p aria-live={speed === 1 || !playing ? 'polite' : 'off'} className="visually-hidden">
        {newest && `${timeText(newest.tick)}. ${newest.headline}.`}
      </p>
      <div className="feed-scroller">
        {entries.length === 0 && <p className="muted">Nothing yet. Talks and changes of plan appear here.</p>}
        <ol>
          {entries.map((entry) => (
            <Item key={entry.key} entry={entry} today={dayOf(state.tick)} roster={state.scenario.people} />
          ))}
        </ol>
        {entries.length === count && (
          <button type="button" className="link feed-more" onClick={() => setCount(count + PAGE)}>
            Show earlier
          </button>
        )}
      </div>
    </section>
  );
}

function Item({ entry, today, roster }: { entry: Entry; today: number; roster: readonly Persona[] }): ReactNode {
  const { tick, mark, headline, detail, talk, notes = [] } = entry;
  const why = subjectOf(
    entry,
    useTown((town) => town.selected),
  );
  const goThere = (): void => {
    pause();
    seek(tick);
  };
  return (
    <li className="feed-item">
      <div className="feed-head">
        <button type="button" className="numeric muted" title={`Go to ${momentText(tick)}`} onClick={goThere}>
          {dayOf(tick) === today ? timeText(tick) : momentText(tick)}
        </button>
        {mark && <Mark kind={mark} />}
        <h3>{headline}</h3>
        {why && (
          <button type="button" className="link" aria-label={`Why? ${headline}`} onClick={() => askWhy(why, tick)}>
            Why?
          </button>
        )}
      </div>
      {detail && <p>{detail}</p>}
      {talk && <Transcript talk={talk} roster={roster} />}
      {notes.length > 0 && (
        <ul className="feed-notes">
          {[...notes.entries()].map(([index, note]) => (
            <li key={index}>{note}</li>
          ))}
        </ul>
      )}
    </li>
  );
}
