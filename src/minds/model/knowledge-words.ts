// What a person knows of their day, their news, their gatherings and their goals, in a few words each.
import { firstName } from '../../base/names.ts';
import type { PersonId } from '../../scenario/types.ts';
import { clockText, dayOf, daysBetween, minuteOf, minuteOfSlot, slotAt, weekdayOf } from '../../sim/clock.ts';
import { knowledgeOf, type View } from '../../sim/mind.ts';
import { entryAt } from '../../sim/plans.ts';
import { tenseOf } from '../../sim/society/conditions.ts';
import { invitationTo, isAttending, isLive, isRoutine } from '../../sim/society/gatherings.ts';
import { isOpenGoal, progressOf } from '../../sim/society/goals.ts';
import type { Claim, Goal, Held, Invitation } from '../../sim/types.ts';
import { clip, fitAll, labelled, sentence } from './fit.ts';
import type { PlaceNames } from './place-names.ts';

const MOST_NEWS = 4;
const MOST_GATHERINGS = 3;
/** The bytes in which a line of a day can still be understood. */
const SPELL_SIZE = 28;

/** Things that an answer may pick, by the labels that its prompt gives them: N1, G2. */
export type Labelled<Item> = [label: string, item: Item][];
export const withLabels = <Item>(letter: string, items: readonly Item[]): Labelled<Item> =>
  items.map((item, index) => [`${letter}${index + 1}`, item]);

function dayWords({ date }: View, other: string): string {
  const days = daysBetween(date, other);
  if (Math.abs(days) > 6) return `on ${other}`;
  return ['yesterday', 'today', 'tomorrow'][days + 1] ?? `${days < 0 ? 'last' : 'on'} ${weekdayOf(other)}`;
}

interface Spell {
  at: number;
  what: string;
  place: string;
}

/** The steps of some slots as spells of one thing in one place. */
function spellsOf(view: View, from: number, to?: number): Spell[] {
  const knowledge = knowledgeOf(view);
  const spells: Spell[] = [];
  knowledge.today.slice(from, to).forEach(({ activity, place, asleep, gathering, topic }, index) => {
    const at = minuteOfSlot(from + index);
    const entry = entryAt(view.plan, at);
    const isPlanned = entry?.place === place && entry.asleep === asleep && topic !== 'wait';
    const met = invitationTo(knowledge, gathering);
    const company = met && isRoutine(met.gathering) ? ` with ${met.sharedWith.map(firstName).join(', ')}` : '';
    const what = met ? `${met.gathering.what}${company}` : isPlanned ? entry.activity : activity;
    const last = spells.at(-1);
    if (last?.place !== place || last.what !== what) spells.push({ at, what, place });
  });
  return spells;
}

/** `size` is for what is done. Times and places are never cut, since a meeting hangs on them. */
function spellWords(label: string, spells: readonly Spell[], places: PlaceNames, size: number): string {
  const doings = fitAll(
    spells.map(({ what }) => clip(what, 60)),
    size,
  );
  const told = spells.map(({ at, place }, index) => {
    const where = place === spells[index - 1]?.place ? '' : ` (${places.of(place)})`;
    return `${clockText(at)} ${doings[index]}${where}`;
  });
  return labelled(label, told);
}

export const aheadWords = (view: View, places: PlaceNames, size: number, from = slotAt(view.minute) + 1): string =>
  spellWords('Your plan', spellsOf(view, from).slice(0, Math.ceil(size / SPELL_SIZE)), places, size);

/** What really happened, which is not always what was planned. */
export const livedWords = (view: View, places: PlaceNames, size: number): string =>
  spellWords(
    'Your day so far',
    spellsOf(view, 0, slotAt(view.minute) + 1).slice(-Math.ceil(size / SPELL_SIZE)),
    places,
    size,
  );

/** The news of a person's own goal, which their prompt gives among their wants. */
export const newsOfGoal = (view: View, { id }: Goal): Held | undefined =>
  knowledgeOf(view).news.find(({ claim }) => claim.kind === 'goal' && claim.goal === id);

/** News that was just told or that someone here has not heard comes first, and then the latest. */
export function newsAtHand(view: View, company: readonly PersonId[], room: number): Labelled<Held> {
  const worth = ({ tick, sharedWith, claim }: Held): number =>
    Number(tick === view.tick) * 4 +
    Number(company.some((name) => !sharedWith.includes(name))) * 2 +
    Number(claim.about.some((name) => company.includes(name)));
  const isOwnWant = ({ kind, about }: Claim): boolean => kind === 'goal' && about[0] === view.persona.name;
  const unseen = knowledgeOf(view).news.filter(
    ({ claim }) => !isOwnWant(claim) && !view.events.some((event) => event.includes(claim.text)),
  );
  return withLabels(
    'N',
    unseen
      .toReversed()
      .sort((a, b) => worth(b) - worth(a))
      .slice(0, Math.ceil(MOST_NEWS * room)),
  );
}

export function newsWords(view: View, news: Labelled<Held>, company: readonly PersonId[], size: number): string {
  const texts = fitAll(
    news.map(([, { claim }]) => (tenseOf(claim, view) === 'past' ? (claim.past ?? claim.text) : claim.text)),
    size,
  );
  const told = news.map(([label, { claim, teller, sharedWith }], index) => {
    const isOver = tenseOf(claim, view) === 'past';
    const notes = [
      claim.date && (isOver ? `over: it was ${dayWords(view, claim.date)}` : dayWords(view, claim.date)),
      teller && `from ${teller}`,
      claim.secret && (claim.about[0] === view.persona.name ? 'your secret' : 'a secret'),
      company.length > 0 && company.every((name) => sharedWith.includes(name)) && 'known here',
    ].filter(Boolean);
    return `${label} ${sentence(texts[index] ?? '')}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
  });
  return labelled('News', told, ' ');
}

/** Where someone is usually met. */
export function meetingWords(gatherings: Labelled<Invitation>, places: PlaceNames): string {
  const told = gatherings
    .filter(([, each]) => isRoutine(each.gathering))
    .map(
      ([, { gathering, sharedWith }]) =>
        `${clip(sharedWith.join(', '), 60)} at ${clockText(gathering.from)} (${places.of(gathering.place)})`,
    );
  return labelled('You usually meet', told);
}

/** Those that are not over: first any that still want an answer, and then the soonest. */
export function gatheringsAtHand(view: View, room: number): Labelled<Invitation> {
  const order = ({ gathering: { date, from }, status, tick }: Invitation): string =>
    `${Number(status !== 'invited' || tick !== view.tick)}${date}${clockText(from)}`;
  const isDropped = (each: Invitation): boolean => each.status === 'declined' && isRoutine(each.gathering);
  const ahead = knowledgeOf(view).invitations.filter(
    (each) => (isLive(each) || isAttending(each)) && !isDropped(each) && tenseOf(each.gathering, view) !== 'past',
  );
  return withLabels(
    'G',
    ahead.sort((a, b) => (order(a) < order(b) ? -1 : 1)).slice(0, Math.ceil(MOST_GATHERINGS * room)),
  );
}

/** Whether it sets today apart from a usual day. */
export const isSpecialToday = (view: View, { gathering }: Invitation): boolean =>
  gathering.date === view.date && !isRoutine(gathering);

export function gatheringWords(
  view: View,
  gatherings: Labelled<Invitation>,
  places: PlaceNames,
  company: readonly PersonId[] = [],
): string {
  const listed = gatherings.map(([label, { gathering, status, by, sharedWith, expects }]) => {
    const { what, date, from, to, place, host, open, origin } = gathering;
    const isOwn = host === view.persona.name;
    // Word of a gathering may come as mere news, with nobody asking anything.
    const told = sharedWith.includes(by ?? '')
      ? `${by} asks you`
      : `${by ? `${by} told of it; ` : ''}you have not decided`;
    const asked = isOwn && origin === 'promise' ? 'you asked' : told;
    const unasked = company.filter((name) => ![...sharedWith, ...expects, by, host].includes(name));
    const notes = [
      isRoutine(gathering)
        ? `as usual, with ${clip(sharedWith.join(', '), 60)}`
        : host && (isOwn ? 'yours' : host !== by && `${host}'s`),
      { invited: asked, declined: 'you said no' }[status as string] ?? 'you are going',
      expects.length > 0 && `${clip(expects.join(', '), 60)} will come`,
      (open || isOwn) && unasked.length > 0 && `you have not asked ${unasked.join(', ')}`,
    ].filter(Boolean);
    return `${label} ${clip(what, 60)}, ${dayWords(view, date)} ${clockText(from)}-${clockText(to)}, ${places.of(place)} (${notes.join('; ')}).`;
  });
  return labelled('Gatherings', listed, ' ');
}

export const goalsAtHand = (view: View): Labelled<Goal> =>
  withLabels('W', knowledgeOf(view).goals.filter(isOpenGoal).slice(0, 3));

export function goalWords(view: View, goals: Labelled<Goal>, size: number): string {
  const wants = fitAll(
    goals.map(([, { said, wants }]) => said ?? wants),
    size,
  );
  const told = goals.map(([label, goal], index) => {
    const work = ['little done', 'some work done', 'well prepared'][Math.floor(progressOf(goal) * 2)];
    return `${label} ${wants[index]} (${goal.secret ? 'your secret; ' : ''}${goal.by ? `decided ${dayWords(view, goal.by)}; ` : ''}${work})`;
  });
  return labelled('You want', told);
}

/** How they last parted from someone. */
export function partingWords(view: View, other: PersonId, size: number): string {
  const last = knowledgeOf(view).memories.findLast(
    ({ kind, source, about }) => kind === 'talk' && (source === other || about?.people?.includes(other)),
  );
  if (!last) return '';
  const days = dayOf(view.tick) - dayOf(last.tick);
  const when = days === 0 ? `at ${clockText(minuteOf(last.tick))}` : days === 1 ? 'yesterday' : `${days} days ago`;
  return `Your last talk with ${other}, ${when}${last.emotion ? `, left you ${last.emotion}` : ''}: ${sentence(clip(last.text, size))}`;
}
