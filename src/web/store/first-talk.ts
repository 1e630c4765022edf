import { TICKS_PER_DAY } from '../../sim/clock.ts';
import { haltOf, pause, play, seek } from './playback.ts';
import { currentSession } from './session.ts';
import { lookAt, useTown } from './state.ts';

/** Takes a run that is playing on to the first talk of its first day, so that a newcomer need not watch people sleep. */
export async function skipToFirstTalk(): Promise<void> {
  const session = currentSession();
  if (!session || session.usesModel) return;
  const { history } = session;
  const isWanted = (): boolean => session.isOpen && useTown.getState().playing;
  const firstTalk = () => history.framesBetween(0, TICKS_PER_DAY).find(({ talks }) => talks.length > 0);
  try {
    while (isWanted() && !firstTalk() && history.lastTick < TICKS_PER_DAY && !haltOf(session))
      await session.playOn(false);
  } catch {
    // The world is open. Playback meets the same failure, and says how to go on.
    return;
  }
  const frame = firstTalk();
  if (!isWanted() || !frame || frame.tick <= useTown.getState().tick) return;
  pause();
  // From the tick before, so that they are seen to meet. A town that is too large to read is shown around one of them.
  seek(frame.tick - 1);
  const talker = history.latest.people.find(({ name }) => frame.talks[0]?.people.includes(name));
  if (talker) lookAt(talker.name);
  play();
}
