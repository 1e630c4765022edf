import type { Cell } from '../../base/csv.ts';
import { clockText, dateOf } from '../../sim/clock.ts';
import { blocksOf, timeUseOf } from '../blocks.ts';
import { bondsOf } from '../closeness.ts';
import { changesOf, concerns } from '../period.ts';
import { talksOf } from '../talks.ts';
import { SOCIETY_TABLES } from './society-tables.ts';
import { list, path, type Table, WHEN, when } from './table.ts';

const needs: Table = {
  label: 'Needs',
  columns: [...WHEN, 'person', 'need', 'value'],
  open: (person) => ({
    *day(day) {
      for (const { tick, people } of day.frames) {
        const at = when(day, tick);
        yield people
          .filter(({ name }) => concerns(person, name))
          .flatMap(({ name, needs }) => Object.entries(needs).map((need) => [...at, name, ...need]));
      }
    },
  }),
};

const activities: Table = {
  label: 'Activities and emotions',
  columns: [...WHEN, 'person', 'activity', 'place', 'emotion', 'asleep'],
  open: (person) => ({
    *day(day) {
      for (const { tick, people } of day.frames) {
        const at = when(day, tick);
        yield people
          .filter(({ name }) => concerns(person, name))
          .map(({ name, step, emotion }) => [...at, name, step.activity, path(step.place), emotion, step.asleep]);
      }
    },
  }),
};

const timeUse: Table = {
  label: 'Time use',
  columns: ['date', 'person', 'kind', 'hours'],
  open: (person) => ({
    *day({ frames, firstTick, cast, startDate }) {
      const date = dateOf(startDate, firstTick);
      for (const { name } of cast.filter(({ name }) => concerns(person, name))) {
        const blocks = blocksOf(frames, name);
        if (blocks.length > 0) yield timeUseOf(blocks).map(({ kind, hours }) => [date, name, kind, hours]);
      }
    },
  }),
};

const planChanges: Table = {
  label: 'Changes of plan',
  columns: [...WHEN, 'person', 'by', 'activity', 'instead_of', 'reason', 'starts'],
  open: (person) => ({
    *day(day) {
      yield changesOf(day.frames, 'patch')
        .filter((change) => concerns(person, change.person))
        .map(({ tick, person: name, patch: { by, steps, insteadOf, reason, at } }) => [
          ...when(day, tick),
          ...[name, by, steps[0]?.activity, insteadOf, reason, clockText(at)],
        ]);
    },
  }),
};

const talks: Table = {
  label: 'Talks',
  columns: [
    ...WHEN,
    'talk',
    'place',
    'turn',
    'speaker',
    'listener',
    'text',
    'speaker_enjoyed',
    'people',
    'act',
    'news_id',
    'gathering_id',
  ],
  open(person) {
    let count = 0;
    return {
      *day(day) {
        for (const { tick, room, people, turns, enjoyed } of talksOf(day.frames, person)) {
          const talk = [...when(day, tick), ++count, path(room)];
          yield turns.map(({ speaker, to, text, act }, turn) => {
            const side = people.indexOf(speaker);
            const said = [turn + 1, speaker, to ?? list(people.toSpliced(side, 1)), text, enjoyed[side]];
            return [...talk, ...said, list(people), act?.kind, act?.claim, act?.gathering];
          });
        }
      },
    };
  },
};

const closeness: Table = {
  label: 'Closeness',
  columns: [...WHEN, 'person', 'other', 'closeness', 'is_start'],
  open(person) {
    const begun = new Set<string>();
    let firstTick: number | undefined;
    return {
      *day(day) {
        firstTick ??= day.firstTick;
        for (const bond of bondsOf(day).filter((each) => concerns(person, each.person, each.other))) {
          const row = (tick: number, value: number, isStart: boolean): Cell[] => [
            ...when(day, tick),
            ...[bond.person, bond.other, value, isStart],
          ];
          const key = `${bond.person}\n${bond.other}`;
          const start = begun.has(key) ? [] : [row(firstTick, bond.start, true)];
          begun.add(key);
          yield [...start, ...bond.changes.map(({ tick, value }) => row(tick, value, false))];
        }
      },
    };
  },
};

/** By the name of their file. */
export const TABLES = {
  needs,
  activities,
  'time-use': timeUse,
  'plan-changes': planChanges,
  talks,
  closeness,
  ...SOCIETY_TABLES,
} satisfies Record<string, Table>;
