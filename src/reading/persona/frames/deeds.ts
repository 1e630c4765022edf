// A statement as a line of a plan.
import { kindOf, topicOf } from '../../activity.ts';
import { tidyActivity } from '../../english/activities.ts';
import { fromJotting } from '../../english/jottings.ts';
import { baseOfGerund, isVerb } from '../../english/verbs.ts';
import { type Language, languageOf } from '../../language.ts';
import type { Statement } from '../../prose/statement.ts';
import type { Place } from '../../terms.ts';
import type { Surroundings } from '../../town/surroundings.ts';
import { isPastime, pursuitOf } from '../tastes.ts';
import type { Reading } from './reading.ts';

/** What one goes to, whatever verb may seem to stand before it: "book club", "swimming lessons". */
const GROUP = /\b(?:club|class|practice|night|group|circle|rehearsal|lessons?|choir|quiz)\b/;
const OPENS_WITH_GROUP = new RegExp(
  `^(?!(?:attend|have|take|teach|give|run|lead|host|join|do|go)\\b)\\w+ ${GROUP.source}`,
  'i',
);

const whereText = (place: Place, around: Surroundings): string =>
  around.isHome(place)
    ? 'at home'
    : `at ${around.town.map.buildingOf(place).name.replace(/^(?=\S+$)(?!.*['’]s)|^The /, 'the ')}`;

/** What someone does who is only said to be somewhere. */
export const stayAt = (place: Place, around: Surroundings, language: Language): string =>
  language === 'zh'
    ? `待在${place === around.house ? '家里' : around.town.map.buildingOf(place).name}`
    : `spend time ${whereText(place, around)}`;

/** "Spend every morning watching birds" is "watch birds", and "be at the pub" is time spent there. */
export function deedOf(
  { deed, object, sense, places, titles, times }: Statement,
  { around }: Reading,
): string | undefined {
  const written = (deed ?? object)
    .replace(/^(?:(?:\w+ly|still|then|now|just|straight|also) )+(?=at |in |to |on |down |over )/, '')
    .replace(/^spend (?:them|it) /, 'spend ')
    .replace(/,? (?:both|each)(?: days?| times?)?$/, '')
    .replace(/^(?:an? )?member of (?:an?|the) /i, 'the ')
    .replace(/^of |^(?:[a-z]+ed|due) for (?!an? )/, '');
  if (languageOf(written) === 'zh')
    return (sense === 'like' ? pursuitOf(written) : written.replace(/^(?:习惯|坚持|都|会|要)+/, '')) || undefined;
  const [, where = '', verb = '', rest = ''] =
    /^(?:(?:spend|be|stay|sit)\b ?)?((?:(?!\w+ing\b)[^,])*?),? ?\b(\w+ing)\b(.*)$/.exec(written) ?? [];
  const isSpent = /^spend\b/.test(written) || sense === 'be';
  const setting = /\b(?:at|in|on|by) .*/.exec(where)?.[0];
  if (
    isSpent &&
    baseOfGerund(verb) &&
    !OPENS_WITH_GROUP.test(written) &&
    (where === '' || setting || /^spend/.test(written))
  )
    return [
      rest.trim() || !pursuitOf(verb)
        ? baseOfGerund(verb) + rest.replace(/(?<= and | or )\w+ing\b/, (next) => baseOfGerund(next) ?? next)
        : pursuitOf(verb),
      setting,
    ]
      .filter(Boolean)
      .join(' ');
  const [, begun] = /^(?:start|take up) (\w+ing\b.*)/.exec(written) ?? [];
  if (begun && isPastime(begun) && pursuitOf(begun)) return pursuitOf(begun);
  if (sense === 'like' && written.startsWith('to ')) return written.slice(3);
  if (sense === 'do')
    return /^(?:start|begin|end) with /.test(written)
      ? written.replace(/^\w+ with/, 'have')
      : /^spend (?:at|in|on|with)\b/.test(written)
        ? written.replace('spend', 'spend time')
        : written.replace(/^frequent\b/, 'spend time at').replace(/^try (?:to|and) /, '');
  if (written.startsWith('with ')) return `spend time ${written}`;
  const [place] = places;
  // Someone at the chess tables is playing chess.
  const [, spot = ''] =
    /^(?:at|on) (?:the|his|her|their) (\w+)(?: (?:tables?|boards?|courts?|pitch|green|lanes?|machines?)\b|$)/i.exec(
      written,
    ) ?? [];
  const isSpot = place === undefined || !written.endsWith(spot);
  if (isSpot && isPastime(spot) && pursuitOf(spot))
    return [pursuitOf(spot), place && whereText(place, around)].filter(Boolean).join(' ');
  const purpose = /\bfor ((?:an? )?[a-z].*)/.exec(written)?.[1];
  const jotted = fromJotting(tidyActivity(written.replace(/^to /, '').replace(/ ?[,:—(].*/, '')));
  // "Laundry" and "pottery" name rooms too.
  const isTask =
    (topicOf(jotted) === 'chores' || pursuitOf(jotted) !== undefined) && places.every((each) => around.isHome(each));
  const isPlaceOnly =
    /^(?:(?:down |over |out |off |back )?(?:at|in|to|on|by)|down|there|home)\b/i.test(written) ||
    (!isTask && around.town.namesIn(written).places.some(({ start }) => start <= 4));
  if (!isPlaceOnly && written) {
    if (isVerb(jotted.split(' ')[0] ?? '') && !OPENS_WITH_GROUP.test(jotted)) return jotted;
    const noun = jotted.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
    const isKnown = topicOf(noun) !== 'other';
    const pursuit = GROUP.test(noun) ? undefined : pursuitOf(noun);
    if (pursuit ?? isKnown)
      return pursuit ?? `${/^(?:an?|one|two) /.test(noun) || kindOf(noun) === 'meal' ? 'have' : 'go to'} ${noun}`;
  }
  if (!place || (titles.length > 0 && !isPlaceOnly && times.length === 0 && !/\bregular|fixture/.test(titles.join())))
    return undefined;
  return purpose && topicOf(purpose) !== 'other'
    ? `have ${purpose} ${whereText(place, around)}`
    : stayAt(place, around, 'en');
}
