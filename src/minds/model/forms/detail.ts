import { union } from 'es-toolkit';
import { firstName } from '../../../base/names.ts';
import { reading } from '../../../reading/activity.ts';
import { TOPICS } from '../../../reading/lexicon/topics.ts';
import type { Emotion } from '../../../scenario/types.ts';
import { clockText, dayOf, TICK_MINUTES } from '../../../sim/clock.ts';
import { type Answers, knowledgeOf, type Question, type View } from '../../../sim/mind.ts';
import { entryAt, plainStep } from '../../../sim/plans.ts';
import type { PlanEntry, Step } from '../../../sim/types.ts';
import { list, mapped, object, timetable, words } from '../fields.ts';
import { fitAll, lines } from '../fit.ts';
import { COMMON_SENSE, eventWords, memoryWords, needWords } from '../person-words.ts';
import { PlaceNames } from '../place-names.ts';
import { sensible } from '../sense.ts';
import { emotion, type Form, needsMet, whoIs, withMends } from './form.ts';
import { credited, EATING_ALONE } from './kinds.ts';

const MOST_STEPS = 4;
const EXAMPLE_ASKED = '05:00 tidy a shed, 30 minutes\nWhat exactly do you do?';
const EXAMPLE = { '05:00': { steps: ['sweep the floor', 'stack the pots'], needs: [], emotion: 'neutral' } };

/** A small model may copy a line's length as one of its steps. */
const MERE_LENGTH = /^[\d\s:.-]*(?:min(?:ute)?s?|h(?:ou)?rs?)?\.?$/i;

interface Row {
  steps: string[];
  needs: string[];
  emotion: Emotion;
}

/** The one whom a step's words need to be there. */
function companyIn(activity: string, { with: planned }: PlanEntry, { acquaintances }: View): string | undefined {
  if (planned && activity.includes(firstName(planned))) return planned;
  return acquaintances.find((name) => activity.includes(`with ${firstName(name)}`));
}

/** A line's few steps are spread over its time. Without any, the line itself stands. */
function stepsOf(view: View, entry: PlanEntry, count: number, row: Row | undefined): Step[] {
  const plain = plainStep(view.persona, entry);
  const texts = row?.steps.slice(0, count) ?? [entry.activity];
  const meets = union(plain.meets, credited(row?.needs ?? [], entry.activity, view.persona.needs));
  return Array.from({ length: count }, (_, index): Step => {
    const activity = texts[Math.floor((index * texts.length) / count)] ?? entry.activity;
    const { topic: read, understood } = reading(activity);
    const own = understood && read !== 'sleep' ? read : 'other';
    // A step's few words mislead: to "measure out the oats" is part of a breakfast, and no research.
    const topic = plain.topic && plain.topic !== 'other' ? plain.topic : own;
    const named = companyIn(activity, entry, view);
    const other = named ?? entry.with;
    const alone = named ? (entry.role === 'meal' ? EATING_ALONE : undefined) : activity;
    const company = other && { with: other, ...(alone && { alone }) };
    return {
      ...plain,
      activity,
      topic,
      emoji: TOPICS[own !== 'other' && TOPICS[own].kind === TOPICS[topic].kind ? own : topic].emoji,
      meets,
      shows: index === 0 ? (row?.emotion ?? 'neutral') : 'neutral',
      ...company,
    };
  });
}

export function detailForm({ view, minutes }: Question<'detail'>, room: number): Form<Answers['detail']> {
  const { persona, plan, tick } = view;
  const spells = [...new Set(minutes.flatMap((minute) => entryAt(plan, minute) ?? []))].map((entry) => {
    const own = minutes.filter((minute) => entryAt(plan, minute) === entry);
    return { entry, at: own[0] ?? entry.at, count: own.length };
  });
  const row = object({ steps: list(words(80), 1, MOST_STEPS), needs: needsMet(persona.needs), emotion });
  const answer = mapped(
    timetable(
      row,
      spells.map(({ at }) => at),
    ),
    (rows) => {
      const mends: string[] = [];
      const steps = spells.flatMap(({ entry, at, count }) => {
        const given = rows.find((each) => each.at >= entry.at && each.at < at + count * TICK_MINUTES)?.item;
        if (!given) mends.push(`"${entry.activity}" got no steps, and stands as it was planned`);
        const own = given?.steps
          .map(sensible)
          .filter((step) => !MERE_LENGTH.test(step))
          .filter((step) => !EXAMPLE['05:00'].steps.includes(step) || /tidy|clean|sweep/.test(entry.activity));
        return stepsOf(view, entry, count, given && { ...given, steps: own?.length ? own : [entry.activity] });
      });
      return withMends({ steps }, mends);
    },
  );

  const places = new PlaceNames(view.places, [], []);
  const activities = fitAll(
    spells.map(({ entry }) => entry.activity),
    1100 * room,
  );
  const schedule = spells.map(({ entry, at, count }, index) => {
    const company = entry.with && !entry.activity.includes(firstName(entry.with)) ? ` with ${entry.with}` : '';
    return `${clockText(at)} ${activities[index]}${company} (${places.of(entry.place)}), ${count * TICK_MINUTES} minutes`;
  });
  const lived = knowledgeOf(view).memories.filter(
    (memory) => dayOf(memory.tick) === dayOf(tick) && memory.kind !== 'self' && memory.importance > 3,
  );
  const who = whoIs(view, room);
  const situation = lines(
    eventWords(view, 300 * room),
    memoryWords({ tick, memories: lived.slice(-5) }, 500 * room, view.events.join(' ')),
    'Your plan:',
    ...schedule,
    'What exactly do you do?',
  );
  const guide = lines(
    `You turn each line of your plan into 1 to ${MOST_STEPS} steps, each a few concrete words, true to what has happened today. Say only what you yourself do. "emotion" is what it shows, mostly neutral.`,
    needWords(persona.needs),
    COMMON_SENSE,
  );
  return {
    who,
    guide,
    example: EXAMPLE,
    exampleAsked: EXAMPLE_ASKED,
    situation,
    answer,
    maxTokens: 100 + 130 * spells.length,
    temperature: 0.5,
  };
}
