// Verbs and phrases that say that two people are together, have parted, or are close.
import type { VerbGroup } from './verb-group.ts';

export const COUPLES: Record<string, string> = {
  married: 'spouse',
  wed: 'spouse',
  engaged: 'partner',
  date: 'partner',
  dated: 'partner',
  dating: 'partner',
  divorced: 'ex',
  separated: 'ex',
  together: 'partner',
};

/** What a whole clause says that two are. They are its subjects, or its subject and the name that the words end on. */
export const TOLD: [RegExp, (group: VerbGroup) => string | undefined][] = [
  [/^(?:break|split) up(?: with @person|(?! (?:the|an?|his|her|their|with|into)\b))/, () => 'ex'],
  [/^be (?:\w+ly |now )?(?:a couple|an item)\b(?! of)/, ({ tense }) => (tense === 'present' ? 'partner' : 'ex')],
  [
    // Anyone may go out with a friend for an evening.
    /^go out(?: with @person)?(?= for (?:\S+ ){0,2}(?:months?|years?)\b| since |$)/,
    ({ tense, aspect }) =>
      tense === 'used-to' ? 'ex' : aspect === 'progressive' && tense === 'present' ? 'partner' : undefined,
  ],
  [
    /^be (?:really|very|super|so|pretty|quite) close(?: (?:to|with) @person|$)|^be inseparable$/,
    ({ tense }) => (tense === 'present' ? 'close friend' : undefined),
  ],
];
