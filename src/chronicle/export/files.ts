import { type Cell, csvLines } from '../../base/csv.ts';
import { graphWriter } from './graph.ts';
import { diaryWriter, storyWriter } from './markdown.ts';
import type { Table } from './table.ts';
import { TABLES } from './tables.ts';
import type { Opener } from './writer.ts';

export interface ExportFile {
  name: string;
  label: string;
  /** What it always begins with. */
  head?: string;
  /** What shows that a file with no `head` is one of these. */
  mark?: RegExp;
  open: Opener<string>;
}

function* linesOf(parts: Iterable<Cell[][]> = []): Generator<string> {
  for (const rows of parts) if (rows.length > 0) yield csvLines(rows);
}

function csvFile(name: string, { label, columns, open }: Table): ExportFile {
  return {
    name: `${name}.csv`,
    label,
    head: csvLines([columns]),
    open(person) {
      const writer = open(person);
      return { day: (day) => linesOf(writer.day(day)), end: (last) => linesOf(writer.end?.(last)) };
    },
  };
}

const OURS = /^.*\n.*\n.*Simulated in Humanoid Town/;

/** All that a run exports, from the page and the command line alike. */
export const EXPORT_FILES: ExportFile[] = [
  { name: 'story.md', label: 'The story', mark: OURS, open: diaryWriter },
  { name: 'highlights.md', label: 'Highlights', mark: OURS, open: storyWriter },
  { name: 'relationships.graphml', label: 'Ties', mark: OURS, open: graphWriter },
  ...Object.entries(TABLES).map(([name, table]) => csvFile(name, table)),
];
