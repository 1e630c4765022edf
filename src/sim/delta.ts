import { addTo } from '../base/text.ts';
import type { Emotion, PersonId } from '../scenario/types.ts';
import { slotOf } from './clock.ts';
import type { Delta, Frame, Moved } from './frame.ts';
import { findPerson } from './roster.ts';
import type { TownState } from './town.ts';

/**
 * What a frame must store for the fold to arrive at its people. `after` need only hold the tick's steps, so the state
 * with the frame's changes applied will do.
 */
export function deltaOf(before: TownState, after: TownState, { tick, changes, talks, people }: Frame): Delta {
  // A need or emotion that a change has set is stored again, since the tick may have moved it since.
  let isEdited = false;
  const needsSet = new Map<PersonId, string[]>();
  const felt = new Map<PersonId, Emotion>();
  for (const change of changes) {
    if (change.kind === 'scenario') isEdited = true;
    if (change.kind === 'need') addTo(needsSet, change.person, change.need);
    if (change.kind === 'emotion') felt.set(change.person, change.to);
  }
  const moved: Moved[] = [];
  for (const { name, step, needs, emotion } of people) {
    const was = isEdited ? undefined : findPerson(before, name);
    const set = needsSet.get(name);
    const row: Moved = { name };
    if (step !== findPerson(after, name)?.steps[slotOf(tick)]) row.step = step;
    const mayDiffer = set !== undefined || needs !== was?.needs;
    for (const need in mayDiffer ? needs : {}) {
      const level = needs[need] as number;
      if (level !== was?.needs[need] || set?.includes(need)) {
        row.needs ??= {};
        row.needs[need] = level;
      }
    }
    if (!was || emotion !== (felt.get(name) ?? was.emotion)) row.emotion = emotion;
    if (row.step || row.needs || row.emotion) moved.push(row);
  }
  return { tick, changes, talks, moved };
}
