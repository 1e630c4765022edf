import { mapValues } from 'es-toolkit';
import { addDays, dayOf, TICKS_PER_DAY } from '../sim/clock.ts';
import { Position } from './position.ts';
import { headerFor, type JournalRecord } from './records.ts';

/** The fields, at any depth of a record, that hold a tick, and those that hold one for each person. */
const TICK_FIELDS = new Set([
  'tick',
  'due',
  'stirredAt',
  'reconsideredAt',
  'talkedAt',
  'lapses',
  'since',
  'endedAt',
  'wordsBefore',
]);
const TICKS_BY_NAME = new Set(['metAt', 'talkedWith']);

/** It copies only what holds a tick, since a crowd's header is large. A scenario holds none, whatever its author's fields are called. */
function shifted<Value>(value: Value, by: number, field = ''): Value {
  if (typeof value === 'number' && TICK_FIELDS.has(field)) return (value - by) as Value;
  if (typeof value !== 'object' || value === null || field === 'scenario') return value;
  if (TICKS_BY_NAME.has(field)) return mapValues(value, (tick) => Number(tick) - by) as Value;
  let copy = value;
  for (const key in value) {
    const inner = shifted(value[key], by, key);
    if (inner === value[key]) continue;
    if (copy === value) copy = (Array.isArray(value) ? [...value] : { ...value }) as typeof value;
    copy[key] = inner;
  }
  return copy;
}

/**
 * Some days of a run, counted from 0, as a journal of their own, for viewing. It begins from the town as it stood
 * then. Nothing earlier is held, and nothing later is read. It is empty if the run has no such day.
 */
export async function* excerptOf(
  records: Iterable<JournalRecord> | AsyncIterable<JournalRecord>,
  firstDay: number,
  lastDay: number,
): AsyncGenerator<JournalRecord> {
  const [from, until] = [firstDay * TICKS_PER_DAY, (lastDay + 1) * TICKS_PER_DAY];
  let position: Position | undefined;
  let hasBegun = false;
  for await (const record of records) {
    position ??= Position.at(record);
    if (!hasBegun && record.type === 'frame' && record.tick >= from) {
      if (dayOf(record.tick) > lastDay) return;
      hasBegun = true;
      const { state, mind, ruling } = position;
      const settings = {
        ...state.settings,
        startDate: addDays(state.settings.startDate, firstDay),
        days: lastDay - firstDay + 1,
      };
      const waiting = position.snapshot().filter(({ type }) => type === 'answer' || type === 'command');
      const header = headerFor({ ...state, settings }, { kind: 'custom', name: `${mind.name} (excerpt)` }, ruling);
      for (const each of [header, ...waiting]) yield shifted(each, from);
    }
    if (!hasBegun) position.add(record);
    else if ('tick' in record && record.type !== 'mind' && record.tick < until) yield shifted(record, from);
    if (record.type === 'frame' && record.tick === until - 1) return;
  }
}
