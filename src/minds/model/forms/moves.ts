// What a line may do just now. A model picks one, so it can only tell what its person knows.

import { ACT_TRAITS, ACTS, type Act, type ActKind } from '../../../reading/acts.ts';
import type { PersonId } from '../../../scenario/types.ts';
import { knowledgeOf, type Question } from '../../../sim/mind.ts';
import { isRoutine } from '../../../sim/society/gatherings.ts';
import { tieOf } from '../../../sim/society/ties.ts';
import type { Held, Invitation } from '../../../sim/types.ts';
import type { Labelled } from '../knowledge-words.ts';

export const SILENCE = 'stay silent';
export const PROPOSE = 'propose';
const ALWAYS = ACTS.filter((kind) => ACT_TRAITS[kind].forModels);

/** By the words that the model picks. A plain chat has no act of its own, and is read like anyone's line. */
export function movesFor(
  { view, turns, joins }: Question<'speak'>,
  company: readonly PersonId[],
  news: Labelled<Held>,
  gatherings: Labelled<Invitation>,
): Map<string, Act | undefined> {
  const { name } = view.persona;
  const wasTold = (kind: ActKind): boolean => turns.some(({ act, to }) => act?.kind === kind && to === name);
  const moves = new Map<string, Act | undefined>([['chat', undefined]]);
  const offer = (kind: ActKind, label = '', more: Partial<Act> = {}, words: string = kind): void => {
    moves.set(`${words} ${label}`.trim(), { kind, ...more });
  };
  // Offered the same move again, a small model makes it until the talk runs out.
  const made = turns.flatMap(({ speaker, intent }) => (speaker === name ? intent : []));
  for (const kind of ALWAYS) if (kind === 'ask' || !made.includes(kind)) offer(kind);
  if ((['offer', 'praise', 'comfort'] as const).some(wasTold) && !made.includes('thank')) offer('thank');
  if (wasTold('apologise')) offer('forgive');
  if (wasTold('confess')) offer('reciprocate');
  if (wasTold('apologise') || wasTold('confess')) offer('rebuff');
  if (knowledgeOf(view).society && company.some((other) => tieOf(view, other)?.crush))
    offer('confess', '', {}, 'confess your crush');
  for (const [label, { claim, sharedWith }] of news) {
    if (company.some((other) => !sharedWith.includes(other))) offer('tell', label, { claim: claim.id });
    if (claim.kind === 'goal' && company.includes(claim.about[0] ?? ''))
      offer('offer', label, { claim: claim.id }, 'offer help with');
  }
  for (const [label, { gathering, status, sharedWith }] of gatherings) {
    const about = { gathering: gathering.id };
    const isOwn = gathering.host === name && !isRoutine(gathering);
    if ((gathering.open || status === 'going' || isOwn) && company.some((other) => !sharedWith.includes(other)))
      offer('invite', label, about, 'invite to');
    if (status === 'came' || (isOwn && gathering.origin !== 'promise')) continue;
    if (status !== 'going' && !isOwn) offer('accept', label, about);
    if (status !== 'declined') offer('decline', label, about);
  }
  moves.set(PROPOSE, undefined);
  if (turns.length === 0 || joins || company.length > 1) moves.set(SILENCE, undefined);
  return moves;
}
