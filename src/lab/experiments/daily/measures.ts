// A study's measures. To add one, add an entry to `dailyMeasures`: the tables, intervals and report follow from it.

import { mean, sumBy } from 'es-toolkit';
import { EMOTIONS, type Tie } from '../../../scenario/types.ts';
import { TICK_MINUTES } from '../../../sim/clock.ts';
import { rosterIndex } from '../../../sim/roster.ts';
import { isRoutine } from '../../../sim/society/gatherings.ts';
import { isFriend } from '../../../sim/society/ties.ts';
import type { Day, PersonDay } from './day.ts';

interface Described {
  /** As the tables call it. */
  name: string;
  about: string;
  /** A run's figure is the mean of its days, unless this says that it is the last day's. */
  isLevel?: true;
  isShare?: true;
  /** Its figure in a run that did not measure it. */
  otherwise?: number;
}

/** NaN stands for no figure. The town's figure of a person's measure is the mean of its people's. */
export type DailyMeasure = Described &
  ({ ofPerson(person: PersonDay, day: Day): number } | { ofTown(day: Day): number });

const tiesInTown = ({ person }: PersonDay, { state }: Day): Tie[] =>
  Object.entries(person.ties).flatMap(([name, tie]) => (rosterIndex(state.scenario, name) < 0 ? [] : tie));

/** The share of all that could exist, of the links from one person to another. */
const density =
  (linksOf: (person: PersonDay, day: Day) => number) =>
  (day: Day): number =>
    sumBy(day.people, (person) => linksOf(person, day)) / (day.people.length * (day.people.length - 1));

const known = (person: PersonDay, day: Day): number => tiesInTown(person, day).length;
const friends = (person: PersonDay, day: Day): number => tiesInTown(person, day).filter(isFriend).length;
const partners = ({ talks, person }: PersonDay): number =>
  new Set(talks.flatMap(({ people }) => people).filter((name) => name !== person.name)).size;

const ofNeed = (need: string): DailyMeasure[] => [
  {
    name: `hours_${need}`,
    about: `Hours of activities that meet ${need}`,
    ofPerson: ({ person, ticks }) =>
      need in person.needs
        ? (ticks.filter(({ step }) => step.meets.includes(need)).length * TICK_MINUTES) / 60
        : Number.NaN,
  },
  {
    name: `level_${need}`,
    about: `The mean of ${need} over the day, from 0 to 10`,
    ofPerson: ({ ticks }) => mean(ticks.flatMap(({ needs }) => needs[need] ?? [])),
  },
];

const ofFollowed = (name: string): DailyMeasure[] => [
  {
    name: `reach_${name}`,
    about: `The share of people who have heard of "${name}"`,
    isLevel: true,
    isShare: true,
    otherwise: 0,
    ofPerson: ({ heard }) => Number(heard.has(name)),
  },
  {
    name: `attended_${name}`,
    about: `The share of people who have come to "${name}"`,
    isLevel: true,
    isShare: true,
    otherwise: 0,
    ofPerson: ({ attended }) => Number(attended.has(name)),
  },
];

export function dailyMeasures(needs: readonly string[], followed: readonly string[]): DailyMeasure[] {
  return [
    ...followed.flatMap(ofFollowed),
    {
      name: 'density',
      about: 'The share of pairs in which one knows the other',
      isLevel: true,
      isShare: true,
      ofTown: density(known),
    },
    {
      name: 'friend_density',
      about: 'The share of pairs that are friends',
      isLevel: true,
      isShare: true,
      ofTown: density(friends),
    },
    {
      name: 'talk_density',
      about: 'The share of pairs that talked in a day',
      isShare: true,
      ofTown: density(partners),
    },
    { name: 'known', about: 'People in town whom they know', isLevel: true, ofPerson: known },
    { name: 'friends', about: 'People in town who are their friend or partner', isLevel: true, ofPerson: friends },
    {
      name: 'closeness',
      about: 'The sum of their closeness to people in town',
      isLevel: true,
      ofPerson: (person, day) => sumBy(tiesInTown(person, day), ({ closeness }) => closeness),
    },
    {
      name: 'grudges',
      about: 'People in town with whom a hurt or a feud stands',
      isLevel: true,
      ofPerson: (person, day) => tiesInTown(person, day).filter(({ grudge }) => grudge).length,
    },
    { name: 'talks', about: 'Talks that they were in, in a day', ofPerson: ({ talks }) => talks.length },
    { name: 'talk_partners', about: 'Different people with whom they talked in a day', ofPerson: partners },
    {
      name: 'lines',
      about: 'Lines that they spoke in a day',
      ofPerson: ({ talks, person }) =>
        talks.flatMap(({ turns }) => turns).filter(({ speaker }) => speaker === person.name).length,
    },
    {
      name: 'news_heard',
      about: 'Pieces of news that others told them in a day',
      ofPerson: ({ changes }) =>
        changes.filter((change) => change.kind === 'heard' && change.held.teller !== null).length,
    },
    {
      name: 'attendance',
      about: "Gatherings and promised meetings that they came to in a day, but for their routine's",
      ofPerson: ({ person }, { date }) =>
        person.invitations.filter(
          ({ status, gathering }) => status === 'came' && gathering.date === date && !isRoutine(gathering),
        ).length,
    },
    {
      name: 'goals_won',
      about: 'Goals that they won in a day',
      ofPerson: ({ changes }) =>
        changes.filter((change) => change.kind === 'goal' && change.goal.outcome === 'won').length,
    },
    {
      name: 'plan_changes',
      about: 'Changes of plan in a day',
      ofPerson: ({ changes }) => changes.filter(({ kind }) => kind === 'patch').length,
    },
    ...needs.flatMap(ofNeed),
    ...EMOTIONS.map(
      (feeling): DailyMeasure => ({
        name: `hours_feeling_${feeling}`,
        about: `Hours of a day in which they felt ${feeling}`,
        ofPerson: ({ ticks }) => (ticks.filter(({ emotion }) => emotion === feeling).length * TICK_MINUTES) / 60,
      }),
    ),
  ];
}
