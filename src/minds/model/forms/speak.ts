import { TOPICS } from '../../../reading/lexicon/topics.ts';
import { WEEKDAYS } from '../../../scenario/types.ts';
import type { Line } from '../../../sim/answers.ts';
import { addDays, HOUR, TICK_MINUTES, weekdayOf } from '../../../sim/clock.ts';
import { type Answers, knowledgeOf, type Question, turnsFor, VISITOR, type View } from '../../../sim/mind.ts';
import { heldBy } from '../../../sim/society/news.ts';
import type { Held, NewGathering } from '../../../sim/types.ts';
import {
  choice,
  clock,
  type Field,
  finished,
  mapped,
  nullable,
  object,
  onlyIf,
  orElse,
  text,
  type ValueOf,
  words,
} from '../fields.ts';
import { clip, fit, labelled, lines, oneLine } from '../fit.ts';
import {
  aheadWords,
  gatheringsAtHand,
  gatheringWords,
  goalsAtHand,
  goalWords,
  type Labelled,
  livedWords,
  newsAtHand,
  newsOfGoal,
  newsWords,
  partingWords,
} from '../knowledge-words.ts';
import { eventWords, memoryWords, seenWords, stateWords, talkWords, timeWords } from '../person-words.ts';
import { PlaceNames, placeChosen, roomsOf } from '../place-names.ts';
import { isEcho, likeness, sensible } from '../sense.ts';
import { spokenLine } from '../spoken-line.ts';
import { awaiting } from './change.ts';
import { type Form, whoIs, withMends } from './form.ts';
import { VERDICT_FIELDS, verdictOf } from './judge.ts';
import { natureOf } from './kinds.ts';
import { movesFor, PROPOSE, SILENCE } from './moves.ts';

const GUIDE =
  'You are talking. "move" is what you do, and "line" the one or two sentences that you say aloud, never a repeat. Let your feelings and closeness show. With the move "propose", "proposal" has "what", "place", "day" and "at". "leaving" is null unless this line ends the talk for you: then give its "summary", whether you "enjoyed" it, and your "emotion".';
const EXAMPLE_ASKED = 'Someone: I have a lot to do.\nWhat do you say next?';
const EXAMPLE = { move: 'ask', line: 'Tell me more. Can I help?', proposal: null, leaving: null };
const LONGEST_LINE = 280;
const SAYS_NOTHING: Answers['speak'] = { line: null, stop: true };
/** How much of a claim's wording a line must hold to have told it, and of a secret's. */
const TELLS = { news: 0.25, secret: 0.5 };

function proposalField(view: View) {
  const days = ['today', 'tomorrow', ...(knowledgeOf(view).society ? WEEKDAYS : [])];
  return object({ what: words(60), place: text(60), day: orElse(choice(days), 'today'), at: clock });
}

function gatheringOf(
  view: View,
  places: PlaceNames,
  given: ValueOf<ReturnType<typeof proposalField>>,
  mends: string[],
): NewGathering {
  const { what, day, at } = given;
  const { topic, meets } = natureOf(null, what, view.persona.needs);
  const social = view.persona.needs
    .filter(({ name, sense }) => sense?.byTalk && !meets.includes(name))
    .map(({ name }) => name);
  const later = [1, 2, 3, 4, 5, 6, 7].map((days) => addDays(view.date, days));
  const isToday = day === 'today' || (day === view.weekday && at >= view.minute);
  const date = isToday
    ? view.date
    : ((day === 'tomorrow' ? later[0] : later.find((each) => weekdayOf(each) === day)) ?? view.date);
  const isPast = isToday && at + TICK_MINUTES < view.minute;
  const from = isPast && at < 12 * HOUR && at + 12 * HOUR >= view.minute ? at + 12 * HOUR : at;
  const place = placeChosen(places.field.read(given.place), mends)?.id ?? view.step.place;
  const doing = {
    text: what,
    language: view.persona.life?.language ?? 'en',
    topic,
    meets: [...meets, ...social],
    shows: 'neutral' as const,
    emoji: TOPICS[topic].emoji,
  };
  return { what, doing, place, date, from, to: from + HOUR, open: false };
}

/** The raw text, since a new line in it may begin another's turn. */
const lineField: Field<string> = {
  schema: words(LONGEST_LINE).schema,
  read: (value) => (typeof value === 'string' ? value : value === null ? '' : words(LONGEST_LINE).read(value)),
};

function askWords({ partner, turns, group, joins }: Question<'speak'>): string {
  const whom = group ? '' : ` to ${partner.name}`;
  if (joins) return 'You overhear this. What do you say, if anything?';
  if (turns.length === 0) return `What do you say${whom}, if anything?`;
  const isClosing = turns.length >= turnsFor((group?.length ?? 1) + 1) - 2 && partner.name !== VISITOR;
  return `${isClosing ? 'It is time to wrap up. ' : ''}What do you say${whom} next?`;
}

export function speakForm(question: Question<'speak'>, room: number): Form<Answers['speak']> {
  const { view, partner, turns, group, gathering } = question;
  const isVisit = partner.name === VISITOR;
  const company = (group ?? [partner]).map(({ name }) => name);
  const places = new PlaceNames(view.places, roomsOf(view.places), [view.step.place], room);
  const news = newsAtHand(view, company, room);
  const gatherings = gatheringsAtHand(view, room);
  const goals = goalsAtHand(view);
  const wants = goals.flatMap(([label, goal]): Labelled<Held> => {
    const held = newsOfGoal(view, goal);
    return held ? [[label, held]] : [];
  });
  const moves = isVisit ? new Map([['chat', undefined]]) : movesFor(question, company, [...news, ...wants], gatherings);
  const verdict = object(VERDICT_FIELDS);
  const fields = object({
    move: orElse(choice([...moves.keys()]), 'chat'),
    to: onlyIf(group !== undefined, orElse(nullable(choice(company)), null)),
    line: lineField,
    proposal: onlyIf(!isVisit, orElse(nullable(proposalField(view)), null)),
    // Whoever opens a talk waits for an answer. A bare "true" is a goodbye that leaves the judging for later.
    leaving: onlyIf(turns.length > 0 && !isVisit, {
      ...nullable(verdict),
      read: (value) => value === true || orElse(verdict, false).read(value),
    }),
  });

  const answer = mapped(fields, ({ move, to, line: given, proposal, leaving }) => {
    const mends: string[] = [];
    const whole = finished(given, LONGEST_LINE);
    const said = words(LONGEST_LINE).read(spokenLine(whole, view.persona.name, company) || '…');
    if (move === SILENCE || said === '…') return SAYS_NOTHING;
    if (sensible(said).length + 8 < oneLine(whole).length && !said.endsWith('…'))
      mends.push('what was not spoken was taken out of the line');
    if (
      isEcho(
        said,
        turns.map((turn) => turn.text),
      )
    )
      return withMends(SAYS_NOTHING, ['the line only said an earlier one again, so it was left unsaid']);
    let act = moves.get(move);
    const claim = act?.kind === 'tell' ? heldBy(knowledgeOf(view), act.claim)?.claim : undefined;
    // Others learn a claim in its own words, so it passes only if the line really tells it. Another language cannot be checked.
    const least = claim?.secret ? TELLS.secret : view.language ? 0 : TELLS.news;
    if (claim && likeness(claim.text, said, [...claim.about, ...company]) < least) act = undefined;
    const line: Line = {
      intent: move.replace(/(?: to| with)? [A-Z]\d$/, ''),
      text: said,
      ...(to && { to }),
      ...(act && { act }),
      ...(move === PROPOSE && proposal && { proposes: gatheringOf(view, places, proposal, mends) }),
    };
    // Someone who asks stays for the answer, and an invitation that is still open is answered in a judgement of its own.
    const stop = Boolean(leaving) && !line.proposes && !['invite', 'confess', 'apologise'].includes(act?.kind ?? '');
    const isUnanswered = awaiting(view, gatherings).some(
      ([, open]) => open.tick === view.tick && open.gathering.id !== act?.gathering,
    );
    const judged = stop &&
      typeof leaving === 'object' &&
      !isUnanswered && { verdict: verdictOf(leaving, to ?? partner.name) };
    return withMends({ line, stop, ...judged }, mends);
  });

  const who = whoIs(view, room);
  const parted = partingWords(view, partner.name, 200 * room);
  const known = newsWords(view, news, company, 400 * room);
  const bystanders = view.present.filter(({ name }) => !company.includes(name)).map(({ name }) => name);
  const situation = lines(
    eventWords(view, 400 * room),
    isVisit && livedWords(view, places, 500 * room),
    aheadWords(view, places, 250 * room),
    goalWords(view, goals, 180 * room),
    parted,
    `${timeWords(view)} You are in: ${places.of(view.step.place)}. You are doing: ${clip(view.step.activity, 100)}. ${stateWords(view.feelings)}`,
    gathering && `You are here for ${clip(gathering.what, 60)}.`,
    `With you: ${isVisit ? 'a visitor to the town' : (group ?? [partner]).map((other) => seenWords(view, other)).join(', ')}.`,
    labelled('Also in the room', fit(bystanders, 120), ', '),
    known,
    gatheringWords(view, gatherings, places, company),
    memoryWords(view, (isVisit ? 600 : 250) * room, `${who} ${parted} ${known}`),
    talkWords(turns, 1800 * room),
    !isVisit && `Moves: ${[...moves.keys()].join(', ')}.${group ? ' "to" is whom you address, or null for all.' : ''}`,
    askWords(question),
  );
  return {
    who,
    guide: GUIDE,
    example: EXAMPLE,
    exampleAsked: EXAMPLE_ASKED,
    situation,
    answer,
    maxTokens: 500,
    temperature: 0.8,
  };
}
