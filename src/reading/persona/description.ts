// Reads what a persona says in words: sentence by sentence, and each statement by the first frame that it fits.
import { ChineseReader } from '../chinese/sentences.ts';
import { Reference, voiceOf } from '../english/reference.ts';
import { englishSentence } from '../english/sentences.ts';
import { introductionOf } from '../english/writer.ts';
import { languageName, languageOf } from '../language.ts';
import type { Life } from '../life.ts';
import { foreignLanguageOf } from '../prose/foreign.ts';
import { type Label, type Passage, passageReader } from '../prose/passages.ts';
import type { Sentence, Statement } from '../prose/statement.ts';
import { timesIn } from '../time/clock.ts';
import { daysIn } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import { relationIn } from './bonds.ts';
import { LIFE_FIELDS, type Wording } from './fields.ts';
import type { Findings, Mention } from './findings.ts';
import { aimFrame, hostFrame } from './frames/aims.ts';
import { addFact, isFresh } from './frames/facts.ts';
import { feelingFrame, notePassing } from './frames/feelings.ts';
import { groupFrame } from './frames/groups.ts';
import { besideSleepFrame, exceptFrame, givenUpFrame, habitFrame, neverFrame } from './frames/habits.ts';
import { type Frame, isOfRoutine, noteTimes, type Reading } from './frames/reading.ts';
import { sleepFrame } from './frames/sleep.ts';
import { keepLeftHours, settleStays, stayFrame, withoutLateDenial } from './frames/stays.ts';
import { dayOffFrame, idleFrame, isTakenUp, takenUpFrame, workFrame } from './frames/work.ts';
import { settleSideJobs } from './side-jobs.ts';
import { settleVariations } from './variations.ts';

const FRAMES: Frame[] = [
  hostFrame,
  groupFrame,
  idleFrame,
  exceptFrame,
  dayOffFrame,
  workFrame,
  takenUpFrame,
  neverFrame,
  givenUpFrame,
  stayFrame,
  habitFrame,
  feelingFrame,
  aimFrame,
];
/** What these take should show in the finished life. */
const TAKES = new Map<Frame, Mention['took']>([
  [groupFrame, 'week'],
  [workFrame, 'week'],
  [stayFrame, 'week'],
  [habitFrame, 'week'],
  [sleepFrame, 'hours'],
  [dayOffFrame, 'hours'],
  [idleFrame, 'hours'],
]);
const LABEL_OF_FIELD: Partial<Record<Wording['under'], Label>> = {
  work: 'job',
  likes: 'like',
  avoids: 'dislike',
  goals: 'want',
  hosts: 'host',
};
const USER = /\{\{user\}\}|<user>/i;
const NOT_WEEKLY =
  /\b(?:(?:every (?:other|second)|alternate) (?:\w+day|week(?:end)?)s?|\w+day (?:of|in) (?:the|each|every) month|fortnightly|one week(?=.* the next)|rotating shifts|(?:every|a) fortnight|(?:\d|two|three|four) (?:days )?on,? (?:\d|two|three|four) (?:days )?off)\b/i;
/** A lorebook pasted into a description is not read to its end. */
const MOST_SENTENCES = 400;

const countOf = ({ work, sleep, habits, likes, avoids, goals, hosts }: Findings): number =>
  work.length + sleep.length + habits.length + likes.length + avoids.length + goals.length + hosts.length;

function addTies({ kinships, statements, people }: Sentence, { around, findings, source }: Reading): void {
  const { name } = around.resident;
  for (const { holder, other, relationship } of kinships) {
    if (holder === name && relationIn(relationship)?.bond === 'partner') findings.isAttached = true;
    if (other) findings.ties.push({ source, other, relationship, ...(holder !== name && { holder }) });
  }
  const isStranger = statements.some(({ negated, shape }) => negated && /^(?:meet|know)\b|^认识/.test(shape));
  const named = isStranger ? [] : people;
  for (const other of named) if (other !== name) findings.ties.push({ source, other });
}

/** The frame that took the whole of a statement, if any did. */
function readStatement(written: Statement, reading: Reading): Frame | undefined {
  const { findings, source } = reading;
  const { who, times, places, sense, shape } = written;
  const isAsleep = who !== 'other' && sleepFrame(written, reading);
  if (who === 'unsure' && (times.length > 0 || places.length > 0 || sense === 'like' || /^work/.test(shape)))
    findings.doubt(
      source,
      isAsleep
        ? 'This may be about someone else, so it is used only if nothing else gives these hours.'
        : 'It is not clear whom this is about, so it is not used.',
    );
  if (who !== 'self') return undefined;
  notePassing(written, reading);
  if (isAsleep) {
    besideSleepFrame(written, reading);
    return sleepFrame;
  }
  const statement = withoutLateDenial(written);
  return FRAMES.find((each) => each(statement, reading));
}

function readSentence(sentence: Sentence, reading: Reading): void {
  const { findings, source } = reading;
  const before = { all: countOf(findings), ties: findings.ties.length };
  const frames: (Frame | undefined)[] = [];
  const mentions: Mention[] = [];
  // A job or a pastime is still something to tell of. Hours, likes and goals are told in other ways.
  let isTellable = true;
  reading.sentences++;
  const [, heading] = /^([^:\d]{3,50}):(?!\d)/.exec(source.text ?? '') ?? [];
  if (heading) reading.headingDays = daysIn(heading)[0]?.days;
  else if (reading.headingDays && timesIn(source.text ?? '')[0]?.start !== 0) reading.headingDays = undefined;
  for (const statement of sentence.statements) {
    const { times, sense, places, who, standing, negated } = statement;
    const doubts = findings.doubts.length;
    const frame = readStatement(statement, reading);
    frames.push(frame);
    if (isOfRoutine(statement) && findings.doubts.length === doubts)
      mentions.push({ source, statement, took: frame && (TAKES.get(frame) ?? 'other') });
    reading.besidesWork = who === 'self' && frame !== workFrame && frame !== dayOffFrame ? statement : undefined;
    // A bedtime is often told out of turn.
    if (frame === sleepFrame && findings.sleep.at(-1)?.from) reading.lastMinute = undefined;
    else if (who === 'self') noteTimes({ times }, reading);
    if (frame && (times.length > 0 || !(sense === 'do' || sense === 'be'))) isTellable = false;
    const isOwnPlace =
      who === 'self'
        ? !negated && standing !== 'past' && standing !== 'unreal'
        : /^know @person as/.test(statement.shape);
    if (places.length > 0) {
      reading.there = places;
      reading.lastPlaces = isOwnPlace || isTakenUp(statement) ? { places, sentence: reading.sentences } : undefined;
    }
    if (who !== 'self' && statement.marks.some(({ kind }) => kind !== 'person')) reading.focus = undefined;
  }
  const habits = findings.habits.length;
  for (const mention of mentions) mention.took ??= keepLeftHours(mention.statement, sentence, reading);
  findings.mentions.push(...mentions);
  if (findings.habits.length > habits || findings.ties.length > before.ties) isTellable = false;
  if (NOT_WEEKLY.test(source.text ?? '') && frames.some(Boolean))
    findings.doubt(source, 'Only what repeats every week can be played, so this is not followed exactly.');
  addTies(sentence, reading);
  if (
    isTellable ||
    sentence.telling?.heard ||
    (isFresh(source.text ?? '') && !frames.includes(hostFrame) && sentence.statements[0]?.sense !== 'worry')
  )
    addFact(sentence, reading);
  const isUsed = countOf(findings) > before.all || frames.some(Boolean) || findings.ties.length > before.ties;
  if (!isUsed && LIFE_FIELDS.some((field) => field === source.field))
    findings.doubt(source, `This was not understood as "${source.field}".`);
}

export interface Prose {
  pronoun: Life['pronoun'];
  /** The code of the language that most of it is in, if the rules cannot read that. */
  foreign: string | undefined;
  read(findings: Findings, speaker: Reading['speaker'], fields: readonly Wording[]): void;
}

/** A persona's description, made ready to read. Whether it is "he" or "she" is known before the first sentence is. */
export function proseOf(around: Surroundings): Prose {
  const { name, description, exampleDay } = around.resident;
  const passagesOf = passageReader(name);
  const items = description.map((line) => passagesOf(line));
  const passages = items.flat().slice(0, MOST_SENTENCES);
  const [opening] = passages;
  const introduction = introductionOf(
    passages.map(({ text }) => text),
    name,
  );
  const isByAnother = introduction !== undefined;
  if (opening && isByAnother) opening.text = introduction.rest;
  const texts = passages.map((passage) => (passage === opening && isByAnother ? passage.text : passage.written));
  const day = exampleDay.map(({ activity }) => activity);
  const voice = voiceOf(texts, name, isByAnother);
  const [english, chinese] = [new Reference(around, voice), new ChineseReader(around, texts)];
  const written = foreignLanguageOf(texts.join(' '));
  const foreign = written ?? foreignLanguageOf(day.join(' ').slice(0, 5000));
  const lean = (words: RegExp): number => day.filter((line) => words.test(line)).length;
  const ofDay = Math.sign(lean(/\bhis\b/) - lean(/\bher\b/));

  function read(findings: Findings, speaker: Reading['speaker'], fields: readonly Wording[]): void {
    const reading: Reading = { around, findings, speaker, source: { field: 'description' }, sentences: 0 };
    let left = MOST_SENTENCES;
    const readItem = (passages: readonly Passage[], field: string): void => {
      english.beginItem();
      chinese.beginItem();
      for (const passage of passages.filter(({ label, text }) => label !== 'aside' && text !== '')) {
        reading.source = { field, text: passage.written };
        if (--left === -1) findings.doubt(reading.source, `Only the first ${MOST_SENTENCES} sentences are read.`);
        if (left < 0) return;
        const language = /\b(?:the|is|and|at|that|to|with)\b/.test(passage.text)
          ? undefined
          : (foreignLanguageOf(passage.text) ?? written);
        if (language && !foreign)
          findings.doubt(reading.source, `This is in ${languageName(language)}, which the rules cannot read.`);
        if (language) continue;
        if (USER.test(passage.text))
          findings.doubt(reading.source, 'Nobody in town is {{user}}, so what is said of them is not used.');
        const text = passage.text.replace(/(?:,| and| but)[^,]*?(?:\{\{user\}\}|<user>).*/i, '');
        if (USER.test(text)) continue;
        readSentence(
          languageOf(text) === 'zh' || (/\p{sc=Han}/u.test(passage.written) && !/[a-z]{3}/i.test(text))
            ? chinese.read({ ...passage, text })
            : englishSentence({ ...passage, text }, around, english),
          reading,
        );
      }
    };
    const readField = ({ source, under }: Wording): void => {
      const lead =
        under === 'sleep' && !/[a-z]{2,} |\p{sc=Han}/iu.test(source.text.replace(/[ap]m|to|until/gi, ''))
          ? 'sleeps '
          : '';
      readItem(passageReader(name, LABEL_OF_FIELD[under])(lead + source.text), source.field);
    };
    fields.filter(({ under }) => under !== 'description').forEach(readField);
    for (const item of items) readItem(item, 'description');
    fields.filter(({ under }) => under === 'description').forEach(readField);
    if (introduction?.guessed)
      findings.doubt(
        { field: 'description', text: opening?.written },
        `"${introduction.guessed}" is taken to be ${name}. If it is someone else, give their name.`,
      );
    around.workplace = undefined;
    settleStays(findings, around);
    settleSideJobs(findings, around);
    settleVariations(findings, around);
    if (foreign)
      findings.doubt(
        { field: 'description' },
        `It is written in ${languageName(foreign)}, which the rules cannot read. Give "work", "sleep" and the other fields, or let a model play them.`,
      );
  }
  return {
    pronoun: voice.pronoun ?? chinese.pronoun ?? (ofDay === 0 ? null : ofDay > 0 ? 'he' : 'she'),
    foreign,
    read,
  };
}
