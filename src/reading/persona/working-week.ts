// A job's usual days and hours, and the shifts beside them: other hours, days at home, or a second job.
import { partition, uniq } from 'es-toolkit';
import type { Language } from '../language.ts';
import type { Habit, Work } from '../life.ts';
import type { Place } from '../terms.ts';
import { allBut, inWeekOrder } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Findings, Job, WorkClue } from './findings.ts';
import { spellsOf } from './variations.ts';
import { cluesAbout, type Waking, workOf } from './work.ts';
import { doubtWorkplace, workplaceOf } from './workplace.ts';

const SHIFT_CALLED = {
  en: { study: 'attend classes', home: 'work from home', away: 'work a shift' },
  zh: { study: '上课', home: '在家工作', away: '上班' },
};

const daysOf = (shifts: readonly Habit[]): Habit['days'] => shifts.flatMap(({ days }) => days);

/** It also sets the workplace of `around`. */
export function workingWeekOf(
  job: Job,
  clues: readonly WorkClue[],
  waking: Waking,
  { around, findings, language }: { around: Surroundings; findings: Findings; language: Language },
): { work: Work; shifts: Habit[] } {
  const own = cluesAbout(job, clues);
  const workplace = workplaceOf(job, own, around);
  around.workplace = workplace;
  doubtWorkplace(job, own, around, findings);
  const { work, more } = workOf(job, clues, workplace, waking);
  const shiftAt = (place: Place, isStudy: boolean, spell: Pick<Work, 'days' | 'from' | 'to' | 'sources'>): Habit => ({
    doing: around.doing(SHIFT_CALLED[language][isStudy ? 'study' : around.isHome(place) ? 'home' : 'away']),
    place: place.id,
    with: [],
    isWork: true,
    ...spell,
  });
  const others = more.map(({ clue, ...hours }) => {
    const isOtherJob = clue.job !== undefined && !clue.isImplied && clue.job.trade !== job.trade;
    const place = clue.places || isOtherJob ? workplaceOf(clue.job ?? job, [clue], around) : workplace;
    const isStudy = (clue.job ?? (place === workplace ? job : undefined))?.trade === 'student';
    return shiftAt(place, isStudy, { ...hours, sources: [clue.source] });
  });

  // A field that gives the days has the last word on all of them.
  const isOverruled = clues.some(({ source, days }) => source.field === 'work' && days);
  const variations = findings.variations.filter(({ source }) => !isOverruled || source.field === 'work');
  const spells = spellsOf(variations, work).map(({ isAtHome, sources, ...hours }) => {
    const place = isAtHome
      ? workplaceOf(job, [{ source: { field: 'default' }, places: [around.house] }], around)
      : workplace;
    return shiftAt(place, job.trade === 'student', { ...hours, sources: uniq(sources) });
  });
  const [alike, varied] = partition(
    spells,
    ({ place, from, to }) => place === work.place && from === work.from && to === work.to,
  );
  const usual = inWeekOrder([...allBut(daysOf(varied), work.days), ...daysOf(alike)]);
  work.sources = uniq([...work.sources, ...alike.flatMap(({ sources }) => sources)]);
  const [first, ...rest] = varied;
  // Where every day differs, the first of them is the usual one.
  return usual.length === 0 && first?.place
    ? {
        work: { ...work, place: first.place, days: first.days, from: first.from ?? work.from, to: first.to ?? work.to },
        shifts: [...others, ...rest],
      }
    : { work: { ...work, days: usual }, shifts: [...others, ...varied] };
}
