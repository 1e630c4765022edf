import type { Emotion, PersonId } from '../../../scenario/types.ts';
import { type Answers, knowledgeOf, type Question, type View } from '../../../sim/mind.ts';
import { heldBy } from '../../../sim/society/news.ts';
import type { Turn } from '../../../sim/types.ts';
import { choice, flag, list, mapped, nullable, object, onlyIf, orElse, text, words } from '../fields.ts';
import { lines } from '../fit.ts';
import { aheadWords, gatheringsAtHand, gatheringWords, isSpecialToday } from '../knowledge-words.ts';
import { stateWords, talkWords, tieWords, timeWords } from '../person-words.ts';
import { PlaceNames, roomsOf } from '../place-names.ts';
import { likeness, sensible } from '../sense.ts';
import { awaiting, CHANGE_GUIDE, changeField, patchOf, REPLIES_GUIDE, repliesField } from './change.ts';
import { emotion, type Form, whoIs, withMends } from './form.ts';

const GUIDE = `You judge a talk honestly: not all are enjoyable. "emotion" is how it left you. "news" lists whole sentences, with names, that you learned and others would care for. ${CHANGE_GUIDE}`;
const EXAMPLE_ASKED = 'Someone: My day is going well.\nWhat will you remember of this talk?';
const EXAMPLE = {
  summary: 'We talked about how the day was going.',
  enjoyed: true,
  emotion: 'neutral',
  news: [],
  change: null,
};

/** What someone makes of a talk, whether they are asked or say so as they leave it. */
export const VERDICT_FIELDS = { summary: orElse(text(200), ''), enjoyed: flag, emotion };

/** To dislike a talk and be left angry is to be hurt by someone in it. */
export function verdictOf(
  given: { summary: string; enjoyed: boolean; emotion: Emotion },
  culprit: PersonId,
): Answers['judge'] {
  const isHurt = !given.enjoyed && given.emotion === 'angry';
  return {
    remember: sensible(given.summary),
    enjoyed: given.enjoyed,
    emotion: given.emotion,
    importance: isHurt ? 7 : given.emotion === 'neutral' ? 4 : 6,
    news: [],
    promise: null,
    ...(isHurt && { toward: { [culprit]: 'hurt' as const } }),
  };
}

/** How much of its wording a sentence shares with a piece of news, if it only says that again. */
const REWORDS = 0.6;

/** News that a line passed on is held already, and in other words would be held twice. */
function withoutTold(news: readonly string[], view: View, turns: readonly Turn[]): string[] {
  const told = turns.flatMap(({ act }) => heldBy(knowledgeOf(view), act?.claim)?.claim ?? []);
  return news.filter((text) => told.every((claim) => likeness(claim.text, text, claim.about) < REWORDS));
}

export function judgeForm({ view, partner, turns, group }: Question<'judge'>, room: number): Form<Answers['judge']> {
  const others = (group ?? [partner]).map(({ name }) => name);
  const places = new PlaceNames(view.places, roomsOf(view.places), [view.step.place, view.persona.bed], 0.4 * room);
  const gatherings = gatheringsAtHand(view, room);
  const open = awaiting(view, gatherings).filter(([, { tick }]) => tick === view.tick);
  const fields = object({
    ...VERDICT_FIELDS,
    upsetBy: onlyIf(group !== undefined, orElse(nullable(choice(others)), null)),
    news: orElse(list(words(160, 8), 0, 2), []),
    replies: repliesField(open),
    change: orElse(changeField(view, places, false), null),
  });
  const answer = mapped(fields, ({ upsetBy, news: learned, replies, change, ...given }) => {
    const mends: string[] = [];
    const news = withoutTold(learned, view, turns);
    const patch = patchOf(view, change, given.summary, mends);
    return withMends({ ...verdictOf(given, upsetBy ?? partner.name), news, patch, ...(replies && { replies }) }, mends);
  });
  const situation = lines(
    gatheringWords(
      view,
      gatherings.filter(([, each]) => each.tick === view.tick || isSpecialToday(view, each)),
      places,
    ),
    aheadWords(view, places, 120 * room),
    `${timeWords(view)} You are in: ${places.of(view.step.place)}. ${stateWords(view.feelings)}`,
    `You have just talked with ${others.map((name) => tieWords(view, name)).join(', ')}:`,
    talkWords(turns, 2600 * room),
    group && '"upsetBy" is whoever hurt you, or null.',
    open.length > 0 && REPLIES_GUIDE,
    'What will you remember of this talk, and how was it?',
  );
  return {
    who: whoIs(view, room),
    guide: GUIDE,
    example: EXAMPLE,
    exampleAsked: EXAMPLE_ASKED,
    situation,
    answer,
    maxTokens: 600,
    temperature: 0.3,
  };
}
