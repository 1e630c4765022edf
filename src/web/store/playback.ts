import { attempt, clamp } from 'es-toolkit';
import { TICKS_PER_DAY } from '../../sim/clock.ts';
import { notify, notifyError } from './messages.ts';
import { briskPace, paceOf } from './pace.ts';
import { currentSession, type Session } from './session.ts';
import { AT_ONCE, type Halt, type Speed, type TownStore, useTown } from './state.ts';

/** At top speed, the picture is drawn at least this often. */
const MOST_TICKS_A_PICTURE = 30;
/** A replay waits for no worker, so the page must be given time to draw it. */
const SHORTEST_REPLAY_MS = 30;
/** A forgotten tab must not fill the browser's storage. */
const MOST_DAYS_UNATTENDED = 60;

/** Replaced at every pause, which is how a loop knows that it is no longer wanted. */
let playback: object | null = null;
/** The tick at which playback stops by itself, and the one at which it would have, had a talk not stopped it first. */
let until = Number.POSITIVE_INFINITY;
let interrupted: number | null = null;
let cutRestShort = (): void => {};

function view({ history }: Session, tick: number, pace: TownStore['pace']): void {
  useTown.setState({ tick, lastTick: history.lastTick, state: history.stateAt(tick), pace });
}

/** An older day is read back from the browser's storage, which may have been cleared. */
function canShow({ history }: Session, tick: number): boolean {
  const [error] = attempt(() => history.frameAt(tick));
  if (!error) return true;
  pause();
  notifyError('That day cannot be shown', error);
  return false;
}

/** Shows a tick that has been played. Playback, if it is on, goes on from there. */
export function seek(tick: number): void {
  const session = currentSession();
  if (!session) return;
  const { lastTick } = session.history;
  const shown = clamp(tick, 0, lastTick);
  if (!canShow(session, shown)) return;
  view(session, shown, AT_ONCE);
  if (useTown.getState().halt?.kind === 'ended' && tick < lastTick) useTown.setState({ halt: null });
}

/** What keeps a run from playing a new tick, before it is even tried. */
export function haltOf({ run, facts }: Session): Halt | null {
  if (run) return run.done ? { kind: 'ended' } : null;
  return { kind: facts.viewOnly || facts.isRecording ? 'ended' : 'needs-model' };
}

/** Makes sure that `tick` has been played, and says whether it could be. If not, it pauses with the cause. */
async function reach(session: Session, tick: number, most: number): Promise<boolean> {
  const isReached = (): boolean => tick <= session.history.lastTick;
  if (isReached()) return true;
  let halt = haltOf(session);
  if (!halt && session.usesModel) useTown.setState({ thinking: true });
  try {
    // What is on its way, and is shared, may be the end of an earlier tick.
    while (!halt && !isReached() && (await session.playOn(playback !== null, most))) halt = haltOf(session);
  } catch (error) {
    halt = { kind: 'failed', error };
  }
  if (!session.isOpen) return false;
  if (useTown.getState().thinking) useTown.setState({ thinking: false });
  if (isReached()) return true;
  if (!halt) interrupted = playback ? until : null;
  pause();
  useTown.setState({ halt });
  return false;
}

/** Moves the view on by up to `most` ticks, and gives how long to stay there. Null if it could not move. */
async function advance(session: Session, most: number, speedNow: () => Speed): Promise<number | null> {
  const from = useTown.getState().tick;
  const mine = playback;
  const isReplay = from < session.history.lastTick;
  if (!(await reach(session, from + 1, most))) return null;
  const tick = Math.min(from + most, session.history.lastTick);
  if (!canShow(session, tick)) return null;
  const frame = session.history.frameAt(tick);
  const hasSuccessor = playback !== null && playback !== mine;
  if (!session.isOpen || hasSuccessor || !frame) return null;
  if (useTown.getState().tick !== from) {
    // The user went elsewhere while the mind was thinking.
    useTown.setState({ lastTick: session.history.lastTick });
    return 0;
  }
  // It may have been changed while the mind was thinking.
  const speed = speedNow();
  const { stayMs, ...pace } =
    Number.isFinite(until) && speed !== 'top'
      ? briskPace(until - tick, speed)
      : paceOf(frame, speed, useTown.getState().selected);
  view(session, tick, pace);
  return Math.max(stayMs, isReplay && speed === 'top' ? SHORTEST_REPLAY_MS : 0);
}

function rest(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    cutRestShort = () => {
      clearTimeout(timer);
      resolve();
    };
  });
}

async function keepPlaying(session: Session, mine: object): Promise<void> {
  const limit = session.history.lastTick + MOST_DAYS_UNATTENDED * TICKS_PER_DAY;
  const wasSaving = useTown.getState().saveError === null;
  while (playback === mine) {
    const { speed, saveError, tick } = useTown.getState();
    // Paying for answers that cannot be kept is for the user to choose, by pressing Play again.
    if (wasSaving && saveError !== null && session.usesModel) return pause();
    const most = speed === 'top' ? Math.min(MOST_TICKS_A_PICTURE, until - tick) : 1;
    const stayMs = await advance(session, most, () => useTown.getState().speed);
    if (stayMs === null || playback !== mine) return;
    if (useTown.getState().tick >= until) return pause();
    if (stayMs > 0) await rest(stayMs);
    if (playback === mine && session.history.lastTick >= limit) {
      pause();
      const action = { label: 'Go on', run: play };
      notify(`Paused after ${MOST_DAYS_UNATTENDED} days, to spare this browser’s storage.`, {
        tone: 'warning',
        action,
      });
    }
  }
}

export const play = (): void => playUntil(Number.POSITIVE_INFINITY);

/** Plays briskly up to a tick, for a user who has chosen what to do until then. */
export function playUntil(tick: number): void {
  const session = currentSession();
  if (!session || playback) return;
  [playback, until, interrupted] = [{}, tick, null];
  useTown.setState({ playing: true, halt: null });
  void keepPlaying(session, playback);
}

export const isInterrupted = (): boolean => interrupted !== null && interrupted > useTown.getState().tick;

/** Goes on as before a talk stopped the town. */
export const carryOn = async (): Promise<void> => (isInterrupted() ? playUntil(interrupted ?? 0) : stepForward());

export function pause(): void {
  [playback, until] = [null, Number.POSITIVE_INFINITY];
  cutRestShort();
  useTown.setState({ playing: false, thinking: false });
}

export const togglePlay = (): void => (playback ? pause() : play());

export function setSpeed(speed: Speed): void {
  useTown.setState({ speed });
  cutRestShort();
}

export async function stepForward(): Promise<void> {
  const session = currentSession();
  pause();
  useTown.setState({ halt: null });
  if (session) await advance(session, 1, () => 1);
}

/** Holds back a request until someone wants its answer, so that Pause stops the spending and wastes nothing. */
export function untilWanted(signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const check = (): void => {
      const { playing, thinking, visiting } = useTown.getState();
      if (!playing && !thinking && !visiting && !signal?.aborted) return;
      unsubscribe();
      signal?.removeEventListener('abort', check);
      if (signal?.aborted) reject(signal.reason);
      else resolve();
    };
    const unsubscribe = useTown.subscribe(check);
    signal?.addEventListener('abort', check);
    check();
  });
}
