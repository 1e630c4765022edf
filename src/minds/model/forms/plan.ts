import { partition } from 'es-toolkit';
import { reading } from '../../../reading/activity.ts';
import { readPlanLine } from '../../../scenario/day-plan.ts';
import { clockText, DAWN, dayOf } from '../../../sim/clock.ts';
import { byStrength } from '../../../sim/memory.ts';
import { type Answers, knowledgeOf, type Question, type View } from '../../../sim/mind.ts';
import { entryAt } from '../../../sim/plans.ts';
import { isRoutine } from '../../../sim/society/gatherings.ts';
import type { Gathering, PlanEntry, Rsvp } from '../../../sim/types.ts';
import { choice, clock, type Field, list, mapped, nullable, object, onlyIf, orElse, words } from '../fields.ts';
import { clip, fit, fitAll, labelled, lines, sentence } from '../fit.ts';
import {
  gatheringsAtHand,
  gatheringWords,
  goalsAtHand,
  goalWords,
  livedWords,
  meetingWords,
  newsAtHand,
  newsWords,
} from '../knowledge-words.ts';
import { lifeWords } from '../life-words.ts';
import { eventWords, memoryWords, stateWords, tieWords } from '../person-words.ts';
import { PlaceNames, placeChosen } from '../place-names.ts';
import { sensible } from '../sense.ts';
import { awaiting, REPLIES_GUIDE, repliesField } from './change.ts';
import { activity, emotion, type Form, whoIs, withMends } from './form.ts';
import { KINDS, kindField, kindOfTopic, natureOf } from './kinds.ts';
import { onFullClock, wholeDay } from './plan-times.ts';

const AT_OR_IN = /\b(?:at|in) (.+)/i;
const EXAMPLE_LINES = 3;
const LOOKED_BACK_ON = 6;
const ANY_MORNING = [
  { at: 420, activity: 'get up' },
  { at: 435, activity: 'wash' },
  { at: 450, activity: 'eat breakfast' },
];

const GUIDE = `You plan a day that begins at 06:00, in order, on a 24-hour clock, about one entry an hour. Keep your hours and habits, but let the day differ where its events, gatherings, wants or memories call for it. "kind" is one of: ${KINDS.join(', ')}. "place" is where that activity happens. "with" is someone who has agreed to be there, or null. "emotion" is how the day ahead makes you feel, mostly neutral.`;

function dayWords(label: string, day: readonly Pick<PlanEntry, 'at' | 'activity'>[], size: number): string {
  // A very long day is thinned evenly, so that its evening is not lost.
  const every = Math.ceil(day.length / (size / 36));
  const shown = day.filter((_, index) => index % every === 0 || index === day.length - 1);
  return labelled(
    label,
    fitAll(
      shown.map((line) => `${clockText(line.at)} ${line.activity}`),
      size,
    ),
  );
}

/** A small model copies an example, so it is the person's own morning. Shown one line, it keeps that place all day. */
function exampleLines({ persona: { life, bed, home }, places: known, weekday }: View, places: PlaceNames) {
  const worksToday = life?.work?.days.includes(weekday) ?? true;
  const own = (life?.day ?? [])
    .filter(({ needsWork }) => worksToday || !needsWork)
    .flatMap(({ at, ways: [way] }) => (way ? { at, activity: way.doing.text, place: way.places[0] } : []));
  const rises = life?.sleep.to ?? 420;
  const usual =
    own.length > 0 ? own : ANY_MORNING.map((line) => ({ ...line, at: line.at - 420 + rises, place: undefined }));
  return usual.slice(0, EXAMPLE_LINES).map(({ at, activity: text, place }) => {
    const { topic, placeKinds } = reading(text);
    const atHome = placeKinds.flatMap(
      (kind) => known.find((each) => each.building === home && each.kind === kind)?.id ?? [],
    );
    return {
      at: clockText(at),
      activity: clip(text, 60),
      kind: kindOfTopic(topic),
      place: places.of(place ?? atHome[0] ?? bed),
      with: null,
    };
  });
}

/** An entry may come as a timed line of text. */
function orLine<Entry>({ schema, read }: Field<Entry>): Field<Entry> {
  const asEntry = (text: string): unknown => {
    const line = readPlanLine(text);
    return line && { at: clockText(line.minute), activity: line.activity };
  };
  return { schema, read: (value) => read(typeof value === 'string' ? asEntry(value) : value) };
}

function timedLines(reply: string): unknown {
  const plan = reply.split('\n').filter((line) => readPlanLine(line));
  return plan.length >= 3 ? { plan } : undefined;
}

function replyIn(day: PlanEntry[], { id, place, from, to }: Gathering): Rsvp {
  const during = day.filter((entry) => entry === entryAt(day, from) || (entry.at > from && entry.at < to));
  const going = during.some((entry) => entry.place === place && !entry.asleep);
  return { gathering: id, going, ...(!going && { reason: 'commitment' }) };
}

export function planForm({ view }: Question<'plan'>, room: number): Form<Answers['plan']> {
  const { persona, acquaintances, tick, minute } = view;
  const isDawn = minute === DAWN;
  const first = [persona.bed, persona.start, persona.life?.work?.place ?? persona.bed];
  const places = new PlaceNames(view.places, view.places, first, room);
  const opening = exampleLines(view, places);
  const goals = goalsAtHand(view);
  const gatherings = gatheringsAtHand(view, room);
  const due = awaiting(view, gatherings).filter(([, { gathering }]) => gathering.date === view.date);
  // A usual meeting is answered by the plan itself. Asked about each, a small model plans a day of nothing else.
  const [usual, open] = partition(due, ([, { gathering }]) => isRoutine(gathering));
  const yesterday = isDawn
    ? byStrength(
        knowledgeOf(view).memories.filter((memory) => dayOf(memory.tick) === dayOf(tick) - 1),
        tick,
      ).slice(0, LOOKED_BACK_ON)
    : [];
  const entry = object({
    at: clock,
    activity,
    kind: kindField,
    place: places.field,
    with: orElse(nullable(choice(acquaintances)), null),
    for: onlyIf(goals.length > 0, orElse(nullable(choice(goals.map(([label]) => label))), null)),
  });
  const fields = object({
    insights: onlyIf(yesterday.length > 0, orElse(list(words(160), 1, 2), [])),
    replies: repliesField(open),
    plan: list(orLine(entry), isDawn ? 10 : 1, 20),
    emotion,
  });

  const answer = mapped(fields, (given) => {
    const mends: string[] = [];
    const times = onFullClock(
      given.plan.map(({ at }) => at),
      mends,
    );
    // A small model may repeat a place, for a few lines or for all past the example, while its activities say "in the park".
    const own = given.plan.filter((line, index) => line.activity !== opening[index]?.activity);
    const isStuck = own.every((line) => line.place === own[0]?.place);
    let place = persona.start;
    const entries = given.plan.map((line, index): PlanEntry => {
      const nature = natureOf(line.kind, sensible(line.activity), persona.needs);
      const named = placeChosen(line.place, mends);
      const isRepeat = index > 0 && line.place === given.plan[index - 1]?.place;
      const where = isStuck ? line.activity : isRepeat && AT_OR_IN.exec(line.activity)?.[1];
      const chosen = (where && places.namedIn(where, named)) || named;
      const otherwise = line.place === '' && nature.role === 'work' ? (persona.life?.work?.place ?? place) : place;
      place = nature.asleep && chosen?.kind !== 'bedroom' ? persona.bed : (chosen?.id ?? otherwise);
      const at = times[index] ?? line.at;
      const goal = goals.find(([label]) => label === line.for)?.[1].id;
      const gathering = gatherings.find(
        ([, { gathering: each }]) => each.date === view.date && each.place === place && at >= each.from && at < each.to,
      )?.[1].gathering.id;
      const more = !nature.asleep && {
        ...(line.with && { with: line.with }),
        ...(goal && { goal }),
        ...(gathering && { gathering }),
      };
      return { at, activity: line.activity, place, ...nature, ...(nature.asleep && { role: undefined }), ...more };
    });
    const insights = given.insights?.map((text) => ({ text, importance: 6 }));
    const day = wholeDay(entries, persona.bed, minute, mends);
    const replies = [...(given.replies ?? []), ...usual.map(([, { gathering }]) => replyIn(day, gathering))];
    return withMends(
      {
        entries: day,
        emotion: given.emotion,
        ...(replies.length > 0 && { replies }),
        ...(insights && { insights }),
      },
      mends,
    );
  });

  const who = whoIs(view, room);
  const unsaid = persona.description.filter((line) => !who.includes(clip(line, 2000)));
  const situation = lines(
    fit(unsaid, 1200 * room)
      .map(sentence)
      .join(' '),
    labelled(
      'People',
      fit(
        acquaintances.map((name) => tieWords(view, name)),
        300 * room,
      ),
    ),
    memoryWords(
      { tick, memories: [...new Set([...yesterday, ...view.memories.filter(({ kind }) => kind !== 'self')])] },
      600 * room,
      who,
    ),
    newsWords(
      view,
      newsAtHand(view, [], room).filter(
        ([, { claim }]) => claim.kind !== 'goal' && (claim.date || claim.about[0] !== persona.name),
      ),
      [],
      300 * room,
    ),
    goalWords(view, goals, 300 * room),
    eventWords(view, 500 * room),
    gatheringWords(
      view,
      gatherings.filter(([, { gathering }]) => !isRoutine(gathering)),
      places,
    ),
    meetingWords(gatherings, places),
    places.words,
    lifeWords(view, places, room),
    dayWords('Your usual day', persona.exampleDay, 1100 * room),
    !isDawn && livedWords(view, places, 300 * room),
    yesterday.length > 0 && '"insights" is what yesterday taught you, in one or two sentences.',
    open.length > 0 && REPLIES_GUIDE,
    goals.length > 0 && '"for" is null, unless the entry is work towards a want.',
    `It is ${view.weekday} ${view.date}${isDawn ? '' : `, ${clockText(minute)}`}. ${stateWords(view.feelings)}`,
    `What is your plan for today, from ${isDawn ? 'getting up' : 'now'} until you sleep, and where will you be?`,
  );
  const example = {
    plan: opening.map((line) => ({ ...line, ...(goals.length > 0 && { for: null }) })),
    emotion: 'neutral',
  };
  return { who, guide: GUIDE, example, situation, answer, fromText: timedLines, maxTokens: 2000, temperature: 0.6 };
}
