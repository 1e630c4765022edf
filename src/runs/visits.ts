import type { PersonId } from '../scenario/types.ts';
import { type Command, checkCommand } from '../sim/commands.ts';
import { type Answers, VISITOR } from '../sim/mind.ts';
import { personOf } from '../sim/roster.ts';
import type { TownState, Turn } from '../sim/types.ts';
import type { Aside } from './asides.ts';
import { readTurns, understood } from './door.ts';

const TURNS_RECALLED = 8;

export const turnsOfVisit = ({ person, said, reply }: { person: PersonId; said: string; reply: string }): Turn[] => [
  { speaker: VISITOR, intent: '', text: said },
  { speaker: person, intent: '', text: reply },
];

/** What a visitor and a person have said to each other since the last tick. */
export const visitSoFar = (commands: readonly Command[], person: PersonId): Turn[] =>
  commands.flatMap((command) => (command.kind === 'visit' && command.person === person ? turnsOfVisit(command) : []));

/** A person's reply to a visitor, and the command that makes them remember it. A sleeper gives neither. */
export async function payVisit(
  state: TownState,
  { person, said, earlier }: { person: PersonId; said: string; earlier: readonly Turn[] },
  speak: (aside: Aside) => Promise<Answers['speak'] | null>,
): Promise<{ reply: string | null; command: Command } | undefined> {
  checkCommand(state, { kind: 'visit', person, said, reply: '' });
  if (state.tick >= 0 && personOf(state, person).step.asleep) return undefined;
  const asked = [...earlier.slice(-TURNS_RECALLED), { speaker: VISITOR, intent: '', text: said }];
  const turns = await readTurns(asked, [person, VISITOR], await understood(state));
  const { act, news, cue } = turns.at(-1) ?? {};
  const partner = { name: VISITOR, activity: 'visiting the town', emotion: 'neutral' } as const;
  const answer = await speak({ state, speaker: person, partner, turns });
  const reply = answer?.line?.text ?? null;
  return { reply, command: { kind: 'visit', person, said, reply: reply ?? '', read: { act, news, cue } } };
}
