import { perObject } from '../../base/memo.ts';
import type { Emotion } from '../../scenario/types.ts';
import { type Aspect, activeAspects, type Effect, type Occasion } from '../aspects/aspect.ts';
import type { Draft } from '../draft.ts';
import type { Seen } from '../mind.ts';
import { emotionOfNeglect, nextLevel } from '../needs.ts';
import { entryAt, isAsPlanned } from '../plans.ts';
import { learn, originate } from '../society/news.ts';
import type { NewClaim } from '../society/types.ts';
import type { Person, Step } from '../town.ts';
import { presentWith, roomOf } from '../view.ts';
import { takePlaces } from './whereabouts.ts';

/** Everyone takes their step, and it moves their needs and emotion. */
export function act(draft: Draft): void {
  takePlaces(draft);
  draft.beginActing();
  for (const person of draft.state.people) {
    moveNeeds(draft, person);
    moveEmotion(draft, person);
    rememberActivity(draft, person);
  }
  applyAspects(draft);
}

function moveNeeds(draft: Draft, person: Person): void {
  const { settings } = draft.state;
  const { step, pinned } = person;
  const stem = draft.stem(person, 'need');
  let { needs } = person;
  for (const need of draft.persona(person).needs) {
    if (pinned.needs.includes(need.name)) continue;
    const tick = { settings, stem, met: step.meets.includes(need.name), asleep: step.asleep };
    const level = nextLevel(need, needs[need.name] ?? need.start, tick);
    if (level === needs[need.name]) continue;
    // Most ticks move none of them, and then the tick before shares the object.
    if (needs === person.needs) needs = { ...needs };
    needs[need.name] = level;
  }
  person.needs = needs;
}

/** The mood that a day begins with waits for its owner to wake. */
function ageOfEmotion({ tick, slot }: Draft, { emotion, stirredAt, steps }: Person): number {
  const rises = emotion === 'neutral' ? 0 : steps.findIndex(({ asleep }) => !asleep);
  const lastAbed = slot === 0 || rises === 0 ? -1 : tick - slot + Math.min(slot, rises < 0 ? slot : rises) - 1;
  return tick - Math.max(stirredAt, lastAbed);
}

function moveEmotion(draft: Draft, person: Person): void {
  const { rules } = draft;
  const { shows, activity, asleep } = person.step;
  const age = ageOfEmotion(draft, person);
  if (shows !== 'neutral') {
    const yields = person.emotion === 'neutral' || age >= rules.emotionResists;
    if (yields) draft.feel(person, shows, { kind: 'activity', detail: activity });
    if (person.emotion === shows && person.stirredAt !== draft.tick)
      draft.record({ kind: 'set', person: person.name, fields: { stirredAt: draft.tick } });
    return;
  }
  if (person.emotion !== 'neutral') {
    if (age >= rules.emotionLasts) draft.feel(person, 'neutral', { kind: 'faded' });
    return;
  }
  const neglected = draft.persona(person).needs.find(({ name }) => (person.needs[name] ?? 0) <= 1);
  if (neglected && !asleep && draft.roll(person, 'neglect') < rules.neglectStirs) {
    draft.feel(person, emotionOfNeglect(neglected), { kind: 'need', detail: neglected.name });
  }
}

/** One memory as each line of the plan begins, unless a patch has taken its place, and one of a step that stirs. */
function rememberActivity(draft: Draft, person: Person): void {
  const { step } = person;
  const entry = entryAt(person.plan, draft.minute);
  const begins = entry?.at === draft.minute && !entry.asleep && isAsPlanned(person, draft.slot) && !step.news;
  const stirs = step.shows !== 'neutral' && person.steps[draft.slot - 1]?.shows !== step.shows;
  const claim = step.news && befall(draft, person, step.news);
  if (!begins && !stirs && !claim) return;
  const { activity: text, topic } = begins ? entry : step;
  const about = topic || claim ? { ...(topic && { topic }), ...(claim && { claim }) } : undefined;
  draft.remember(person, {
    kind: 'activity',
    text,
    importance: step.shows === 'neutral' ? 2 : 4,
    emotion: step.shows,
    about,
  });
}

/** Only so many in a crowd see it. */
const MOST_WITNESSES = 4;

function befall(draft: Draft, person: Person, news: NewClaim): string {
  const claim = originate(draft, person, news);
  const around = news.secret ? [] : (draft.rooms.get(roomOf(draft.state, person)) ?? []);
  const witnesses = around
    .filter((other) => !other.step.asleep && Object.hasOwn(other.ties, person.name))
    .slice(0, MOST_WITNESSES);
  const company = [person, ...witnesses].map(({ name }) => name);
  for (const each of [person, ...witnesses]) learn(draft, each, claim, null, company);
  return claim.id;
}

/** What an aspect is told of a tick. Few look at who is present, and in a crowd looking is most of the cost. */
class Activity implements Occasion {
  static readonly #present: PropertyDescriptor = {
    enumerable: true,
    get(this: Activity): Seen[] {
      return presentWith(this.#draft.state, this.#person, this.#draft.rooms);
    },
  };
  readonly emotion: Emotion;
  readonly step: Step;
  readonly roll: number;
  declare readonly present: Seen[];
  readonly #draft: Draft;
  readonly #person: Person;

  constructor(draft: Draft, person: Person, aspect: Aspect) {
    this.#draft = draft;
    this.#person = person;
    this.emotion = person.emotion;
    this.step = person.step;
    this.roll = draft.roll(person, purposeOf(aspect));
    // Its own field, so that a hook which copies the occasion keeps it.
    Object.defineProperty(this, 'present', Activity.#present);
  }
}

const purposeOf = perObject(({ name }: Aspect) => `${name} after activity`);

/** All effects are worked out before any is applied, so nobody's place on the roster matters. */
function applyAspects(draft: Draft): void {
  const effects: [Person, Aspect, Effect][] = [];
  for (const person of draft.state.people) {
    if (person.step.asleep) continue;
    for (const { aspect, field } of activeAspects(draft.options.aspects, draft.persona(person))) {
      const effect = aspect.afterActivity?.(field, new Activity(draft, person, aspect));
      if (effect) effects.push([person, aspect, effect]);
    }
  }
  for (const effect of effects) draft.applyEffect(...effect);
}
