import type { Subject } from '../../chronicle/feed/entry.ts';
import type { History } from '../../runs/history.ts';
import { turnsOfVisit } from '../../runs/visits.ts';
import type { PersonId, Scenario } from '../../scenario/types.ts';
import { dateOf, dayOf } from '../../sim/clock.ts';
import type { Renamed } from '../../sim/frame.ts';
import type { Command } from '../../sim/types.ts';
import type { Engine } from '../engine/engine.ts';
import { exchangesWith } from '../steer/visits.ts';
import { momentText } from '../ui/format.ts';
import { closeDialog, openDialog } from './dialogs.ts';
import { notify, notifyError } from './messages.ts';
import { followRoster } from './minds.ts';
import { forkHere } from './opening.ts';
import { pause, play, stepForward } from './playback.ts';
import { currentSession } from './session.ts';
import { NO_PERSONAS, select, useTown } from './state.ts';

let forking: Promise<void> | null = null;

/** Whoever asks while a fork is being made gets that same fork. */
export function forkAndSay(): Promise<void> {
  const text = `Forked at ${momentText(useTown.getState().tick)}. The run that you came from is saved, to compare with.`;
  forking ??= forkHere()
    .then(() => void notify(text, { tone: 'success' }))
    .finally(() => {
      forking = null;
    });
  return forking;
}

/** Goes on from the tick in view in a copy, and leaves the present run as it is. */
export async function fork(): Promise<void> {
  await forkAndSay().catch((error) => notifyError('The run could not be forked', error));
}

const NEEDS_MIND = 'This run is waiting for its model. Choose a mind for it first.';

/** The engine at the tick in view. The past cannot be changed, so there it forks. */
export async function runToSteer(): Promise<Engine> {
  const { tick, lastTick, run: facts } = useTown.getState();
  if (facts?.hasPersonas === false) throw new Error(NO_PERSONAS);
  if (facts?.viewOnly) throw new Error('This run can only be viewed. Restart it to make changes.');
  if (facts?.isRecording)
    throw new Error('This is a recording. To step in, first go on from it by rules or on your model.');
  if (!currentSession()?.run) throw new Error(NEEDS_MIND);
  if (tick < lastTick) await forkAndSay();
  const run = currentSession()?.run;
  if (!run) throw new Error(NEEDS_MIND);
  if (run.done) await run.changeSettings({ days: null });
  return run;
}

/** Plays the next tick without waiting for the present one to be read, so that the effect is seen at once. */
async function give(commands: Command[], playOn: boolean): Promise<void> {
  pause();
  const run = await runToSteer();
  await Promise.all(commands.map((command) => run.command(command)));
  const [session, edit] = [currentSession(), commands.findLast((command) => command.kind === 'scenario')];
  if (session && edit) await followRoster(session, edit.scenario, edit.renamed);
  const { history } = useTown.getState();
  if (history) await sayUnderstood(history, commands.length);
  if (playOn) play();
  // Play may have been pressed while the engine took the commands, and a step would undo it.
  else if (!useTown.getState().playing) await stepForward();
}

/** The user steps in, from a dialog, which closes. A refusal is shown as a message. */
export async function steer(...commands: Command[]): Promise<void> {
  const playOn = closeDialog({ stayPaused: true }) || useTown.getState().playing;
  await give(commands, playOn).catch((error) => notifyError('That could not be done', error));
}

/** From the journal, which holds each command as it was read. */
async function sayUnderstood({ commands, latest }: History, count: number): Promise<void> {
  const given = commands.slice(-count);
  const { understoodOf } = await import('../../chronicle/understood.ts');
  for (const { tick, command } of given) {
    const understood = understoodOf(command, dateOf(latest.settings.startDate, tick));
    if (!understood) continue;
    notify(understood.text, { title: understood.isUnderstood ? 'Understood' : 'Nothing in it was understood' });
  }
}

/** With the last edit applied, even if its tick has yet to be played. */
export function scenarioOf(history: History | null): Scenario | null {
  const command = history?.commands.findLast(({ command }) => command.kind === 'scenario')?.command;
  return command?.kind === 'scenario' ? command.scenario : (history?.header.scenario ?? null);
}

/** The town that an edit would join, which in the past is the town as it was then. */
export function scenarioInView(): Scenario | null {
  const { history, state, tick, lastTick } = useTown.getState();
  return tick < lastTick ? (state?.scenario ?? null) : scenarioOf(history);
}

/** An edit joins the running town, and those who stay keep their memories. Rejects if the run cannot take it. */
export async function applyScenario(scenario: Scenario, renamed: Renamed = {}): Promise<void> {
  const { selected, playing } = useTown.getState();
  await give([{ kind: 'scenario', scenario, renamed }], playing);
  const [, name] = Object.entries(renamed.people ?? {}).find(([old]) => old === selected) ?? [];
  if (name) select(name);
}

/** Gives the person's reply, which is empty if they keep silent. */
export async function visit(person: PersonId, said: string): Promise<string> {
  const run = await runToSteer();
  const { history, tick } = useTown.getState();
  const today = history
    ? exchangesWith(history, person, tick).filter((each) => dayOf(Math.max(0, each.tick)) === dayOf(Math.max(0, tick)))
    : [];
  const earlier = today.flatMap((exchange) => turnsOfVisit({ ...exchange, person }));
  useTown.setState({ visiting: true });
  try {
    return (await run.visit(person, said, earlier)) ?? '';
  } finally {
    useTown.setState({ visiting: false });
  }
}

export function askWhy(subject: Subject, tick = useTown.getState().tick): void {
  openDialog({ kind: 'why', subject, tick });
}
