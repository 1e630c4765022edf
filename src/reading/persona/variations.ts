// Days on which a job is done at another place or at other hours: "from home on Fridays", "finishes at one on Saturdays".
import { remove } from 'es-toolkit';
import type { Source, Work } from '../life.ts';
import type { Weekday } from '../terms.ts';
import { HOUR, nearest, nextAfter } from '../time/clock.ts';
import { allBut, EVERY_DAY, WORKING_WEEK } from '../time/days.ts';
import type { Surroundings } from '../town/surroundings.ts';
import type { Findings, Variation, WorkClue } from './findings.ts';

/** More days than these are someone's usual week, and no exception to it. */
export const FEW_DAYS = 3;
const END_OF_MORNING = 13 * HOUR;

/** The days of a week that is parted between home and a workplace may be given for either of the two. */
function settleHomeDays(findings: Findings, { house }: Surroundings): void {
  const { work, variations } = findings;
  const isAtHome = ({ places }: WorkClue): boolean => places?.[0] === house;
  const remote = work.filter((clue) => clue.isHybrid || isAtHome(clue));
  const dated = remote.filter((clue) => isAtHome(clue) && clue.days);
  const isHybrid = remote.some((clue) => clue.isHybrid);
  const away = work.filter((clue) => !isAtHome(clue));
  const onSite = away.filter(({ days, isOnSite }) => days && days.length < 5 && (isOnSite || isHybrid));
  const hasWorkplace = isHybrid || onSite.length > 0 || away.some(({ places, isElsewhere }) => places ?? isElsewhere);
  const [first] = remote;
  if (!first) return;

  // A second job may be done at home too, but it has a name of its own.
  const exceptions = dated.filter(
    (clue) =>
      (!clue.job || clue.isImplied || clue.employer) &&
      (hasWorkplace || (clue.days !== undefined && clue.days.length < FEW_DAYS && (away.length > 0 || clue.employer))),
  );
  if (exceptions.length > 0)
    variations.push(
      ...exceptions.map(({ source, days = [], from, to }) => ({ source, days, from, to, isAtHome: true })),
    );
  else if (onSite.length > 0 && dated.length === 0) {
    const week = work.find(({ days = [] }) => days.length >= 5)?.days ?? WORKING_WEEK;
    const taken = [...onSite.flatMap(({ days = [] }) => days), ...work.flatMap(({ daysOff = [] }) => daysOff)];
    variations.push({ source: first.source, days: allBut(taken, week), isAtHome: true });
  } else {
    if (hasWorkplace && dated.length === 0 && remote.some(({ isHybrid, from, part }) => isHybrid || !(from ?? part)))
      findings.doubt(first.source, 'It is not said which days are worked at home, so all days are alike.');
    return;
  }
  for (const clue of remote.filter(isAtHome)) {
    const keepsHours = !away.some(({ from, to }) => from ?? to);
    Object.assign(
      clue,
      { places: clue.employer, days: undefined },
      !keepsHours && clue.days && { from: undefined, to: undefined },
    );
  }
}

/** Moves what holds only on some days out of the clues to the usual working day. */
export function settleVariations(findings: Findings, around: Surroundings): void {
  settleHomeDays(findings, around);
  const { work } = findings;
  const differs = (clue: WorkClue): boolean => {
    const { days, from, to, part, job, isBound, isExtra, places } = clue;
    const others = work.filter((other) => other !== clue && !other.none && !other.daysOff);
    const isElsewhere =
      places && others.some((other) => other.places && other.places[0]?.building !== places[0]?.building);
    if (!days || days.length > FEW_DAYS || job || isElsewhere || (from && to) || others.length === 0) return false;
    // Nobody is given a day off from a job that is only on Saturdays.
    const isOffOtherDay = work.some(({ daysOff }) =>
      daysOff?.some((day) => WORKING_WEEK.includes(day) && !days.includes(day)),
    );
    if (
      !from &&
      !to &&
      days.length < FEW_DAYS &&
      (isExtra || (isOffOtherDay && !days.some((day) => WORKING_WEEK.includes(day))))
    )
      return true;
    if (to) return others.some((other) => other.to) || (isBound === true && !others.some((other) => other.from));
    return others.some(
      (other) => other.from && (from || (other.to && other.days && /^(?:morning|afternoon)$/.test(part ?? ''))),
    );
  };
  const moved = work.filter(differs);
  remove(work, (clue) => moved.includes(clue));
  findings.variations.push(...moved.map(({ source, days = [], from, to, part }) => ({ source, days, from, to, part })));
}

export interface Spell {
  days: Weekday[];
  from: number;
  to: number;
  isAtHome: boolean;
  sources: Source[];
}

function varied(usual: Spell, { source, from, to, part, isAtHome = false }: Variation): Spell {
  const starts = from ? nearest(from, usual.from) : part === 'afternoon' && !to ? END_OF_MORNING : usual.from;
  const ends = to ? nextAfter(to, starts) : part === 'morning' && !from ? END_OF_MORNING : usual.to;
  const sources = [...usual.sources, source];
  return { ...usual, from: starts, to: Math.max(ends, starts + HOUR), isAtHome: isAtHome || usual.isAtHome, sources };
}

/** The working days that differ from the usual one. Those that are alike are one spell. */
export function spellsOf(variations: readonly Variation[], { from, to }: Work): Spell[] {
  const spells: Spell[] = [];
  for (const day of EVERY_DAY) {
    const spell = variations
      .filter(({ days }) => days.includes(day))
      .reduce(varied, { days: [day], from, to, isAtHome: false, sources: [] });
    if (spell.sources.length === 0) continue;
    const same = spells.find(
      (each) => each.from === spell.from && each.to === spell.to && each.isAtHome === spell.isAtHome,
    );
    if (same) same.days.push(day);
    else spells.push(spell);
  }
  return spells;
}
