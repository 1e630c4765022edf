// Gathers a run's frames into days, for measures to read.

import { addTo } from '../../../base/text.ts';
import { wordsOfGathering, wordsOfNews } from '../../../reading/survey/things.ts';
import { shareIn, termsOf } from '../../../reading/utterance/wording.ts';
import type { PersonId } from '../../../scenario/types.ts';
import { dateOf } from '../../../sim/clock.ts';
import { isRoutine } from '../../../sim/society/gatherings.ts';
import type { Frame, Invitation, Person, PersonChange, PersonFrame, Talk, TownState } from '../../../sim/types.ts';
import type { Followed } from '../design.ts';

export interface PersonDay {
  /** As the day left them. */
  person: Person;
  ticks: PersonFrame[];
  talks: Talk[];
  changes: PersonChange[];
  /** Names of what is followed: those that they have heard of, and have come to, on this day or before. */
  heard: ReadonlySet<string>;
  attended: ReadonlySet<string>;
}

export interface Day {
  date: string;
  /** At its end. */
  state: TownState;
  people: PersonDay[];
}

function byPerson<Item>(items: readonly Item[], namesOf: (item: Item) => readonly PersonId[]): Map<PersonId, Item[]> {
  const groups = new Map<PersonId, Item[]>();
  for (const item of items) for (const name of namesOf(item)) addTo(groups, name, item);
  return groups;
}

export class Days {
  /** For each name that is followed, the news and gatherings that were taken for it. */
  readonly matched: Record<string, string[]> = {};
  readonly #followed: { name: string; terms: string[][] }[];
  /** The followed names that some words answer to. */
  readonly #names = new Map<string, string[]>();

  constructor(followed: readonly Followed[]) {
    this.#followed = followed.map(({ name, texts }) => ({ name, terms: texts.map(termsOf) }));
  }

  /** Takes a day's frames, with the town after the last as a `Recollection` has restored it. */
  next(frames: readonly Frame[], state: TownState): Day {
    const ticksOf = byPerson(
      frames.flatMap(({ people }) => people),
      ({ name }) => [name],
    );
    const talksOf = byPerson(
      frames.flatMap(({ talks }) => talks),
      ({ people }) => people,
    );
    const changesOf = byPerson(
      frames.flatMap(({ changes }) => changes.filter((change) => 'person' in change)),
      ({ person }) => [person],
    );
    const people = state.people.map((person) => {
      const invitations = person.invitations.filter(({ gathering }) => !isRoutine(gathering));
      const ofGathering = ({ gathering }: Invitation): string[] =>
        this.#namesOf(
          wordsOfGathering(gathering),
          `${gathering.what}${gathering.host ? `, held by ${gathering.host}` : ''}`,
        );
      const ofNews = person.news.flatMap(({ claim }) => this.#namesOf(wordsOfNews(claim), claim.text));
      return {
        person,
        ticks: ticksOf.get(person.name) ?? [],
        talks: talksOf.get(person.name) ?? [],
        changes: changesOf.get(person.name) ?? [],
        heard: new Set([...ofNews, ...invitations.flatMap(ofGathering)]),
        attended: new Set(invitations.filter(({ status }) => status === 'came').flatMap(ofGathering)),
      };
    });
    return { date: dateOf(state.settings.startDate, state.tick), state, people };
  }

  #namesOf(words: string, shown: string): string[] {
    const known = this.#names.get(words);
    if (known) return known;
    const names = this.#followed.flatMap(({ name, terms }) =>
      terms.some((each) => shareIn(each, words) === 1) ? name : [],
    );
    this.#names.set(words, names);
    for (const name of names) this.matched[name] = [...new Set([...(this.matched[name] ?? []), shown])];
    return names;
  }
}
