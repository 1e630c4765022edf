import { perObject } from '../base/memo.ts';
import { topicOf } from '../reading/activity.ts';
import { TOPICS } from '../reading/lexicon/topics.ts';
import type { Report, Role } from '../reading/meanings.ts';
import { reportIn, reportsIn } from '../reading/news/events.ts';
import { whisperIn } from '../reading/news/whispers.ts';
import { SECRET } from '../reading/persona/frames/aims.ts';
import { attending } from '../reading/persona/habits.ts';
import { wantedIn } from '../reading/persona/wanted.ts';
import { wishOf } from '../reading/persona/wishes.ts';
import { Surroundings } from '../reading/town/surroundings.ts';
import type { Persona, PersonId, Scenario } from '../scenario/types.ts';
import { townOf } from '../scenario/understand.ts';
import { minuteOf, todayIn } from '../sim/clock.ts';
import type { Command } from '../sim/commands.ts';
import type { Answers, Question, QuestionKind } from '../sim/mind.ts';
import { findPerson, personaOf } from '../sim/roster.ts';
import type { PlanEntry, TownState } from '../sim/types.ts';

export { understand } from '../scenario/understand.ts';

const surroundingsIn = perObject((scenario: Scenario) =>
  perObject((persona: Persona) => {
    const around = new Surroundings(townOf(scenario), persona);
    around.workplace = around.town.map.find(persona.life?.work?.place ?? '');
    return around;
  }),
);

/** The town as this person's words mean it. */
export const surroundingsOf = ({ scenario }: TownState, name: PersonId): Surroundings =>
  surroundingsIn(scenario)(personaOf(scenario, name));

/** What one person knows is hearsay to others: it has no witnesses, and is not known to be of today. */
export function hearsayOf(text: string, name: PersonId, town: TownState): Report {
  const { local, ...report } = reportIn(text, townOf(town.scenario), todayIn(town), surroundingsOf(town, name));
  const isOfToday = report.closes || report.keepsIn || report.gathers;
  return {
    ...(isOfToday && { date: todayIn(town) }),
    ...report,
    kind: report.kind === 'other' ? 'rumour' : report.kind,
  };
}

export function withCommandRead(command: Command, town: TownState): Command {
  const [today, minute] = [todayIn(town), minuteOf(town.tick + 1)];
  if (command.kind === 'announce') {
    // An announcement is made to all, wherever it happens.
    return {
      ...command,
      read: reportsIn(command.text, townOf(town.scenario), today).map(({ local, ...report }) => report),
    };
  }
  if (command.kind === 'scenario') return command;
  const around = surroundingsOf(town, command.person);
  const speaker = { name: command.person, pronoun: personaOf(town.scenario, command.person).life?.pronoun ?? null };
  switch (command.kind) {
    case 'whisper':
      return {
        ...command,
        read: whisperIn(command.text, {
          around,
          ...speaker,
          ties: findPerson(town, command.person)?.ties ?? {},
          today,
          minute,
        }),
      };
    case 'rumour':
      return { ...command, read: hearsayOf(command.text, command.person, town) };
    case 'goal':
      return { ...command, read: wishOf(wantedIn(command.wants, command.person), 'hope', around, speaker) };
    case 'gathering':
      return { ...command, read: attending(command.what, around) };
    default:
      return command;
  }
}

type Activity = Omit<PlanEntry, 'at'>;

function roleOf({ asleep, place, activity }: Activity, { life }: Persona): Role {
  const topic = topicOf(activity);
  const { kind } = TOPICS[topic];
  if (asleep) return 'sleep';
  if (topic === 'wake' || topic === 'meal') return topic;
  if (kind === 'sleep') return 'bedtime';
  const isAtWork = life?.work?.place.split(' › ')[0] === place.split(' › ')[0];
  return isAtWork && (kind === 'duty' || topic === 'other') && !['cook', 'chores'].includes(topic) ? 'work' : 'free';
}

export function withAnswerRead(
  question: Question,
  answer: Answers[QuestionKind],
  town: TownState,
): Answers[QuestionKind] {
  if (!('view' in question)) return answer;
  const { persona } = question.view;
  const typed = <Each extends Activity>(each: Each): Each =>
    each.topic && each.role
      ? each
      : {
          ...each,
          topic: each.topic ?? (each.asleep ? 'sleep' : topicOf(each.activity)),
          role: each.role ?? roleOf(each, persona),
        };
  if ('entries' in answer) return { ...answer, entries: answer.entries.map(typed) };
  if ('steps' in answer) return { ...answer, steps: answer.steps.map(typed) };
  const patch =
    'patch' in answer && answer.patch ? { patch: { ...answer.patch, steps: answer.patch.steps.map(typed) } } : {};
  if (!('enjoyed' in answer) || answer.reports || answer.news.length === 0) return { ...answer, ...patch };
  const reports = answer.news.map((text) => ({
    ...hearsayOf(text, persona.name, town),
    ...(SECRET.test(text) && { secret: true }),
  }));
  return { ...answer, ...patch, reports };
}
