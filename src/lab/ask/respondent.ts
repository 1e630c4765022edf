// What a question is read against.

import { uniqBy } from 'es-toolkit';
import { perObject } from '../../base/memo.ts';
import type { Respondent } from '../../reading/survey/society.ts';
import { isOneWay, type Thing, wordsOfGathering, wordsOfNews } from '../../reading/survey/things.ts';
import { hearerOf } from '../../runs/hearing.ts';
import type { PersonId } from '../../scenario/types.ts';
import { personOf } from '../../sim/roster.ts';
import { isRoutine } from '../../sim/society/gatherings.ts';
import type { Person, TownState } from '../../sim/types.ts';

/** A gathering comes before the news that announces it, which may have the same id. */
const thingsOf = perObject(({ name, news, invitations, goals, memories }: Person): Thing[] => [
  ...invitations.flatMap(({ gathering }) =>
    isRoutine(gathering)
      ? []
      : {
          id: gathering.id,
          words: wordsOfGathering(gathering),
          date: gathering.date,
          isGathering: true,
          isPlaced: true,
        },
  ),
  ...news.map(({ claim }) => ({
    id: claim.id,
    words: wordsOfNews(claim),
    date: claim.until ? undefined : claim.date,
    isPlaced: claim.place !== undefined,
    isOneWay: isOneWay(claim),
    isWish: claim.kind === 'goal',
    isGathering: false,
  })),
  ...goals.map(({ id, wants }) => ({ id, words: `${name} ${wants}`, isWish: true, isGathering: false })),
  // In a journal of the first release, news is only a memory, known by its words.
  ...memories.flatMap(({ kind, text, about }) =>
    (kind === 'news' || kind === 'event') && !about ? { id: text, words: text, isGathering: false } : [],
  ),
]);

const thingsIn = perObject(({ people }: TownState): Thing[] =>
  uniqBy(people.flatMap(thingsOf), ({ id, isGathering }) => `${isGathering} ${id}`),
);

export function respondentOf(town: TownState, name: PersonId): Respondent | undefined {
  const hearer = hearerOf(town, name);
  const known = new Set(thingsOf(personOf(town, name)).map(({ id }) => id));
  return hearer && { ...hearer, things: thingsIn(town), knows: (id) => known.has(id) };
}
