import { clockText, slotAt } from '../../../sim/clock.ts';
import type { Answers, Question } from '../../../sim/mind.ts';
import { mapped, object, onlyIf, text } from '../fields.ts';
import { fit, fitAll, labelled, lines } from '../fit.ts';
import { aheadWords, gatheringsAtHand, gatheringWords, isSpecialToday } from '../knowledge-words.ts';
import { eventWords, memoryWords, needWords, stateWords, tieWords, timeWords } from '../person-words.ts';
import { PlaceNames, roomsOf } from '../place-names.ts';
import { awaiting, CHANGE_GUIDE, changeField, patchOf, REPLIES_GUIDE, repliesField } from './change.ts';
import { emotion, type Form, whoIs, withMends } from './form.ts';
import { hasOwnNeeds } from './kinds.ts';

const GUIDE = `You decide whether how you feel calls for a short change of plan. Bodily needs come first, but duties count. ${CHANGE_GUIDE}`;
/** Shown a change, a small model makes one every time. Shown this, it still acts on a low need. */
const EXAMPLE_ASKED = 'You feel fine. Do you change your plan?';
const EXAMPLE = { thought: 'Nothing is wrong, so I will carry on.', change: null };

export function reconsiderForm(question: Question<'reconsider'>, room: number): Form<Answers['reconsider']> {
  const { view, upcoming, patches, prompts } = question;
  const isPrompted = prompts.length > 0;
  const places = new PlaceNames(view.places, roomsOf(view.places), [view.persona.bed, view.step.place], 0.6 * room);
  const gatherings = gatheringsAtHand(view, room).filter(([, each]) => isPrompted || isSpecialToday(view, each));
  const open = isPrompted ? awaiting(view, gatherings) : [];
  const change = changeField(view, places, isPrompted);
  const decision = object({
    thought: text(160),
    change,
    replies: repliesField(open),
    emotion: onlyIf(isPrompted, emotion),
  });
  const answer = mapped(decision, ({ thought, change: given, replies, emotion: felt }) => {
    const mends: string[] = [];
    const patch = patchOf(view, given, thought, mends);
    return withMends(
      {
        patch,
        ...(!patch && thought && { why: thought }),
        ...(felt && { emotion: felt }),
        ...(replies && { replies }),
      },
      mends,
    );
  });

  const tried = patches.slice(-2).map(({ at, steps }) => `${clockText(at)} ${steps[0]?.activity}`);
  const who = whoIs(view, room);
  const situation = lines(
    places.words,
    hasOwnNeeds(view.persona.needs) && needWords(view.persona.needs),
    eventWords({ ...view, events: view.events.filter((event) => !prompts.includes(event)) }, 250 * room),
    memoryWords(view, 200 * room, `${who} ${patches.map(({ reason }) => reason).join(' ')}`),
    gatheringWords(view, gatherings, places),
    labelled('Changes already made', fitAll(tried, 120)),
    `${timeWords(view)} You are in: ${places.of(view.step.place)}.`,
    labelled(
      'Here',
      fit(
        view.present.map(({ name }) => tieWords(view, name)),
        160 * room,
      ),
    ),
    aheadWords(view, places, 200 * room, slotAt(view.minute)) ||
      labelled(
        'Your plan',
        fit(
          upcoming.map((step) => step.activity),
          200 * room,
        ),
      ),
    labelled('This has just come to you', fitAll(prompts, 800 * room)),
    isPrompted && '"at" is when a change begins, and "emotion" how you now feel.',
    open.length > 0 && REPLIES_GUIDE,
    stateWords(view.feelings),
    'What do you think, and do you change your plan?',
  );
  return {
    who,
    guide: GUIDE,
    example: EXAMPLE,
    exampleAsked: EXAMPLE_ASKED,
    situation,
    answer,
    maxTokens: 400,
    temperature: 0.7,
  };
}
