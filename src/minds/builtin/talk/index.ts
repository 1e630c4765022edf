import { onceReady, type Soon } from '../../../base/ready.ts';
import type { Answers, Question } from '../../../sim/mind.ts';
import { lifeOf } from '../life.ts';
import { FULL_LANGUAGE, hasLanguage, loadWords, spokenLanguage, wordsOf } from '../packs/library.ts';
import { withAttendance } from '../system1/company.ts';
import type { Weigh } from '../weighing.ts';
import { judge } from './judge.ts';
import { Scene } from './scene.ts';
import { speak } from './speak.ts';
import { raise } from './subjects/index.ts';

type InTalk = Question<'speak'> | Question<'judge'>;

/** People answer in the language that they are addressed in. Two who are written in different ones use English. */
function languageFor({ view, partner, turns }: InTalk): string {
  const own = spokenLanguage(view);
  const written = lifeOf(view.persona).language;
  const heard = turns.findLast(({ cue }) => cue?.language)?.cue?.language;
  if (heard !== undefined) return heard !== written && hasLanguage(view, String(heard)) ? String(heard) : own;
  return own === written && (partner.language ?? own) !== own ? FULL_LANGUAGE : own;
}

function sceneOf(question: InTalk, language: string, weigh: Weigh): Soon<Scene> {
  const { view } = question;
  return onceReady(loadWords(view, 'talk', language), () => {
    const isOwnLanguage = language === spokenLanguage(view);
    return new Scene(question, { weigh, words: wordsOf(view, language), isOwnLanguage, raise });
  });
}

export const speakTurn = (question: Question<'speak'>, weigh: Weigh): Soon<Answers['speak']> =>
  onceReady(sceneOf(question, languageFor(question), weigh), (scene) => speak(scene, question));

export const judgeTalk = (question: Question<'judge'>, weigh: Weigh): Soon<Answers['judge']> =>
  onceReady(sceneOf(question, spokenLanguage(question.view), weigh), (scene) =>
    withAttendance(question, judge(scene), weigh),
  );
