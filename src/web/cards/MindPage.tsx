import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Subject } from '../../chronicle/feed/entry.ts';
import { gatheringName, reasonText, STATUS_WORDS, whenText } from '../../chronicle/gatherings.ts';
import { outcomeText, wantsText } from '../../chronicle/goals.ts';
import { dayText, type Namer, namerOf, venueText } from '../../chronicle/words.ts';
import type { Place } from '../../scenario/types.ts';
import { dateOf, minuteOf } from '../../sim/clock.ts';
import { RULE_SETS } from '../../sim/rules.ts';
import { isPublic } from '../../sim/society/gatherings.ts';
import { progressOf } from '../../sim/society/goals.ts';
import type { Goal, Held, Invitation, Person, TownState } from '../../sim/types.ts';
import { askWhy, openDialog, useTown } from '../store/index.ts';
import type { Seed } from '../store/state.ts';
import { capitalised, classes, listText, timeText } from '../ui/index.ts';
import { More } from './More.tsx';
import './mind-page.css';

const ROWS_SHOWN = 3;

interface Row {
  id: string;
  text: string;
  isSecret?: boolean;
  /** Stands to the right of the text. */
  aside?: ReactNode;
  note: string;
}

interface Reader {
  name: string;
  named: Namer;
  today: string;
  minute: number;
  startDate: string;
  places: readonly Place[];
}

const dots = (...parts: (string | false | undefined)[]): string => capitalised(parts.filter(Boolean).join(' · '));

function goalRow(goal: Goal, { named, today, startDate }: Reader): Row {
  const { id, secret, outcome, due, endedAt = 0, attempt, helpers } = goal;
  const percent = Math.round(progressOf(goal) * 100);
  const aside = outcome ? (
    <span className={classes('status', outcome === 'won' ? 'good' : 'bad')}>{outcomeText(goal)}</span>
  ) : (
    <span role="img" aria-label={`${percent}% of the work done`} title={`${percent}% of the work done`} className="bar">
      <span style={{ width: `${percent}%` }} />
    </span>
  );
  const note = dots(
    outcome ? dayText(dateOf(startDate, endedAt), today, '') : `the answer comes ${dayText(due, today)}`,
    attempt > 1 && goal.kind !== 'dream' && 'second try',
    helpers.length > 0 && `helped by ${listText(helpers.map(named), 3)}`,
  );
  return { id, text: capitalised(wantsText(goal)), isSecret: secret, aside, note };
}

const TONES = { invited: '', going: 'good', came: 'good', declined: '', missed: 'bad', 'called-off': '' };

const isOver = ({ status, gathering: { date, to } }: Invitation, { today, minute }: Reader): boolean =>
  status === 'missed' || status === 'called-off' || date < today || (date === today && to <= minute);

function invitationRow(invitation: Invitation, reader: Reader): Row {
  const { name, named, today, places } = reader;
  const { gathering, status, by, expects } = invitation;
  const isHosting = gathering.host === name && isPublic(gathering);
  const hosting = isOver(invitation, reader) ? 'Hosted' : 'Hosting';
  const answer = isHosting && (status === 'going' || status === 'came') ? hosting : STATUS_WORDS[status];
  const company = gathering.origin === 'promise' && expects.length > 0 && `with ${listText(expects.map(named), 3)}`;
  const reason = reasonText(invitation, name);
  return {
    id: gathering.id,
    text: capitalised(gatheringName(gathering, named)),
    aside: <span className={classes('status', TONES[status])}>{answer}</span>,
    note: [
      dots(whenText(gathering, today), venueText(places, gathering.place)),
      dots(company || (by !== null && `from ${named(by)}`), reason && `${answer.toLowerCase()} ${reason}`),
    ]
      .filter(Boolean)
      .join('\n'),
  };
}

function newsRow({ claim, teller, tick }: Held, { name, named, today, startDate }: Reader): Row {
  const date = dateOf(startDate, Math.max(0, tick));
  const source = teller ? `from ${named(teller)}` : claim.about[0] === name ? 'their own news' : 'at first hand';
  const note = dots(claim.secret && 'secret', source, date === today ? timeText(tick) : dayText(date, today, ''));
  return { id: claim.id, text: claim.text, isSecret: claim.secret, note };
}

/** What is ahead comes first, soonest first, and then what they declined. A proposal that nobody took up was never an invitation. */
function inTurn(invitations: readonly Invitation[], reader: Reader): Invitation[] {
  const isPast = (each: Invitation): boolean => isOver(each, reader);
  const rankOf = (each: Invitation): number => (isPast(each) ? 2 : Number(each.status === 'declined'));
  const startOf = ({ gathering }: Invitation): number => Date.parse(gathering.date) + gathering.from;
  return invitations
    .filter(({ status, gathering, reason }) => status !== 'called-off' || gathering.origin !== 'promise' || reason)
    .toSorted((a, b) => rankOf(a) - rankOf(b) || (startOf(a) - startOf(b)) * (isPast(a) ? -1 : 1));
}

interface PageOf {
  kind: Extract<Subject, { id: string }>['kind'];
  seed: Seed;
  empty: string;
  rows(person: Person, reader: Reader): Row[];
}

const PAGES = {
  goals: {
    kind: 'goal',
    seed: 'goal',
    empty: 'No goal just now.',
    rows: ({ goals }, reader) =>
      goals
        .toSorted((a, b) => Number(Boolean(a.outcome)) - Number(Boolean(b.outcome)) || a.due.localeCompare(b.due))
        .map((goal) => goalRow(goal, reader)),
  },
  invitations: {
    kind: 'invitation',
    seed: 'gathering',
    empty: 'Asked to nothing just now.',
    rows: ({ invitations }, reader) => inTurn(invitations, reader).map((each) => invitationRow(each, reader)),
  },
  news: {
    kind: 'news',
    seed: 'rumour',
    empty: 'No news just now.',
    rows: ({ news }, reader) => news.toReversed().map((held) => newsRow(held, reader)),
  },
} satisfies Record<string, PageOf>;

export default function MindPage(props: { page: keyof typeof PAGES; person: Person; state: TownState }): ReactNode {
  const { person, state } = props;
  const { kind, seed, empty, rows: rowsOf }: PageOf = PAGES[props.page];
  const [all, setAll] = useState(false);
  const isViewOnly = useTown((town) => town.run?.viewOnly);
  const isFromStateFiles = useTown((town) => town.run?.hasPersonas === false);
  const { startDate, rules } = state.settings;
  const today = dateOf(startDate, Math.max(0, state.tick));
  const { people, places } = state.scenario;
  const minute = minuteOf(Math.max(0, state.tick));
  const rows = rowsOf(person, { name: person.name, named: namerOf(people), today, minute, startDate, places });
  return (
    <>
      {rows.length === 0 && <p className="muted">{isFromStateFiles ? 'State files do not record this.' : empty}</p>}
      <ul>
        {rows.slice(0, all ? undefined : ROWS_SHOWN).map(({ id, text, isSecret, aside, note }) => (
          <li key={id}>
            <button
              type="button"
              className="mind-row"
              title="Why?"
              onClick={() => askWhy({ kind, person: person.name, id })}
            >
              <span>
                {isSecret && <Lock role="img" aria-label="Secret" />}
                {text}
              </span>
              {aside}
              <span className="mind-note muted">{note}</span>
            </button>
          </li>
        ))}
      </ul>
      <div className="mind-foot">
        {!isViewOnly && (seed === 'rumour' || RULE_SETS[rules].society) && (
          <button type="button" className="link small" onClick={() => openDialog({ kind: 'plant', seed })}>
            Plant a {seed}
          </button>
        )}
        {rows.length > ROWS_SHOWN && <More label={`All ${rows.length}`} isOpen={all} onChange={setAll} />}
      </div>
    </>
  );
}
