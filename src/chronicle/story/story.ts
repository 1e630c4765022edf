// A day's short story. It is sifted by what the journal's changes mean, and words are only ever quoted.

import { countBy, maxBy } from 'es-toolkit';
import { capitalised } from '../../base/wording.ts';
import type { PersonId } from '../../scenario/types.ts';
import { concerns, type Period } from '../period.ts';
import { confessions, firstMeetings, friendships } from './affections.ts';
import { comingsAndGoings, events, longTalks, secondThoughts } from './events.ts';
import { gatherings } from './gatherings.ts';
import { goals } from './goals.ts';
import { news } from './news.ts';
import { dayFrom, type Passage, type Sifter } from './passage.ts';
import { quarrels } from './quarrels.ts';

const SIFTERS: Sifter[] = [
  events,
  comingsAndGoings,
  quarrels,
  confessions,
  goals,
  gatherings,
  news,
  friendships,
  firstMeetings,
  longTalks,
  secondThoughts,
];

export const STORY_LENGTH = 7;
/** Each passage of a kind counts for this share of the one before, so that a crowd's day is not all of one thing. */
const SAMENESS = 0.7;
/** Anything slighter only fills a story that would be shorter than `SHORTEST`. */
const WORTH_TELLING = 18;
const SHORTEST = 3;
const WORTH_A_TITLE = 30;

export interface Story {
  /** Names what mattered most. */
  title: string;
  /** In order of time. */
  passages: Passage[];
  /** How many more were worth telling. */
  untold: number;
}

/** Of one day, as far as it has been played: for the whole town, or for one person. */
export function storyOf(period: Period, person: PersonId | null = null, most = STORY_LENGTH): Story {
  const day = dayFrom(period);
  const left = new Set(
    SIFTERS.flatMap((sift) => sift(day)).filter(({ people }) => people.length === 0 || concerns(person, ...people)),
  );
  const told: Passage[] = [];
  while (told.length < most) {
    const counts = countBy(told, ({ kind }) => kind);
    const worth = ({ kind, weight }: Passage): number => weight * SAMENESS ** (counts[kind] ?? 0);
    // Whoever asks for a longer story wants all that is left.
    const isWanted = (passage: Passage): boolean =>
      told.length < SHORTEST || (most > STORY_LENGTH ? passage.weight : worth(passage)) >= WORTH_TELLING;
    const next = maxBy([...left].filter(isWanted), worth);
    if (!next) break;
    left.delete(next);
    told.push(next);
  }
  const [lead] = told;
  return {
    title:
      lead?.title && lead.weight >= WORTH_A_TITLE
        ? capitalised(lead.title)
        : day.isOver
          ? 'An ordinary day'
          : 'An ordinary day, so far',
    passages: told.sort((a, b) => (a.lines[0]?.tick ?? 0) - (b.lines[0]?.tick ?? 0)),
    untold: [...left].filter(({ weight }) => weight >= WORTH_TELLING).length,
  };
}
