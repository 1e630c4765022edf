// Why someone is doing what they are doing.
import { capitalised } from '../../base/wording.ts';
import { laterText } from '../../chronicle/causes.ts';
import { gatheringName, reasonText } from '../../chronicle/gatherings.ts';
import { wantsText } from '../../chronicle/goals.ts';
import { hindsightAt } from '../../chronicle/hindsight.ts';
import type { ChangeOf } from '../../chronicle/period.ts';
import { talkOf } from '../../chronicle/talks.ts';
import { sentence } from '../../chronicle/words.ts';
import type { History } from '../../runs/history.ts';
import { clockText, minuteOf, slotAt, slotOf } from '../../sim/clock.ts';
import { covers, entryAt } from '../../sim/plans.ts';
import { invitationTo } from '../../sim/society/gatherings.ts';
import type { Patch, Person } from '../../sim/types.ts';
import { decisionAt, lookBack, ownChanges, type Reason } from './reasons.ts';

/** A second thought explains the hour that follows it. */
const THOUGHT_LASTS = 4;

export function patchReason(history: History, tick: number, person: string, patch: Patch): Reason {
  const frame = hindsightAt(history, tick).frameAt(patch.tick);
  const opening = {
    system1: 'They changed the plan (System 1)',
    promise: 'A promise came first',
    user: 'You stepped in',
  };
  const talk = patch.by === 'promise' ? talkOf(frame, person) : undefined;
  return {
    tick: patch.tick,
    text: `${opening[patch.by]}: “${patch.steps[0]?.activity}”${laterText(patch)} in place of “${patch.insteadOf}”. ${capitalised(patch.reason)}`,
    talk,
    decisions: frame && patch.by === 'system1' ? decisionAt(frame, person, 'reconsidered') : [],
  };
}

function diversionText({ why, detail }: ChangeOf<'diverted'>, meant: string): string {
  switch (why) {
    case 'closed':
      return sentence(`Was turned away from “${meant}”, because the place is closed${detail ? `: “${detail}”` : ''}`);
    case 'kept-in':
      return sentence(`Had to stay indoors in place of “${meant}”${detail ? `: “${detail}”` : ''}`);
    case 'alone':
      return `Meant to have company for “${meant}”, but ${detail ? `${detail} was not there` : 'nobody else was there'}.`;
    case 'sought':
      return `Went to where ${detail} was, to find them.`;
  }
}

/** What their plan had them at, with its changes, before the world had its say. */
function meantAt({ patches, planned }: Person, tick: number): string {
  const patch = patches.findLast((each) => covers(each, minuteOf(tick)));
  return (patch ? patch.steps[slotOf(tick) - slotAt(patch.at)] : planned[slotOf(tick)])?.activity ?? '';
}

/** What a step is part of, as the end of the answer's summary. */
export function purposeText(person: Person): string {
  const invitation = invitationTo(person, person.step.gathering);
  const reason = invitation && reasonText(invitation, person.name);
  const goal = person.goals.find(({ id }) => id === person.step.goal);
  return [
    invitation && `They are here for ${gatheringName(invitation.gathering, String)}${reason ? `, ${reason}` : ''}.`,
    goal && sentence(`It is work on a goal: ${wantsText(goal)}`),
  ]
    .filter(Boolean)
    .join(' ');
}

export function activityReasons(history: History, tick: number, person: Person): Reason[] {
  const { name } = person;
  const [minute, dawn] = [minuteOf(tick), tick - slotOf(tick)];
  const patch = person.patches.findLast((each) => covers(each, minute));
  const entry = entryAt(person.plan, minute);
  const diverted = ownChanges(history.frameAt(tick), name).flatMap((change) =>
    change.kind === 'diverted' ? { tick, text: diversionText(change, meantAt(person, tick)), decisions: [] } : [],
  );
  const carriedOn = lookBack(
    history,
    tick,
    1,
    (frame) =>
      ownChanges(frame, name).flatMap((change) => {
        if (change.kind !== 'reconsidered' || !change.why) return [];
        const text = `They thought again (System 1), and carried on. ${sentence(change.why)}`;
        return { tick: frame.tick, text, decisions: decisionAt(frame, name, 'reconsidered') };
      }),
    Math.max(dawn, tick - THOUGHT_LASTS + 1, patch?.by === 'system1' ? patch.tick + 1 : 0),
  );
  const planned = lookBack(
    history,
    tick,
    1,
    (frame) => {
      const decisions = decisionAt(frame, name, 'plan');
      const text = `They planned the day (System 2), with “${entry?.activity}” from ${clockText(entry?.at ?? minute)}.`;
      return entry && decisions.length > 0 ? [{ tick: frame.tick, text, decisions }] : [];
    },
    dawn,
  );
  const detailed = lookBack(
    history,
    tick,
    1,
    (frame) =>
      ownChanges(frame, name).flatMap((change) => {
        if (change.kind !== 'detailed' || !change.steps[slotOf(tick) - change.from]) return [];
        const decisions = [{ tick: frame.tick, person: name, questions: ['detail' as const], memories: [] }];
        return { tick: frame.tick, text: 'This part of the plan was broken into steps.', decisions };
      }),
    planned[0]?.tick ?? dawn,
  );
  return [
    ...diverted,
    ...carriedOn,
    ...(patch ? [patchReason(history, tick, name, patch)] : []),
    ...detailed,
    ...planned,
  ];
}
