import { clamp, pick } from 'es-toolkit';
import { describeCommand } from '../../chronicle/describe-command.ts';
import { modelIn } from '../../runs/cast.ts';
import type { History } from '../../runs/history.ts';
import { journalLines } from '../../runs/journal.ts';
import type { JournalRecord } from '../../runs/records.ts';
import type { MindInfo } from '../../sim/mind.ts';
import { linesInWorker } from '../engine/engine.ts';
import { CROWD } from '../threads/thread.ts';
import { counted } from '../ui/format.ts';
import { claimRun } from './claim.ts';
import type { SavedRun } from './database.ts';
import { appendToRun } from './saved-runs.ts';

/** A long journal is written in several pieces, so that no write holds the page up. */
const mostRecords = (people: number): number => clamp(Math.floor(2000 / people), 1, 200);

export type RunLabel = Pick<SavedRun, 'name' | 'world' | 'forkOf' | 'unique'>;

export interface SaverEvents {
  /** Called with null when saving works again. */
  onError(error: unknown): void;
  /** Another tab has the run, or has changed it, so this tab's records go to a copy. */
  onCopied(copy: SavedRun): void;
}

// `crypto.randomUUID` is missing on plain http.
const newId = (): string => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('');

const mindShown = (mind: MindInfo): SavedRun['mind'] => pick(modelIn(mind)?.mind ?? mind, ['kind', 'name']);

export function newEntry(label: RunLabel, { latest, mind }: History): SavedRun {
  const { name, world, forkOf, unique } = label;
  const facts = { settings: latest.settings, mind: mindShown(mind), people: latest.people.length };
  return { id: newId(), name, world, forkOf, unique, ...facts, lastTick: -1, pieces: 0, characters: 0, savedAt: 0 };
}

function steeredText({ commands }: History, forkOf: SavedRun['forkOf']): string | undefined {
  const [first, ...others] = commands.slice(forkOf?.commands).filter(({ tick }) => tick > (forkOf?.tick ?? -1));
  if (!first) return undefined;
  return describeCommand(first.command) + (others.length > 0 ? ` And ${counted(others.length, 'more change')}.` : '');
}

/** Keeps one saved run in step with a history. What cannot be written stays in memory, and is written later. */
export class Saver {
  entry: SavedRun;
  readonly #history: History;
  readonly #events: SaverEvents;
  readonly #lines = new WeakMap<JournalRecord, string>();
  #written: number;
  #claim: ReturnType<typeof claimRun>;
  #lastSave: Promise<void> = Promise.resolve();
  #isSaveWaiting = false;

  /** An entry with pieces is taken to hold all that `history` does. */
  constructor(entry: SavedRun, history: History, events: SaverEvents) {
    this.entry = entry;
    this.#history = history;
    this.#events = events;
    this.#written = entry.pieces > 0 ? history.recordCount : 0;
    this.#claim = claimRun(entry.id);
  }

  get isSaved(): boolean {
    return this.#written === this.#history.recordCount;
  }

  relabel(label: Partial<RunLabel>): void {
    this.entry = { ...this.entry, ...label };
  }

  /** Spares this thread the work of making a record's line. */
  knowLine(record: JournalRecord, line: string): void {
    this.#lines.set(record, line);
  }

  /** Writes all that is new. It never rejects: `onError` hears of a failure. */
  save(): Promise<void> {
    if (this.#isSaveWaiting) return this.#lastSave;
    this.#isSaveWaiting = true;
    this.#lastSave = this.#lastSave.then(async () => {
      this.#isSaveWaiting = false;
      if (this.isSaved) return;
      try {
        while (!this.isSaved) await this.#writePiece();
        this.#events.onError(null);
      } catch (error) {
        this.#events.onError(error);
      }
    });
    return this.#lastSave;
  }

  /** Lets other tabs have the run. */
  async release(): Promise<void> {
    (await this.#claim)?.();
  }

  async #takeLines(records: JournalRecord[], people: number): Promise<string> {
    const unknown = records.filter((record) => !this.#lines.has(record));
    const made = people > CROWD && unknown.length > 0 ? await linesInWorker(unknown) : journalLines(unknown);
    const lines = records.map((record) => this.#lines.get(record) ?? made.shift());
    for (const record of records) this.#lines.delete(record);
    return lines.join('');
  }

  async #writePiece(): Promise<void> {
    const { latest, mind } = this.#history;
    const most = mostRecords(latest.people.length);
    const piece: JournalRecord[] = [];
    for (const record of this.#history.recordsFrom(this.#written)) if (piece.push(record) === most) break;
    const known: SavedRun = {
      ...this.entry,
      settings: latest.settings,
      mind: mindShown(mind),
      people: latest.people.length,
      lastTick: piece.findLast((record) => record.type === 'frame')?.tick ?? this.entry.lastTick,
      steered: steeredText(this.#history, this.entry.forkOf),
      unique: this.entry.unique || mindShown(mind).kind !== 'builtin' || this.#history.commands.length > 0,
    };
    const release = await this.#claim;
    const saved = release && (await appendToRun(known, await this.#takeLines(piece, known.people)));
    if (saved) {
      const { name, world } = this.entry;
      // It may have been relabelled during the write.
      this.entry = { ...saved, world, name: name === known.name ? saved.name : name };
      this.#written += piece.length;
      return;
    }
    release?.();
    this.entry = newEntry({ ...known, name: `${known.name.replace(/ \(copy\)$/, '')} (copy)` }, this.#history);
    this.#written = 0;
    this.#claim = claimRun(this.entry.id);
    this.#events.onCopied(this.entry);
  }
}
