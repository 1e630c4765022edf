import { clamp } from 'es-toolkit';
import { drawOf, type Stem, stemOf, stemWith } from '../base/chance.ts';
import type { Emotion, Persona, PersonId, PlaceId } from '../scenario/types.ts';
import type { Aspect, Effect } from './aspects/index.ts';
import { dateOf, minuteOf, slotAt, slotOf, TICKS_PER_DAY } from './clock.ts';
import type { Cause, Change } from './frame.ts';
import { clipped } from './memory.ts';
import type { Ask, Question, QuestionKind, View } from './mind.ts';
import { entryAt, knownEmotion } from './plans.ts';
import { type Query, type Recall, recall } from './recall.ts';
import { personaOf, rosterIndex } from './roster.ts';
import { RULE_SETS, type Rules } from './rules.ts';
import { applyChange, beginTick } from './state.ts';
import type { Memory, Patch, Person, Talk, TownState } from './town.ts';
import { peopleByRoom, viewOf } from './view.ts';
import { FULL_NEED } from './words.ts';

/** A player has the floor and no line to say, or cannot reach the one whom they meant to speak to. */
export type PlayerEvent = { person: PersonId } & ({ floor: Question<'speak'>; town: TownState } | { obstacle: string });

export interface StepOptions {
  aspects: readonly Aspect[];
  /** How each person's memories are retrieved. By `words`, unless given. */
  recallOf?: (person: PersonId) => Recall;
  /** Whether their mind is `costly`. */
  isCostly?: (person: PersonId) => boolean;
  /** Sees each line as it is spoken, with those before it. It may change nothing. */
  onLine?: (talk: Pick<Talk, 'room' | 'turns'>) => void;
  /** It may change nothing, but may throw to stop the tick there. */
  onPlayer?: (event: PlayerEvent) => void;
}

/** A tick in the making. Phases change the town through it, so whatever they change is in the frame. */
export class Draft {
  readonly state: TownState;
  readonly rules: Rules;
  readonly tick: number;
  readonly slot: number;
  readonly minute: number;
  readonly date: string;
  readonly changes: Change[] = [];
  /** In a branch: gatherings that were accepted, which enter people's steps once they have had their own say. */
  readonly accepted?: [Person, gathering: string][];
  readonly talks: Talk[];
  /** Everyone's needs just before they acted, in roster order. */
  private needsBefore: Person['needs'][] = [];
  private readonly stemOfTick: Stem;
  private readonly where: { rooms?: Map<PlaceId, Person[]> };
  /** In a branch, where whoever is present stays as they are: each person's last view. */
  private readonly views?: Map<Person, View>;

  constructor(
    before: TownState,
    readonly ask: Ask,
    readonly options: StepOptions,
    trunk?: Draft,
  ) {
    this.state = trunk?.state ?? beginTick(before);
    this.accepted = trunk && [];
    this.views = trunk && new Map();
    this.talks = trunk?.talks ?? [];
    this.where = trunk?.where ?? {};
    this.rules = RULE_SETS[before.settings.rules];
    this.tick = this.state.tick;
    this.stemOfTick = trunk?.stemOfTick ?? stemOf([before.settings.seed, this.tick]);
    this.slot = slotOf(this.tick);
    this.minute = minuteOf(this.tick);
    this.date = dateOf(before.settings.startDate, this.tick);
  }

  get rooms(): Map<PlaceId, Person[]> {
    this.where.rooms ??= peopleByRoom(this.state);
    return this.where.rooms;
  }

  peopleMoved(): void {
    this.where.rooms = undefined;
  }

  beginActing(): void {
    this.needsBefore = this.state.people.map(({ needs }) => needs);
  }

  levelBefore({ name }: Person, need: string): number | undefined {
    return this.needsBefore[rosterIndex(this.state.scenario, name)]?.[need];
  }

  persona(person: Person): Persona {
    return personaOf(this.state.scenario, person.name);
  }

  stem(person: Person, purpose: string): Stem {
    return stemWith(stemWith(this.stemOfTick, person.name), purpose);
  }

  roll(person: Person, purpose: string): number {
    return drawOf(this.stem(person, purpose));
  }

  view(person: Person, memories: Memory[]): View {
    const earlier = this.views?.get(person);
    const present = earlier?.ties === person.ties ? earlier.present : undefined;
    const view = viewOf(this.state, person.name, {
      memories,
      aspects: this.options.aspects,
      rooms: this.rooms,
      present,
    });
    this.views?.set(person, view);
    return view;
  }

  /** Their view, with the memories that best fit the query. */
  async viewAbout(person: Person, query: Query): Promise<View> {
    const memories = recall(person, query, this.tick, this.options.recallOf?.(person.name), this.ask);
    return this.view(person, Array.isArray(memories) ? memories : await memories);
  }

  /**
   * The same draft with a list of changes of its own, for a talk that runs beside others. It may change only those
   * who are in the talk, and nothing that others can see of them. `merge` gives its changes their place in the frame.
   */
  branch(): Draft {
    return new Draft(this.state, this.ask, this.options, this);
  }

  merge(branch: Draft): void {
    this.changes.push(...branch.changes);
  }

  record(change: Change): void {
    this.changes.push(change);
    applyChange(this.state, change);
  }

  fellBack(person: Person, question: QuestionKind): void {
    this.record({ kind: 'fallback', person: person.name, question });
  }

  remember(person: Person, { kind, text, importance, source, emotion, about }: Omit<Memory, 'id' | 'tick'>): void {
    if (!text.trim()) return;
    const memory: Memory = {
      id: person.nextMemoryId,
      tick: this.tick,
      kind,
      text: clipped(text),
      importance: clamp(Math.round(importance) || 1, 1, 10),
      ...(source && { source }),
      ...(emotion && knownEmotion(emotion) !== 'neutral' && { emotion }),
      ...(about && { about }),
    };
    this.record({ kind: 'remembered', person: person.name, memory });
  }

  feel(person: Person, emotion: Emotion, cause: Cause): void {
    const to = knownEmotion(emotion);
    if (person.pinned.emotion || to === person.emotion) return;
    this.record({ kind: 'emotion', person: person.name, from: person.emotion, to, cause });
  }

  setNeed(person: Person, need: string, level: number, cause: Cause): void {
    const from = person.needs[need];
    const to = clamp(level, 0, FULL_NEED);
    if (from === undefined || from === to || person.pinned.needs.includes(need)) return;
    this.record({ kind: 'need', person: person.name, need, from, to, cause });
  }

  setCloseness(person: Person, other: string, to: number, cause: Cause): void {
    this.record({ kind: 'closeness', person: person.name, other, from: person.ties[other]?.closeness ?? 0, to, cause });
  }

  /** Steps past the day's last tick are dropped. */
  patch(person: Person, { at, steps, ...why }: Omit<Patch, 'tick' | 'insteadOf'>): void {
    const planned = person.steps[slotAt(at)];
    if (!planned || steps.length === 0) return;
    const today = steps.slice(0, TICKS_PER_DAY - slotAt(at));
    // What would have befallen them was no plan of theirs.
    const insteadOf = (planned.news && entryAt(person.plan, at)?.activity) || planned.activity;
    const patch = { tick: this.tick, at, steps: today, insteadOf, ...why };
    this.record({ kind: 'patch', person: person.name, patch });
  }

  applyEffect(person: Person, aspect: Aspect, effect: Effect | undefined): void {
    if (!effect) return;
    const cause: Cause = { kind: 'aspect', detail: aspect.name };
    if (effect.emotion) this.feel(person, effect.emotion, cause);
    for (const [need, by] of Object.entries(effect.needs ?? {})) {
      const before = this.levelBefore(person, need) ?? 0;
      this.setNeed(person, need, clamp((person.needs[need] ?? 0) + by, before - 1, before + 1), cause);
    }
    if (effect.memory) this.remember(person, { kind: 'thought', ...effect.memory, emotion: effect.emotion });
  }
}

export const memoryIds = ({ memories }: View): number[] => memories.map(({ id }) => id);
