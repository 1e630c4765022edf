// The lines that the user can pick in a talk.
import { gatheringName, whenText } from '../../chronicle/gatherings.ts';
import { namerOf } from '../../chronicle/words.ts';
import { ACT_TRAITS, ACTS, type ActKind } from '../../reading/acts.ts';
import type { PersonId } from '../../scenario/types.ts';
import { clockText, dateOf, HOUR, minuteOf } from '../../sim/clock.ts';
import { tieOf } from '../../sim/society/ties.ts';
import type { Person, TownState, Turn } from '../../sim/types.ts';
import type { Line } from './actions.ts';
import { isOpenInvitation } from './DiaryPage.tsx';

export interface Pick {
  label: string;
  line: Line;
}

const MOST_NEWS = 8;

export const ACT_LABELS = ACTS.flatMap((act): [ActKind, string][] => {
  const { button } = ACT_TRAITS[act];
  return button ? [[act, button]] : [];
});

const ANSWERS: Partial<Record<ActKind, [ActKind, string][]>> = {
  invite: [
    ['accept', 'Accept'],
    ['decline', 'Decline'],
  ],
  apologise: [
    ['forgive', 'Forgive'],
    ['rebuff', 'Refuse'],
  ],
  confess: [
    ['reciprocate', 'Say you feel the same'],
    ['rebuff', 'Turn them down'],
  ],
};

/** What the talk calls for just now. */
export function answersTo(turns: readonly Turn[], player: PersonId): Pick[] {
  const own = turns.findLastIndex(({ speaker }) => speaker === player);
  const asking = turns
    .slice(own + 1)
    .findLast(({ act, to = player }) => act && ANSWERS[act.kind] && (to === player || act.kind === 'invite'));
  const { kind, gathering } = asking?.act ?? {};
  const answers =
    (kind && ANSWERS[kind]) || (own < 0 ? [['greet', 'Say hello'] as const] : [['chat', 'Listen'] as const]);
  return answers.map(([act, label]) => ({ label, line: { act, ...(asking && { to: asking.speaker, gathering }) } }));
}

const typed = (act: ActKind, texts: readonly string[]): Pick[] =>
  texts.map((text) => ({ label: text, line: { act, text } }));

/** Null for an act that needs no more than its stock words. */
export function picksFor(act: ActKind, person: Person, other: Person, state: TownState): Pick[] | null {
  const named = namerOf(state.people);
  if (act === 'tell') {
    return person.news
      .filter(({ sharedWith, teller }) => teller !== other.name && !sharedWith.includes(other.name))
      .slice(-MOST_NEWS)
      .reverse()
      .map(({ claim }) => ({ label: claim.text, line: { claim: claim.id } }));
  }
  if (act === 'ask') {
    const friends = state.people.filter((each) => each !== person && tieOf(other, each.name)).slice(0, 2);
    return typed(act, [
      'Any news?',
      'How are you?',
      'What are you doing tonight?',
      'What do you do for a living?',
      'What do you like?',
      'What are you worried about?',
      ...friends.map(({ name }) => `What do you think of ${named(name)}?`),
    ]);
  }
  if (act !== 'invite') return null;
  const today = dateOf(state.settings.startDate, state.tick + 1);
  const soon = (Math.floor(minuteOf(state.tick + 1) / HOUR) + 2) * HOUR;
  const gatherings = person.invitations
    .filter(
      (each) =>
        each.status === 'going' &&
        isOpenInvitation(each, state) &&
        (each.gathering.open || each.gathering.host === person.name) &&
        each.gathering.origin !== 'promise',
    )
    .map(({ gathering }) => ({
      label: `To ${gathering.host === person.name ? gathering.what : gatheringName(gathering, named)}, ${whenText(gathering, today)}`,
      line: { gathering: gathering.id },
    }));
  const when = soon <= 20 * HOUR ? `at ${clockText(soon)}` : 'tomorrow at 10:00';
  return [...gatherings, ...typed(act, [`Shall we have coffee ${when}?`, 'Shall we go for a walk tomorrow at 18:00?'])];
}
