import { tidy } from '../../base/text.ts';
import { capitalised } from '../../base/wording.ts';
import type { PersonId } from '../../scenario/types.ts';
import { dateOf, slotAt, slotOf, TICKS_PER_DAY, weekdayOf } from '../../sim/clock.ts';
import { feelingsOf } from '../../sim/words.ts';
import { type Block, blocksOf } from '../blocks.ts';
import { bondsOf, closenessAt } from '../closeness.ts';
import { entriesOf } from '../feed/entries.ts';
import type { Entry } from '../feed/entry.ts';
import { concerns, lastTickOf, type Period } from '../period.ts';
import { playersText } from '../players.ts';
import { storyOf } from '../story/story.ts';
import { placeText, timeText } from '../words.ts';
import type { Opener } from './writer.ts';

const PARTS_OF_DAY = [
  { title: 'Morning', from: 0, to: slotAt(12 * 60) },
  { title: 'Afternoon', from: slotAt(12 * 60), to: slotAt(18 * 60) },
  { title: 'Evening', from: slotAt(18 * 60), to: TICKS_PER_DAY },
];

/** One line in which nothing is markup, a link or HTML. It must not begin a line of the story. */
export const plain = (text: string): string =>
  tidy(text).replace(/[\\`*_[\]<>#|~&$@]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&');

function doings(name: PersonId, blocks: Block[]): string {
  const told = blocks.map(({ activity, place, tick }, index) => {
    const where = place === blocks[index - 1]?.place ? '' : `, ${plain(placeText(place))}`;
    return `${plain(activity).replace(/\.$/, '')} (${timeText(tick)}${where})`;
  });
  return `**${plain(name)}**: ${told.join(', then ')}.`;
}

function moment({ tick, headline, detail, talk, notes = [] }: Entry): string {
  const lead = `*${timeText(tick)}* ${plain(headline)}`;
  if (!talk) return [`${lead}.`, ...[detail ?? [], notes].flat().map(plain)].join(' ');
  const lines = talk.turns.map(({ speaker, text }) => `> **${plain(speaker)}**: ${plain(text)}`);
  const verdicts = talk.people.flatMap((name, side) => {
    const enjoyed = talk.enjoyed[side];
    return enjoyed === null ? [] : `**${plain(name)}** ${enjoyed ? 'enjoyed it' : 'did not enjoy it'}`;
  });
  const [all, none] = talk.people.length > 2 ? ['All', 'Nobody'] : ['Both', 'Neither'];
  const isShared = talk.enjoyed.every((each) => each !== null && each === talk.enjoyed[0]);
  const told = isShared ? [`${talk.enjoyed[0] ? all : none} enjoyed it`] : verdicts;
  const outcome = [...(told.length > 0 ? [`${told.join(', and ')}.`] : []), ...notes.map((note) => `*${plain(note)}*`)];
  const ending = outcome.length > 0 ? [outcome.join(' ')] : [];
  return [`${lead}, at ${plain(placeText(talk.room))}.`, lines.join('\n>\n'), ...ending].join('\n\n');
}

function closing(day: Period, person: PersonId | null): string[] {
  const { people, scenario } = day.after;
  const feelings = people
    .filter(({ name }) => concerns(person, name))
    .map(({ name, needs, emotion }) => ({ name, words: feelingsOf(scenario.needs, needs, emotion).join(' and ') }))
    .filter(({ words }) => words !== '')
    .map(({ name, words }) => `- **${plain(name)}** is ${plain(words)}.`);
  const ties = bondsOf(day)
    .filter((bond) => closenessAt(bond) !== bond.start && concerns(person, bond.person, bond.other))
    .map((bond) => {
      const how = closenessAt(bond) > bond.start ? 'closer' : 'less close';
      return `- **${plain(bond.person)}** feels ${how} to ${plain(bond.other)} (${bond.start} → ${closenessAt(bond)}).`;
    });
  const lines = [...feelings, ...ties];
  const title =
    slotOf(lastTickOf(day)) < TICKS_PER_DAY - 1 ? `So far, at ${timeText(lastTickOf(day))}` : 'As the day ends';
  return lines.length > 0 ? [`### ${title}`, lines.join('\n')] : [];
}

function inFull(day: Period, person: PersonId | null): string[] {
  const { frames, cast, after: town, commands, minds } = day;
  const entries = frames
    .flatMap((frame, index) => entriesOf({ frame, previous: frames[index - 1], town, commands, minds }))
    .filter(({ people }) => people.length === 0 || concerns(person, ...people));
  const lives = cast
    .filter(({ name }) => concerns(person, name))
    .map(({ name }) => ({ name, blocks: blocksOf(frames, name) }));
  const parts = PARTS_OF_DAY.flatMap(({ title, from, to }) => {
    const isWithin = ({ tick }: { tick: number }): boolean => slotOf(tick) >= from && slotOf(tick) < to;
    const paragraphs = [
      ...lives.flatMap(({ name, blocks }) => (blocks.some(isWithin) ? doings(name, blocks.filter(isWithin)) : [])),
      ...entries.filter(isWithin).map(moment),
    ];
    return paragraphs.length > 0 ? [`### ${title}`, ...paragraphs] : [];
  });
  return [...parts, ...closing(day, person)];
}

function inShort(day: Period, person: PersonId | null): string[] {
  const { title, passages } = storyOf(day, person);
  const told = passages.map(({ lines }) =>
    lines.map(({ tick, text }) => `*${timeText(tick)}* ${plain(text)}`).join(' '),
  );
  return [`### ${plain(title)}`, ...told];
}

function heading({ after, mind }: Period, person: PersonId | null): string {
  const { title } = after.scenario;
  const players = mind.kind === 'builtin' && !mind.cast ? 'built-in rules, not a model' : plain(playersText(mind));
  return `# ${plain(capitalised(person ? `${person} in ${title}` : title))}\n\nSimulated in Humanoid Town. Mind: ${players}.\n`;
}

const writerOf =
  (...parts: (typeof inShort)[]): Opener<string> =>
  (person) => {
    let hasBegun = false;
    return {
      *day(day) {
        if (!hasBegun) yield heading(day, person);
        hasBegun = true;
        const date = dateOf(day.startDate, day.firstTick);
        yield `\n## ${weekdayOf(date)}, ${date}\n`;
        for (const part of parts) for (const paragraph of part(day, person)) yield `\n${paragraph}\n`;
      },
    };
  };

/** Each day's short story alone. */
export const storyWriter = writerOf(inShort);

/** Each day's short story, and then all that everyone did and said. */
export const diaryWriter = writerOf(inShort, inFull);
