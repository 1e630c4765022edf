// The parts that a second thought and a judgement share: a change of plan, and replies to invitations.

import { union } from 'es-toolkit';
import { REASONS } from '../../../reading/acts.ts';
import { TOPICS } from '../../../reading/lexicon/topics.ts';
import { clockText, MIDNIGHT, TICK_MINUTES } from '../../../sim/clock.ts';
import { type Answers, MAX_PATCH_STEPS, type View } from '../../../sim/mind.ts';
import { isRoutine } from '../../../sim/society/gatherings.ts';
import type { Invitation, Rsvp, Step } from '../../../sim/types.ts';
import { choice, clock, type Field, mapped, nullable, object, onlyIf, orElse, type ValueOf, whole } from '../fields.ts';
import type { Labelled } from '../knowledge-words.ts';
import { type PlaceNames, placeChosen } from '../place-names.ts';
import { sensible } from '../sense.ts';
import { activity, needsMet } from './form.ts';
import { credited, EATING_ALONE, hasOwnNeeds, KINDS, kindField, natureOf } from './kinds.ts';

const NO_CHANGE =
  /^(?:none|null|nothing|no(?: change)?|n\/a|same|(?:keep|stick to|continue|carry on)(?: with)?(?: the| my)?(?: current)?(?: plan| as planned)?)\.?$/i;

export const CHANGE_GUIDE = `"change" is null to keep the plan, or else has "activity", "kind" (${KINDS.join(', ')}), "minutes", "place", and "with": someone to go and find, or null.`;

/** `isTimed` lets it begin later in the day. A feeling is acted on at once. */
export function changeField(view: View, places: PlaceNames, isTimed: boolean) {
  const { needs } = view.persona;
  return nullable(
    object({
      activity,
      kind: kindField,
      at: onlyIf(isTimed, orElse(clock, view.minute)),
      minutes: orElse(whole(TICK_MINUTES, MAX_PATCH_STEPS * TICK_MINUTES), TICK_MINUTES),
      place: places.field,
      with: orElse(nullable(choice(view.acquaintances.slice(0, 6))), null),
      needs: onlyIf(hasOwnNeeds(needs), needsMet(needs)),
    }),
  );
}

export function patchOf(
  view: View,
  change: ValueOf<ReturnType<typeof changeField>>,
  reason: string,
  mends: string[],
): Answers['reconsider']['patch'] {
  if (!change) return null;
  if (NO_CHANGE.test(change.activity)) {
    mends.push(`the change "${change.activity}" was read as keeping the plan`);
    return null;
  }
  const { needs, bed } = view.persona;
  const { meets, ...nature } = natureOf(change.kind, sensible(change.activity), needs);
  const chosen = placeChosen(change.place, mends);
  const step: Step = {
    ...nature,
    activity: change.activity,
    place: chosen?.id ?? (nature.asleep ? bed : view.step.place),
    emoji: TOPICS[nature.topic].emoji,
    meets: union(meets, credited(change.needs ?? [], change.activity, needs)),
    shows: 'neutral',
    ...(change.with &&
      !nature.asleep && { with: change.with, seeks: change.kind === 'company' && nature.topic !== 'call' }),
    ...(change.with && nature.role === 'meal' && { alone: EATING_ALONE }),
  };
  const at = change.at !== undefined && change.at > view.minute && change.at < MIDNIGHT ? change.at : view.minute;
  if (change.at !== undefined && change.at < view.minute - TICK_MINUTES)
    mends.push(`${clockText(change.at)} is past, so it begins now`);
  return {
    at,
    steps: Array.from({ length: Math.round(change.minutes / TICK_MINUTES) }, () => step),
    reason: reason || step.activity,
  };
}

const REFUSALS = REASONS.filter((reason) => ['work', 'commitment', 'mood', 'distant'].includes(reason));
const REPLIES = ['go', ...REFUSALS.map((reason) => `no: ${reason}`)];

export const REPLIES_GUIDE = `"replies" answers each gathering that awaits you: ${REPLIES.join(', ')}.`;

export const awaiting = (view: View, gatherings: Labelled<Invitation>): Labelled<Invitation> =>
  gatherings.filter(
    ([, { status, gathering }]) =>
      status === 'invited' && (gathering.host !== view.persona.name || isRoutine(gathering)),
  );

export function repliesField(open: Labelled<Invitation>): Field<Rsvp[] | undefined> {
  const given = object(Object.fromEntries(open.map(([label]) => [label, orElse(choice(REPLIES), undefined)])));
  const replies = mapped(given, (byLabel) =>
    open.flatMap(([label, { gathering }]): Rsvp[] => {
      const said = byLabel[label];
      const reason = REFUSALS.find((each) => said?.endsWith(each));
      return said ? [{ gathering: gathering.id, going: said === 'go', ...(reason && { reason }) }] : [];
    }),
  );
  return onlyIf(open.length > 0, orElse(replies, []));
}
