import { useVirtualizer } from '@tanstack/react-virtual';
import { SearchX } from 'lucide-react';
import { memo, type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { findPerson, rosterIndex } from '../../sim/roster.ts';
import type { Person, TownState } from '../../sim/types.ts';
import { select, useTown } from '../store/index.ts';
import { counted, EmptyState, TextField } from '../ui/index.ts';
import { hasWords } from '../ui/search.ts';
import { PersonCard } from './PersonCard.tsx';
import './cards.css';

const SEARCH_FROM = 7;
/** Up to here every card is in the page, for find-in-page and screen readers. Beyond, only those near the view are. */
const MOST_IN_FULL = 30;
const COMPACT_HEIGHT = 112;

/** Cards that are scrolled out of sight cost more to lay out than the rest of a tick, so they follow once the town has stood still this long. */
const UNSEEN_LAG_MS = 700;

const Card = memo(PersonCard);

function useLagging<Value>(value: Value): Value {
  const [lagging, setLagging] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setLagging(value), UNSEEN_LAG_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return lagging;
}

const matches = ({ name, step, emotion }: Person, search: string): boolean =>
  hasWords(`${name} ${step.activity} ${step.place} ${emotion}`, search);

export function PeopleList({ state }: { state: TownState }): ReactNode {
  const [search, setSearch] = useState('');
  const selected = useTown((town) => town.selected);
  const scroller = useRef<HTMLDivElement>(null);
  const canSearch = state.people.length >= SEARCH_FROM;
  const people = canSearch && search ? state.people.filter((person) => matches(person, search)) : state.people;
  const list = useVirtualizer({
    count: people.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => COMPACT_HEIGHT,
    overscan: people.length <= MOST_IN_FULL ? MOST_IN_FULL : 4,
    useFlushSync: false,
  });

  const openedHere = useRef(false);
  const open = useCallback((name: string | null) => {
    openedHere.current = name !== null;
    select(name);
  }, []);
  const reveal = (index: number): void => {
    list.scrollToIndex(index, { align: 'start' });
    // On a phone the page scrolls too. Whoever chose on the map stays with the map.
    if (openedHere.current) scroller.current?.querySelector('.person-card.open')?.scrollIntoView({ block: 'nearest' });
    openedHere.current = false;
  };

  // When the choice changes, and not at every tick.
  useEffect(() => {
    const index = people.findIndex(({ name }) => name === selected);
    if (index < 0) return;
    // The chosen card grows and the last one shrinks, and the list learns their heights only after they are drawn.
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => reveal(index));
    });
    return () => cancelAnimationFrame(frame);
  }, [selected]);

  const lagging = useLagging(state);
  const mayLag = canSearch && !search && lagging.scenario === state.scenario;
  const items = list.getVirtualItems();
  const padding = { paddingTop: items[0]?.start, paddingBottom: list.getTotalSize() - (items.at(-1)?.end ?? 0) };
  return (
    <section aria-label="People" className="people-list">
      {canSearch && (
        <TextField
          type="search"
          label="Search people"
          hideLabel
          placeholder={`Search ${counted(state.people.length, 'person', 'people')} by name, place or emotion`}
          value={search}
          onChange={setSearch}
        />
      )}
      <div ref={scroller} className="people-scroller">
        {people.length === 0 && <EmptyState icon={SearchX} title="Nobody matches" />}
        <div style={padding}>
          {items.map(({ index }) => {
            const { startIndex = 0, endIndex = index } = list.range ?? {};
            const name = people[index]?.name ?? '';
            const isUnseen = name !== selected && (index < startIndex || index > endIndex);
            const town = mayLag && isUnseen ? lagging : state;
            const person = findPerson(town, name);
            const persona = town.scenario.people[rosterIndex(town.scenario, name)];
            if (!person || !persona) return null;
            return (
              <div key={person.name} ref={list.measureElement} data-index={index} className="people-item">
                <Card person={person} persona={persona} state={town} onOpen={open} />
              </div>
            );
          })}
        </div>
      </div>
    </section>
  );
}
