/**
 * The page's state, and all that changes it.
 *
 *     const state = useTown((town) => town.state);   // the town at the tick in view
 *     const { history, lastTick } = useTown();       // every tick so far
 *     await applyScenario(loadScenario(files));      // an edit joins the running town
 */
export { closeDialog, openDialog } from './dialogs.ts';
export { dismiss, notify, notifyError } from './messages.ts';
export { goOnPastEnd } from './minds.ts';
export { editedWorld, openRecords, openSavedRun, restartRun, startRun } from './opening.ts';
export { pause, play, seek, setSpeed, stepForward, togglePlay } from './playback.ts';
export { goOnWith, switchPlayer } from './recasting.ts';
export { deleteSavedRun, renameSavedRun, retrySaving } from './saving.ts';
export {
  editPerson,
  type Halt,
  isOnModel,
  lookAt,
  NO_PERSONAS,
  type OpenRun,
  type Speed,
  select,
  showTab,
  toggleStory,
  useTown,
} from './state.ts';
export { applyScenario, askWhy, fork, scenarioInView, scenarioOf, steer, visit } from './steering.ts';
export { filesOfWorld, loadWorld, openWorld, useWorlds } from './worlds.ts';
