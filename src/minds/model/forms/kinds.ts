// One word for what an activity is. A small model gets it right where it gets a list of needs wrong.
import { reading } from '../../../reading/activity.ts';
import { type Meaning, TOPICS, type Topic } from '../../../reading/lexicon/topics.ts';
import type { Role } from '../../../reading/meanings.ts';
import type { Need } from '../../../scenario/types.ts';
import { choice, orElse } from '../fields.ts';

const KIND_TABLE = {
  routine: { role: 'fixed', topic: 'other' },
  meal: { role: 'meal', topic: 'meal', gives: 'food' },
  work: { role: 'work', topic: 'work' },
  leisure: { role: 'free', topic: 'hobby', gives: 'fun' },
  company: { role: 'free', topic: 'chat', gives: 'company' },
  exercise: { role: 'free', topic: 'gym', gives: 'health' },
  rest: { role: 'free', topic: 'rest', gives: 'rest' },
  sleep: { role: 'sleep', topic: 'sleep', gives: 'rest' },
} satisfies Record<string, { role: Role; topic: Topic; gives?: Meaning }>;

export type Kind = keyof typeof KIND_TABLE;
export const KINDS = Object.keys(KIND_TABLE) as Kind[];
export const kindField = orElse(choice(KINDS), null);

/** Whether a town has a need that no kind speaks for. */
export function hasOwnNeeds(needs: readonly Need[]): boolean {
  const spokenFor = Object.values(KIND_TABLE).flatMap((kind): Meaning[] => ('gives' in kind ? [kind.gives] : []));
  return needs.some(({ sense }) => !sense?.gives.some((given) => spokenFor.includes(given)));
}

export function kindOfTopic(topic: Topic): Kind {
  const { kind, gives } = TOPICS[topic] as { kind: string; gives: readonly Meaning[] };
  if (kind === 'sleep' || kind === 'meal') return kind;
  if (gives.includes('health') && kind !== 'duty') return 'exercise';
  if (kind === 'leisure' && topic !== 'other') return gives.includes('company') ? 'company' : 'leisure';
  return ['work', 'meeting', 'serve', 'teach', 'research', 'code', 'class'].includes(topic) ? 'work' : 'routine';
}

export interface Nature {
  asleep: boolean;
  role: Role;
  topic: Topic;
  /** The needs that such an activity is sure to meet. */
  meets: string[];
}

/** The model's label stands, but where it contradicts plain words about sleep, or calls a plain meal mere routine. */
export function natureOf(given: Kind | null, activity: string, needs: readonly Need[]): Nature {
  const { asleep: saysSleep, understood, topic } = reading(activity);
  const asleep = saysSleep || (given === 'sleep' && (!understood || topic === 'rest'));
  const read = kindOfTopic(topic);
  const isUnsaid = given === null || given === 'sleep' || (given === 'routine' && read === 'meal');
  const kind = asleep ? 'sleep' : isUnsaid ? read : given;
  const { role, topic: usual, gives } = KIND_TABLE[kind] as { role: Role; topic: Topic; gives?: Meaning };
  const meets = needs.filter(({ sense }) => gives && sense?.gives.includes(gives) && !sense.except.includes(usual));
  // Others see the topic, and to "charm the dinner crowd" is no visit.
  const misleads = topic === 'other' || (kind === 'work' && read === 'company');
  return { asleep, role, topic: misleads ? usual : topic, meets: meets.map(({ name }) => name) };
}

/** The needs that the model named, but for hunger where the words are plainly about something else. */
export function credited(named: readonly string[], activity: string, needs: readonly Need[]): string[] {
  const { understood, meets } = reading(activity, needs);
  const isDenied = ({ name, sense }: Need): boolean =>
    understood && !meets.includes(name) && sense?.gives.includes('food') === true;
  return named.filter((name) => !needs.some((need) => need.name === name && isDenied(need)));
}

/** What becomes of a meal whose company does not come. Anything else becomes a wait. */
export const EATING_ALONE = 'eat alone';
