// A day's steps are most of a journal, and each is much like the one before. So each is written as what differs.
import { isEqual } from 'es-toolkit';
import { isRecord } from '../base/text.ts';

type Row = Record<string, unknown>;

/** Nearly all that differ are texts and lists of texts, which need no deep comparison. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((item, index) => isSame(item, b[index]))
    : isEqual(a, b);
}

/** Null takes a field away. */
function packed(rows: readonly Row[]): Row[] {
  return rows.map((row, index) => {
    const before = rows[index - 1] ?? {};
    const difference: Row = {};
    for (const field in row) {
      if (row[field] !== undefined && !isSame(row[field], before[field])) difference[field] = row[field];
    }
    for (const field in before) if (before[field] !== undefined && row[field] === undefined) difference[field] = null;
    return difference;
  });
}

function unpacked(rows: readonly Row[]): Row[] {
  let row: Row = {};
  return rows.map((difference) => {
    const fields = Object.entries(difference);
    if (fields.length === 0) return row;
    row = { ...row, ...difference };
    for (const [field, value] of fields) if (value === null) delete row[field];
    return row;
  });
}

/** Only the people of a snapshot begin with days. */
function withDays(start: unknown, list: (rows: unknown) => unknown): unknown {
  if (!isRecord(start) || start.tick === -1 || !Array.isArray(start.people)) return start;
  const people = start.people.map((person: unknown) => {
    if (!isRecord(person)) return person;
    const { plan, steps, planned, yesterday } = person;
    return { ...person, plan: list(plan), steps: list(steps), planned: list(planned), yesterday: list(yesterday) };
  });
  return { ...start, people };
}

/** It takes whatever a line holds, since a line is unpacked before it is checked. */
function withLists(line: unknown, list: (rows: unknown) => unknown): unknown {
  if (isRecord(line) && line.type === 'header') return { ...line, start: withDays(line.start, list) };
  if (!isRecord(line) || line.type !== 'frame' || !Array.isArray(line.changes)) return line;
  const changes = line.changes.map((change: unknown) => {
    if (!isRecord(change)) return change;
    if (change.kind === 'plan') return { ...change, plan: list(change.plan), steps: list(change.steps) };
    if (change.kind === 'detailed') return { ...change, steps: list(change.steps) };
    const { kind, patch } = change;
    return kind === 'patch' && isRecord(patch) ? { ...change, patch: { ...patch, steps: list(patch.steps) } } : change;
  });
  return { ...line, changes };
}

export const pack = (record: object): object =>
  withLists(record, (rows) => ({ differences: packed(rows as Row[]) })) as object;

/** A plain list is read as it stands. */
export const unpack = (line: unknown): unknown =>
  withLists(line, (list) => {
    const rows = isRecord(list) ? list.differences : undefined;
    return Array.isArray(rows) && rows.every(isRecord) ? unpacked(rows) : list;
  });
