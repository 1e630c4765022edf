import { collecting } from '../../base/problems.ts';
import { loadScenario } from '../../scenario/load.ts';
import type { Scenario } from '../../scenario/types.ts';
import { applyScenario, notify, scenarioInView, select, showTab, startRun, useTown } from '../store/index.ts';
import { listText } from '../ui/format.ts';
import { forget, useDraft } from './draft.ts';
import { leaversIn, renamedIn } from './edit/changes.ts';
import { type Files, rosterOf } from './edit/roster.ts';
import { changesText } from './edit/told.ts';
import { reporting } from './files/failure.ts';
import { ask } from './question.ts';
import { readTown } from './read-town.ts';

/** The draft is kept until a run has taken it. Then the town is shown, with whoever was being edited. */
function handOver(take: (scenario: Scenario, files: Files) => Promise<void>, done: string): Promise<void> {
  const { files, key, part } = useDraft.getState();
  return reporting(async () => {
    if (!files) return;
    await take(await readTown(files), files);
    if (typeof part === 'number') select(rosterOf(files)[part]?.name ?? null);
    await forget(key, files);
    showTab('town');
    notify(done, { tone: 'success' });
  }, 'The town goes on without your edits');
}

export const leavingText = (leavers: readonly string[]): string =>
  `${listText(leavers)} would leave the town, with all that they remember.`;

/** Asks first if anyone would leave. */
export async function applyDraft(): Promise<void> {
  const { files } = useDraft.getState();
  const town = scenarioInView();
  if (!files || !town) return;
  const apply = (): Promise<void> =>
    handOver(
      (scenario) => applyScenario(scenario, renamedIn(town.files, files)),
      `Your edits joined the town. ${changesText(town.files, files)}`.trim(),
    );
  const leavers = leaversIn(town.files, files);
  if (leavers.length === 0 || !collecting([], () => loadScenario(files))) return apply();
  const text = `${leavingText(leavers)} The days that they have lived stay in the run.`;
  ask({ title: 'Let them leave?', text, choices: [{ label: 'Let them leave, and apply', choose: apply }] });
}

export function restartWithDraft(onModel: boolean): Promise<void> {
  const { history, run } = useTown.getState();
  const settings = { ...history?.latest.settings, days: null };
  return handOver(
    (scenario) => startRun(scenario, settings, { onModel, world: run?.world }),
    'The town restarted. The earlier run is among the saved runs.',
  );
}

/** Files that could not be opened start a town of their own once they are mended. */
export function openMended(): Promise<void> {
  const { settings } = useDraft.getState();
  return handOver((scenario) => startRun(scenario, settings), 'The mended town is open.');
}
