import { useEffect, useState } from 'react';
import { oneAtATime } from '../../base/in-turn.ts';
import { collecting, InputError, type Problem } from '../../base/problems.ts';
import { loadScenario } from '../../scenario/load.ts';
import { notesOn } from '../../scenario/notes.ts';
import type { Scenario } from '../../scenario/types.ts';
import { notifyError } from '../store/index.ts';
import type { Files } from './edit/roster.ts';
import { changedKinds, changesText, staleMentions } from './edit/told.ts';
import { readTown } from './read-town.ts';
import { TYPING_PAUSE_MS } from './settled.ts';

export interface Check {
  problems: Problem[];
  /** The last version that had no problems, if there has been one. */
  sound: Scenario | null;
  /** What is allowed, but may be a slip. */
  notes: string[];
  /** Who arrives, leaves or is renamed. */
  changes: string;
}

/** A run from the first release holds no lives, so its files are read afresh. */
const isRead = (files: Files, base: Scenario | null): base is Scenario =>
  files === base?.files && base.people.every(({ life }) => life);

const failed = (problems: Problem[]): Check => ({ problems, sound: null, notes: [], changes: '' });

function passed(files: Files, sound: Scenario, base: Scenario | null): Check {
  if (sound === base) return { problems: [], sound, notes: notesOn(sound), changes: '' };
  const before = base?.files ?? files;
  const notes = [...(base ? changedKinds(base, sound, files) : []), ...staleMentions(before, files), ...notesOn(sound)];
  return { problems: [], sound, notes, changes: changesText(before, files) };
}

function firstCheck(files: Files, base: Scenario | null): Check {
  const problems: Problem[] = [];
  const sound = isRead(files, base) ? base : collecting(problems, () => loadScenario(files));
  return sound ? passed(files, sound, base) : failed(problems);
}

async function laterCheck(files: Files, base: Scenario | null): Promise<Check> {
  try {
    return passed(files, isRead(files, base) ? base : await readTown(files), base);
  } catch (error) {
    if (error instanceof InputError) return failed(error.problems);
    throw error;
  }
}

/** Versions that were typed over while an earlier one was being read are never read. */
const inTurn = oneAtATime();

export function useCheck(files: Files, base: Scenario | null): Check {
  const [check, setCheck] = useState(() => firstCheck(base?.files ?? files, base));
  useEffect(() => {
    let isLatest = true;
    const update = async (): Promise<void> => {
      const now = isLatest && (await laterCheck(files, base));
      if (now && isLatest) setCheck(({ sound }) => ({ ...now, sound: now.sound ?? sound }));
    };
    const timer = setTimeout(() => {
      inTurn(update).catch((error) => notifyError('Your edits could not be checked', error));
    }, TYPING_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [files, base]);
  return check;
}
