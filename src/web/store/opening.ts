import { hashOf } from '../../base/hash.ts';
import { modelIn } from '../../runs/cast.ts';
import type { History } from '../../runs/history.ts';
import { forkAt } from '../../runs/journal.ts';
import type { JournalRecord } from '../../runs/records.ts';
import { startingHeader } from '../../runs/start.ts';
import type { Scenario } from '../../scenario/types.ts';
import type { Settings } from '../../sim/types.ts';
import { infoOfCasting, namesIn, type Players } from '../engine/casting.ts';
import type { SavedRun } from '../storage/database.ts';
import { filesFollowed, keepFollowed } from '../storage/followed-files.ts';
import { historyOf, loadSavedRun } from '../storage/histories.ts';
import { deleteRun, keepRun, listRuns } from '../storage/saved-runs.ts';
import { newEntry } from '../storage/saver.ts';
import { momentText } from '../ui/format.ts';
import { notify } from './messages.ts';
import { chosenMind, thinkWithModel } from './minds.ts';
import { haltOf, pause, play, seek } from './playback.ts';
import { currentSession, replaceSession, Session } from './session.ts';
import { AT_ONCE, useTown, type View } from './state.ts';

/** Opens a history at its end, paused. A model is attached only if `onModel` says so: never by a file or a reload. */
async function open(history: History, entry: SavedRun, onModel = false): Promise<Session> {
  const session = new Session(history, entry);
  try {
    if (onModel) await thinkWithModel(session);
    else if (!session.facts.model && !session.facts.viewOnly) await session.think();
  } catch (error) {
    void session.saver.release();
    throw error;
  }
  pause();
  const previous = replaceSession(session);
  const { latest: state, lastTick } = history;
  const { selected } = useTown.getState();
  useTown.setState({
    run: session.facts,
    history,
    lastTick,
    tick: lastTick,
    state,
    pace: AT_ONCE,
    halt: haltOf(session),
    saveError: null,
    selected: (state.people.find(({ name }) => name === selected) ?? state.people[0])?.name ?? null,
  });
  await previous?.close();
  if (previous && !previous.saver.isSaved && previous.saver.entry.unique) offerWayBack(previous);
  await session.saver.save();
  return session;
}

function offerWayBack({ history, saver: { entry } }: Session): void {
  const action = { label: 'Go back to it', run: () => void open(history, newEntry(entry, history)) };
  notify(`“${entry.name}” could not be saved in full.`, { tone: 'warning', action });
}

function playIfFree(session: Session): void {
  if (session.isOpen && !haltOf(session)) play();
}

/** A run that its successor will play all over again is not worth a place in the list. */
async function dropRepeats({ id, world, settings }: SavedRun): Promise<void> {
  const isRepeat = (other: SavedRun): boolean =>
    other.id !== id && !other.unique && other.world?.id === world?.id && hashOf(other.settings) === hashOf(settings);
  for (const repeat of (await listRuns()).filter(isRepeat)) await deleteRun(repeat.id);
}

export interface StartOptions {
  name?: string;
  world?: SavedRun['world'];
  /** Thinks with the connected model. Only for a user who has just asked for that. */
  onModel?: boolean;
  /** Whom it plays, if not those whom a model plays in the open run. */
  modelFor?: Players;
}

/** Starts a new run and plays it, on the built-in mind and with no end unless told. The present run stays saved. */
export async function startRun(
  scenario: Scenario,
  settings: Partial<Settings> = {},
  options: StartOptions = {},
): Promise<void> {
  const { world = null, onModel = false } = options;
  const model = onModel ? await chosenMind() : null;
  const present = currentSession()?.facts;
  const players = options.modelFor ?? (present?.model ? present.modelFor : 'everyone');
  const mind = infoOfCasting({ model, modelFor: players === 'everyone' ? players : namesIn(players, scenario.people) });
  const header = await startingHeader({ scenario, settings: { days: null, ...settings }, mind });
  const { seed, rules } = header.settings;
  const isEdited = world?.stamp !== hashOf(scenario.files);
  const traits = [
    scenario.title,
    world && isEdited && 'edited',
    `seed ${seed}`,
    rules === 'paper' && 'paper rules',
    model?.info.name,
  ];
  const name = options.name ?? traits.filter(Boolean).join(', ');
  const history = historyOf([header]);
  const entry = newEntry({ name, world, forkOf: null, unique: isEdited || onModel }, history);
  const earlier = currentSession()?.history;
  // The new journal will not hold the files that these edits were made to.
  if (world && isEdited && earlier) await keepFollowed(await filesFollowed(world.stamp, earlier));
  playIfFree(await open(history, entry, onModel));
  // Where storage fails, the saver says so.
  if (world) await dropRepeats(entry).catch(() => {});
}

/** The bundled world that the open run began from, if its people or places have been edited since. */
export function editedWorld(): string | null {
  const session = currentSession();
  const world = session?.facts.world;
  return world && world.stamp !== hashOf(session.history.latest.scenario.files) ? world.id : null;
}

/** Starts the open town again from its first dawn, with its edits, and with these settings changed. */
export async function restartRun(
  change: Partial<Settings>,
  players: Pick<StartOptions, 'onModel' | 'modelFor'> = {},
): Promise<void> {
  const session = currentSession();
  if (!session) return;
  const { scenario, settings } = session.history.latest;
  await startRun(scenario, { ...settings, days: null, ...change }, { ...players, world: session.facts.world });
}

/** Saves a journal as a new run and opens it at its end, paused. One whose mind is `custom` can only be viewed. */
export async function openRecords(records: Iterable<JournalRecord>, name: string, id?: string): Promise<void> {
  const history = historyOf(records);
  const entry = newEntry({ name, world: null, forkOf: null, unique: true }, history);
  await open(history, { ...entry, id: id ?? entry.id });
}

/** Goes on with a saved run: at once on the built-in mind, and on a model only when the user says so. */
export async function openSavedRun(id: string, view: View = { tick: null, playing: true }): Promise<void> {
  if (currentSession()?.facts.id === id) return;
  const { saved, history } = await loadSavedRun(id);
  const session = await open(history, saved);
  if (session.isOpen && view.tick !== null) seek(view.tick);
  if (view.playing) playIfFree(session);
}

/** "Friends, seed 1 · fork 2 at Day 1, 12:00": the forks of one run, and of its forks, are numbered together. */
async function forkName(parent: string, tick: number): Promise<string> {
  const stem = parent.replace(/ · fork (?:\d+ )?at .*/, '');
  const names = [parent, ...(await listRuns().catch(() => [])).map(({ name }) => name)];
  const numbers = names.flatMap((name) =>
    name.startsWith(`${stem} · fork `) ? Number.parseInt(name.slice(`${stem} · fork `.length), 10) || 1 : [],
  );
  return `${stem} · fork ${Math.max(0, ...numbers) + 1} at ${momentText(tick)}`;
}

/** Goes on from the tick in view in a new run, paused. */
export async function forkHere(): Promise<void> {
  const parent = currentSession();
  if (!parent) return;
  const { tick } = useTown.getState();
  const { id, name, world } = parent.facts;
  const [records, { lastTick }] = [parent.history.recordsFrom(), parent.history];
  // At the run's end, what was said or chosen since the last tick is part of what is in view.
  const history = historyOf(tick < lastTick ? forkAt(records, tick) : records);
  const label = {
    name: await forkName(name, tick),
    world,
    unique: true,
    forkOf: { id, tick, commands: history.commands.length },
  };
  await open(history, newEntry(label, history), parent.usesModel && modelIn(history.mind) !== undefined);
  await keepRun(id).catch(() => {});
}
