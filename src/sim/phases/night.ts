import { stemOf } from '../../base/chance.ts';
import { dayOf, MIDNIGHT, NEXT_DAWN, TICK_MINUTES, TICKS_PER_DAY } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { byStrength, KEPT_OVERNIGHT } from '../memory.ts';
import type { Answers } from '../mind.ts';
import { isMetBySleep, nextLevel } from '../needs.ts';
import { entryAt } from '../plans.ts';
import { dropOldGoals } from '../society/goals.ts';
import { staleNews } from '../society/news.ts';
import { clearNotices } from '../society/notices.ts';
import { fadeTies } from '../society/ties.ts';
import type { Person } from '../town.ts';

const REFLECTED_ON = 8;
const MAX_INSIGHTS = 3;
/** How long people remember the very words of their talks. */
const DAYS_OF_WORDS = 10;

/** At the day's last tick everyone draws a few lasting memories from it, and the weakest memories go. */
export async function reflect(draft: Draft): Promise<void> {
  const { tick } = draft;
  const reflections = await Promise.all(
    draft.state.people.map(async (person) => {
      const today = person.memories.filter((memory) => dayOf(memory.tick) === dayOf(tick));
      const view = draft.view(person, byStrength(today, tick).slice(0, REFLECTED_ON));
      return { person, answer: await draft.ask({ kind: 'reflect', view }) };
    }),
  );
  for (const { person, answer } of reflections) {
    if (!answer) draft.fellBack(person, 'reflect');
    keepInsights(draft, person, answer?.insights ?? []);
    forget(draft, person);
  }
}

export function keepInsights(draft: Draft, person: Person, insights: Answers['reflect']['insights']): void {
  for (const insight of insights.slice(0, MAX_INSIGHTS)) draft.remember(person, { ...insight, kind: 'reflection' });
}

function forget(draft: Draft, person: Person): void {
  const { tick, date } = draft;
  const memories = byStrength(person.memories, tick)
    .slice(KEPT_OVERNIGHT)
    .map(({ id }) => id);
  const news = staleNews(person, tick);
  const invitations = person.invitations
    .filter(({ gathering }) => gathering.date < date)
    .map(({ gathering }) => gathering.id);
  const wordsBefore = tick - DAYS_OF_WORDS * TICKS_PER_DAY;
  const more = {
    ...(news.length > 0 && { news }),
    ...(invitations.length > 0 && { invitations }),
    ...((person.words[0]?.tick ?? tick) < wordsBefore && { wordsBefore }),
  };
  if (memories.length > 0 || Object.keys(more).length > 0)
    draft.record({ kind: 'forgot', person: person.name, memories, ...more });
  dropOldGoals(draft, person);
}

/** Settles the hours from midnight to dawn in one step, from yesterday's plan. */
export function beginDay(draft: Draft): void {
  if (draft.tick === 0) return;
  draft.record({ kind: 'dawn' });
  clearNotices(draft);
  for (const person of draft.state.people) {
    fadeTies(draft, person);
    draft.feel(person, 'neutral', { kind: 'night' });
    if (draft.rules.nightCounts) settleNeeds(draft, person);
  }
}

function settleNeeds(draft: Draft, person: Person): void {
  const { settings } = draft.state;
  for (const need of draft.persona(person).needs) {
    const restores = isMetBySleep(need);
    let level = person.needs[need.name] ?? need.start;
    for (let minute = MIDNIGHT; minute < NEXT_DAWN; minute += TICK_MINUTES) {
      const { asleep = true, meets } = entryAt(person.plan, minute) ?? {};
      const met = asleep ? restores : meets?.includes(need.name) === true;
      const when = `night ${draft.tick} ${minute}`;
      level = nextLevel(need, level, {
        settings,
        stem: stemOf([settings.seed, when, person.name, 'need']),
        met,
        asleep,
      });
    }
    draft.setNeed(person, need.name, level, { kind: 'night' });
  }
}
