import { attempt } from 'es-toolkit';
import { journalLines } from '../../runs/journal.ts';
import { readRun } from '../storage/saved-runs.ts';
import { notify, useTown } from '../store/index.ts';
import { download, fileStem } from '../ui/download.ts';
import { messageOf } from '../ui/format.ts';

/** What an export adds to its header, so that an import has the run's name and can tell if its end is missing. */
export interface Exported {
  name: string;
  lastTick: number;
}

/** The header is not parsed, since even a damaged run must be exported. */
export function withLabel([first = '', ...rest]: readonly string[], { name, lastTick }: Exported): string[] {
  const label = `,"exported":${JSON.stringify({ name, lastTick })}}`;
  return [first.replace(/^([^\n]*)\}(?=\n)/, (_, header) => header + label), ...rest];
}

const offer = (label: Exported, lines: string[]): void =>
  download(`${fileStem(label.name)}.jsonl`, withLabel(lines, label), 'application/jsonl');

/** From its history, so it works even when storage cannot be written to. */
export function exportOpenRun(): void {
  const { run, history } = useTown.getState();
  if (!run || !history) return;
  const [error, lines] = attempt(() => journalLines(history.recordsFrom()));
  offer({ name: run.name, lastTick: history.lastTick }, lines ?? journalLines(history.snapshot()));
  if (error)
    notify(`${messageOf(error)} The export holds the town as it is now, and can be played on.`, { tone: 'warning' });
}

/** As it is stored, unchecked, so that even a damaged run can be rescued. */
export async function exportRun(id: string): Promise<void> {
  if (useTown.getState().run?.id === id) return exportOpenRun();
  const { saved, parts } = await readRun(id);
  const journal: string[] = [];
  for await (const part of parts) journal.push(part);
  offer(saved, journal);
}
