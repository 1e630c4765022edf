import { findPlace } from '../scenario/places.ts';
import { dateOf, minuteOf, weekdayOf } from '../sim/clock.ts';
import { conditionsAt, isOpenAt } from '../sim/society/conditions.ts';
import { invitationTo, isPublic } from '../sim/society/gatherings.ts';
import type { Frame, TownState } from '../sim/types.ts';
import type { ShownFrame, ShownGathering } from './view.ts';

/** Those who are at each gathering now. */
function gatheringsNow({ people, scenario }: TownState): ShownGathering[] {
  const roomOf = (place: string): string | undefined => findPlace(scenario.places, place)?.room;
  const found = new Map<string, ShownGathering & { people: string[] }>();
  for (const person of people) {
    const gathering = invitationTo(person, person.step.gathering)?.gathering;
    if (!gathering || person.step.asleep || roomOf(person.step.place) !== roomOf(gathering.place)) continue;
    const { id, what, place } = gathering;
    const entry = found.get(id) ?? { what, place, people: [], isParty: isPublic(gathering) };
    entry.people.push(person.name);
    found.set(id, entry);
  }
  // Two who keep a promise or a habit are no occasion.
  return [...found.values()].map((entry) =>
    entry.isParty || entry.people.length > 2 ? entry : { ...entry, what: undefined },
  );
}

/** A tick as the picture takes it, from the town just after it. There is no frame before the first tick. */
export function shownFrameOf(state: TownState, frame: Frame | undefined): ShownFrame {
  const tick = Math.max(0, state.tick);
  const { weather, closures } = conditionsAt(state);
  const weekday = weekdayOf(dateOf(state.settings.startDate, tick));
  const afterHours = state.scenario.places.filter((place) => !isOpenAt(place, weekday, minuteOf(tick)));
  return {
    tick,
    people: frame?.people ?? state.people,
    talks: frame?.talks ?? [],
    weather: weather === 'sun' || weather === 'heat' ? undefined : weather,
    closed: [
      ...afterHours.map(({ id }) => ({ place: id })),
      ...closures.flatMap(({ place, text }) => (place ? { place, reason: text } : [])),
    ],
    gatherings: gatheringsNow(state),
  };
}
