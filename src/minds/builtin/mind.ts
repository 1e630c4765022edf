import { onceReady } from '../../base/ready.ts';
import { ASPECTS, type Aspect, weighOption } from '../../sim/aspects/index.ts';
import type { Answers, Mind, Question, QuestionKind, Reply } from '../../sim/mind.ts';
import { planDay } from './day/plan.ts';
import { BUILTIN_INFO } from './info.ts';
import { lifeOf } from './life.ts';
import { loadWords } from './packs/library.ts';
import { reflect } from './reflect.ts';
import { detail } from './steps/detail.ts';
import { reconsider } from './system1/reconsider.ts';
import { byTemperament, type Weigh } from './weighing.ts';

type Faculties = { [K in QuestionKind]: (question: Question<K>) => Answers[K] | null | Promise<Answers[K]> };

/** The rules read no prose, so the reader is fetched only for a question that holds some. */
const reader = () => import('./unread.ts');

const isUnread = (question: Question): question is Extract<Question, { view: unknown }> =>
  'view' in question && (!question.view.persona.life || question.view.persona.needs.some(({ sense }) => !sense));

/** A town's first picture needs no talk. */
let talking: typeof import('./talk/index.ts') | undefined;
const talk = () => talking ?? import('./talk/index.ts').then((loaded) => (talking = loaded));

/** A mind of rules. Each answer follows from its question alone, so it needs no journal and no network. */
export function builtinMind({ aspects = ASPECTS }: { aspects?: readonly Aspect[] } = {}): Mind {
  const weigh: Weigh = (view, option) =>
    weighOption(aspects, view, option) * byTemperament(lifeOf(view.persona).temperament, option.tags);
  const faculties: Faculties = {
    plan: ({ view }) => planDay(view, weigh),
    detail: ({ view, minutes }) => detail(view, minutes),
    reconsider: (question) => reconsider(question, weigh),
    speak: (question) => onceReady(talk(), ({ speakTurn }) => speakTurn(question, weigh)),
    judge: (question) => onceReady(talk(), ({ judgeTalk }) => judgeTalk(question, weigh)),
    reflect: ({ view }) => reflect(view, weigh),
    survey: async (question) => (await import('./survey/index.ts')).answerSurvey(question, weigh),
    appraise: async (question) => (await reader()).appraise(question),
    // With no embedding model, the simulation matches words itself.
    relevance: () => null,
  };
  return {
    info: BUILTIN_INFO,
    ask: async <K extends QuestionKind>(asked: Question<K>): Promise<Reply<K>> => {
      const given = asked as Question;
      const question = isUnread(given) ? { ...given, view: (await reader()).readView(given.view) } : given;
      const loading = 'view' in question ? loadWords(question.view, 'day') : undefined;
      const answer = onceReady(loading, () => faculties[asked.kind as K](question as never));
      return { answer: answer instanceof Promise ? await answer : answer };
    },
  };
}
