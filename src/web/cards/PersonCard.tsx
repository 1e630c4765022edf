import { ChevronDown, ChevronUp, Pencil, Pin, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { shortName } from '../../base/names.ts';
import type { Persona } from '../../scenario/types.ts';
import type { Person, TownState } from '../../sim/types.ts';
import { PlayedBy } from '../model/PlayedBy.tsx';
import { Visit } from '../steer/Visit.tsx';
import { askWhy, editPerson, openDialog, useTown } from '../store/index.ts';
import { Button, capitalised, classes, EmotionChip, IconButton, listText, Portrait, placeText } from '../ui/index.ts';
import { NeedBars } from './NeedBars.tsx';
import { Pages } from './Pages.tsx';
import { Ties } from './Ties.tsx';

interface PersonCardProps {
  person: Person;
  persona: Persona;
  state: TownState;
  /** Null closes the card. */
  onOpen(name: string | null): void;
}

/** The selected person's card is open; the others show the essentials. */
export function PersonCard({ person, persona, state, onOpen }: PersonCardProps): ReactNode {
  const { name, step, emotion } = person;
  const isOpen = useTown((town) => town.selected === name);
  const canSteer = useTown((town) => !town.run?.viewOnly);
  const before = useTown((town) => town.history?.frameAt(state.tick - 1)?.people.find((other) => other.name === name));
  const talk = useTown((town) => town.history?.frameAt(state.tick)?.talks.find(({ people }) => people.includes(name)));
  const partners = talk?.people.filter((other) => other !== name).map((other) => shortName(other, state.people));
  const doing = `${capitalised(step.activity)}${partners ? `, talking with ${listText(partners)}` : ''}`;
  const Chevron = isOpen ? ChevronUp : ChevronDown;
  return (
    <article aria-label={name} className={classes('card person-card', isOpen && 'open')}>
      <header className="person-header">
        <Portrait persona={persona} emotion={emotion} size={44} />
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={() => onOpen(isOpen ? null : name)}>
            <span className="truncate">{name}</span>
            <Chevron aria-hidden />
          </button>
        </h2>
        <button type="button" title="Why this emotion?" onClick={() => askWhy({ kind: 'emotion', person: name })}>
          <EmotionChip emotion={emotion}>{person.pinned.emotion && <Pin role="img" aria-label="pinned" />}</EmotionChip>
        </button>
        {person.played ? <span className="chip played-by">You</span> : <PlayedBy name={name} />}
        <IconButton variant="quiet" icon={Pencil} label={`Edit ${name}`} onClick={() => editPerson(name)} />
        <button
          type="button"
          className="activity"
          title={`${doing}. Why?`}
          onClick={() => askWhy({ kind: 'activity', person: name })}
        >
          <span className="truncate">{doing}</span>
          <span className="truncate muted">{placeText(step.place)}</span>
        </button>
      </header>
      <NeedBars person={person} before={before?.needs} compact={!isOpen} />
      {isOpen && <Pages person={person} state={state} />}
      {isOpen && <Ties person={person} state={state} />}
      {isOpen && canSteer && !person.played && (
        <Visit name={name} shortName={shortName(name, state.people)} isAsleep={state.tick >= 0 && step.asleep}>
          <Button icon={SlidersHorizontal} onClick={() => openDialog({ kind: 'steer', person: name })}>
            Steer
          </Button>
        </Visit>
      )}
    </article>
  );
}
