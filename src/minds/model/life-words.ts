import { clockText } from '../../sim/clock.ts';
import type { View } from '../../sim/mind.ts';
import { clip, fit, labelled, lines } from './fit.ts';
import type { PlaceNames } from './place-names.ts';

const span = (from: number, to: number): string => `${clockText(from)}-${clockText(to)}`;

/** What their life holds for this very day. Hours that were only assumed are left to the model. */
export function lifeWords(
  { persona: { life }, weekday, places: known }: View,
  places: PlaceNames,
  room: number,
): string {
  if (!life) return '';
  const { work, sleep, habits, likes, avoids } = life;
  const isStated = sleep.sources.some(({ field }) => field !== 'default');
  const due = habits.filter(({ days }) => days.includes(weekday));
  const today = due.map(({ doing, place, from, to, part }) =>
    [
      doing.text,
      from === undefined ? part : to === undefined ? clockText(from) : span(from, to),
      place && `(${places.of(place)})`,
    ]
      .filter(Boolean)
      .join(' '),
  );
  const stated = known.filter(({ hours, id, room: own }) => id === own && hours?.some((each) => each.stated));
  const opening = stated.map(({ id, hours = [] }) => {
    const open = hours.filter(({ days }) => days.includes(weekday));
    return `${places.of(id)} ${open.map(({ from, to }) => span(from, to)).join(', ') || 'closed'}`;
  });
  return lines(
    work &&
      (work.days.includes(weekday)
        ? `You work today (${clip(work.as, 60)}): ${span(work.from, work.to)}, ${places.of(work.place)}.`
        : !due.some(({ isWork }) => isWork) && 'Today is your day off.'),
    isStated && `You get up at ${clockText(sleep.to)}, and sleep from ${clockText(sleep.from)}.`,
    labelled('Your habits today', fit(today, 300 * room)),
    labelled(
      'You like',
      fit(
        likes.map(({ subject }) => subject),
        120 * room,
      ),
    ),
    labelled(
      'You avoid',
      fit(
        avoids.map(({ subject }) => subject),
        120 * room,
      ),
    ),
    labelled('Opening hours', fit(opening, 200 * room)),
  );
}
