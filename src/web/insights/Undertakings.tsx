import { type ReactNode, useMemo, useState } from 'react';
import { gatheringName, guestsWho, type Roll, rollsOf, STATUS_WORDS } from '../../chronicle/gatherings.ts';
import { goalsOf, outcomeText, wantsText } from '../../chronicle/goals.ts';
import { concerns, lastTickOf } from '../../chronicle/period.ts';
import { type Namer, namerOf, venueText } from '../../chronicle/words.ts';
import { clockText } from '../../sim/clock.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import { progressOf } from '../../sim/society/goals.ts';
import { askWhy } from '../store/index.ts';
import { Button, capitalised, dateText, listText, momentText } from '../ui/index.ts';
import { Card } from './Card.tsx';
import type { Scope } from './export/save.ts';

const AT_FIRST = 4;
const MORE = 20;

/** Nothing at all where there are no rows, as under the paper's rules. */
function ListCard({ title, rows }: { title: string; rows: (() => ReactNode)[] }): ReactNode {
  const [shown, setShown] = useState(AT_FIRST);
  if (rows.length === 0) return null;
  return (
    <Card title={title} hint={rows.length.toLocaleString('en')}>
      <ul className="undertakings">{rows.slice(0, shown).map((row) => row())}</ul>
      {rows.length > shown && <Button onClick={() => setShown(shown + MORE)}>Show more {title.toLowerCase()}</Button>}
    </Card>
  );
}

function Guests({ roll, named }: { roll: Roll; named: Namer }): ReactNode {
  return (['came', 'going', 'missed', 'declined', 'invited', 'called-off'] as const).map((status) => {
    const guests = guestsWho(roll, status);
    if (guests.length === 0) return null;
    return (
      <p key={status} className="small">
        <b>{STATUS_WORDS[status]}:</b> {listText(guests.map(named), 6)}
      </p>
    );
  });
}

export function Gatherings({ period, person }: Scope): ReactNode {
  const rolls = useMemo(
    () =>
      rollsOf(period).filter(({ gathering, members }) => isPublic(gathering) && concerns(person, ...members.keys())),
    [period, person],
  );
  const named = namerOf(period.cast);
  const rowOf = (roll: Roll): ReactNode => {
    const { id, date, from, place } = roll.gathering;
    return (
      <li key={id}>
        <p>{capitalised(gatheringName(roll.gathering, named))}</p>
        <p className="small muted">
          {dateText(date)}, {clockText(from)} · {venueText(period.after.scenario.places, place)}
        </p>
        <Guests roll={roll} named={named} />
      </li>
    );
  };
  return <ListCard title="Gatherings" rows={rolls.map((roll) => () => rowOf(roll))} />;
}

export function Goals({ period, person }: Scope): ReactNode {
  const goals = useMemo(() => goalsOf(period).filter((each) => concerns(person, each.person)), [period, person]);
  const named = namerOf(period.cast);
  const rowOf = ({ person: name, goal }: (typeof goals)[number]): ReactNode => {
    const { id, endedAt, due } = goal;
    const why = (): void => askWhy({ kind: 'goal', person: name, id }, endedAt ?? lastTickOf(period));
    return (
      <li key={id}>
        <button type="button" title="Why?" onClick={why}>
          <b>{named(name)}</b> {endedAt === undefined ? 'wants' : 'wanted'} {wantsText(goal)}
        </button>
        <p className="small muted">
          {endedAt === undefined
            ? `The answer comes on ${dateText(due)}`
            : `${outcomeText(goal)}, ${momentText(endedAt)}`}{' '}
          · {Math.round(progressOf(goal) * 100)}% of the work done
        </p>
      </li>
    );
  };
  return <ListCard title="Goals" rows={goals.map((each) => () => rowOf(each))} />;
}
