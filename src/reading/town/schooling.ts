// Which ages a school is for, as far as its name says.
import type { Place } from '../terms.ts';

const STAGES = {
  primary: /\b(?:primary|elementary|infants?|junior school|grade school|kindergarten|preschool|nursery)\b|小学|幼儿园/i,
  secondary: /\b(?:secondary|(?:high|middle|grammar) school|high$|comprehensive|sixth.form)\b|中学|[初高]中/i,
  higher: /\b(?:college|uni|universit\w+|polytechnic|institute|campus)\b|大学|学院/i,
};
export type Stage = keyof typeof STAGES;

const SECONDARY_AGE = 11;
export const COLLEGE_AGE = 19;

export const stageIn = (words: string): Stage | undefined =>
  (Object.keys(STAGES) as Stage[]).find((stage) => STAGES[stage].test(words));

export const stageOf = ({ kind, building }: Place): Stage | undefined =>
  kind === 'school' ? stageIn(building ?? '') : undefined;

export const stageAt = (age: number): Stage =>
  age < SECONDARY_AGE ? 'primary' : age < COLLEGE_AGE ? 'secondary' : 'higher';
