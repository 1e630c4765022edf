import { remove } from 'es-toolkit';
import type { Surroundings } from '../town/surroundings.ts';
import type { Findings } from './findings.ts';
import { jobCalled } from './trades.ts';
import { FEW_DAYS } from './variations.ts';

/** In "Tutors on Saturdays. Works at the bank" the first job named is not the main one. */
export function settleSideJobs({ work }: Findings, { town }: Surroundings): void {
  const side = work.find(({ job }) => job);
  if (!side?.isImplied || !side.days || side.days.length >= FEW_DAYS || side.job?.trade === 'other') return;
  const main = work.find(
    ({ source, days = [], places: [place] = [] }) =>
      source !== side.source &&
      (days.length === 0 || days.length > FEW_DAYS) &&
      place !== undefined &&
      town.map.isPublic(place) &&
      side.job?.kinds[0] !== place.kind &&
      place.building !== side.places?.[0]?.building,
  );
  if (!main) return;
  Object.assign(main, { job: main.job ?? jobCalled('worker', 'other'), isImplied: false });
  remove(work, (clue) => clue === side);
  work.push({ ...side, isImplied: false });
}
