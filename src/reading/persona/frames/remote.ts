// Work that is done at home, on all days or on some.
import { isOfOtherDays, marksOf } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import type { WorkClue } from '../findings.ts';
import { placesOf, type Reading } from './reading.ts';

const HYBRID =
  /(?<!\ban? )\bhybrid\b|\bhybrid (?:work|role|job)|\bdays? (?:(?:at|from) home|wfh|remote)|\bdays? in the @place , \S+ at home/;
const FROM_HOME = /\b(?:from home|wfh|remote(?:ly)?|home-based)\b/;
const HOME_DAYS =
  /\b(?:from home|at home|wfh|remote(?:ly)?) (?:\( )?@days|@days (?:from home|at home|wfh|remote(?:ly)?)\b/;
const ON_SITE =
  /\bin(?:to| to)? (?:the )?office\b|\bon[ -](?:site|campus)\b|\bin person\b|\b(?:go(?:es)?|comes?) in\b/i;

/** It only says where the job just named is done: "hybrid", "in the office on Tuesdays", "at home the rest of the week". */
export function onlyPlacesWork(statement: Statement, { focus }: Reading): boolean {
  const { shape, words, thing, marks } = statement;
  if (thing || !/^(?:be|do|go|come)\b/.test(shape)) return false;
  const isOtherwise = marks.some(isOfOtherDays) && /^be (?:@part )?at home(?: @part)?$/.test(shape);
  if (focus?.kind === 'work') return HYBRID.test(shape) || FROM_HOME.test(shape) || ON_SITE.test(words) || isOtherwise;
  // With no job in mind, "a wolf hybrid" is a creature.
  return HYBRID.test(shape) && !/^\w+ (?:\S+ )+hybrid$/.test(shape);
}

/** Where they work, and how the week is parted between there and home. */
export function placingOf(
  statement: Statement,
  reading: Reading,
): Pick<WorkClue, 'places' | 'employer' | 'isHybrid' | 'isOnSite'> {
  const { shape, words, marks } = statement;
  const { house, town } = reading.around;
  const places = /\b(?:returns?|go(?:es)?|back|come|head) home\b/.test(shape) ? [] : placesOf(statement, reading);
  const isAtHome =
    places[0] === house || HOME_DAYS.test(shape) || (places.length === 0 ? FROM_HOME : /\bfully remote/).test(shape);
  const employer = (
    places[0] === house ? marksOf(marks, 'place').flatMap(({ placing }) => placing.named) : places
  ).filter((place) => place !== house && town.map.isPublic(place));
  return {
    ...(isAtHome ? { places: [house], ...(employer.length > 0 && { employer }) } : places.length > 0 && { places }),
    isHybrid: HYBRID.test(shape) || (!isAtHome && (FROM_HOME.test(shape) || /\bat home @part/.test(shape))),
    isOnSite: ON_SITE.test(words),
  };
}
