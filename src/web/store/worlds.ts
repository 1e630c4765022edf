import { create } from 'zustand';
import { hashOf } from '../../base/hash.ts';
import { shelf } from '../../scenario/bundled-files.ts';
import { townName } from '../../scenario/generate/names.ts';
import { shippedReadings } from '../../scenario/shipped-readings.ts';
import type { Scenario, ScenarioFiles, SourceFile } from '../../scenario/types.ts';
import { findWorlds, GENERATED_WORLDS, type Shelf } from '../../scenario/worlds.ts';
import { listRuns } from '../storage/saved-runs.ts';
import { counted } from '../ui/format.ts';
import { notifyError } from './messages.ts';
import { openSavedRun, startRun } from './opening.ts';

export interface WorldChoice {
  id: string;
  title: string;
  hint: string;
  isWholeCast?: boolean;
  files(): Promise<ScenarioFiles>;
}

function worldsOn(files: Shelf<SourceFile>): WorldChoice[] {
  const bundled = findWorlds(files).map(({ id, title, files, isWholeCast }) => ({
    id,
    title,
    isWholeCast,
    hint: counted(files.personas.length, 'person', 'people'),
    files: async () => files,
  }));
  const generated = GENERATED_WORLDS.map(({ id, title, agents, seed }) => ({
    id,
    title: `${townName(seed)} (${title.toLowerCase()})`,
    hint: `${agents} people, generated`,
    files: async () => (await import('../../scenario/world-files.ts')).worldFiles(files, id, 'World'),
  }));
  return [...bundled, ...generated];
}

export const useWorlds = create(() => ({ shelf, worlds: worldsOn(shelf) }));

export async function filesOfWorld(id: string): Promise<ScenarioFiles> {
  const { worlds } = useWorlds.getState();
  const choice = worlds.find((world) => world.id === id);
  if (!choice) throw new Error(`There is no world called "${id}". Choose ${worlds.map(({ id }) => id).join(', ')}.`);
  return choice.files();
}

export async function loadWorld(id: string): Promise<{ scenario: Scenario; world: { id: string; stamp: string } }> {
  const files = await filesOfWorld(id);
  const scenario =
    (await shippedReadings[id]?.())?.default ?? (await import('../../scenario/load.ts')).loadScenario(files);
  return { scenario, world: { id, stamp: hashOf(scenario.files) } };
}

/** Goes on with a world's latest run, or starts one if it has none. */
export async function openWorld(id: string): Promise<void> {
  const latest = (await listRuns().catch(() => [])).find((run) => run.world?.id === id);
  try {
    if (latest) return await openSavedRun(latest.id);
  } catch (error) {
    notifyError(`“${latest?.name}” could not be opened, so the town starts afresh`, error);
  }
  const { scenario, world } = await loadWorld(id);
  await startRun(scenario, {}, { world });
}

export const setShelf = (files: Shelf<SourceFile>): void =>
  useWorlds.setState({ shelf: files, worlds: worldsOn(files) });

import.meta.hot?.accept('../../scenario/bundled-files.ts', (changed) => changed && setShelf(changed.shelf));
