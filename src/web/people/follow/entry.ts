import { hashOf } from '../../../base/hash.ts';
import { skipToFirstTalk } from '../../store/first-talk.ts';
import { filesOfWorld, notifyError, openWorld, useTown, useWorlds } from '../../store/index.ts';
import { asTexts } from '../files/texts.ts';

/** What every page has of following files. The merge itself is loaded only when it is needed. */

/** Without reading the personas, which for a crowd would stop the picture. */
export const stampOfWorld = async (id: string): Promise<string> => hashOf(asTexts(await filesOfWorld(id)));

async function catchUp(): Promise<void> {
  if (import.meta.env.DEV) return (await import('./follow.ts')).followFiles();
  const was = useTown.getState().run?.world;
  const now = was && (await stampOfWorld(was.id).catch(() => null));
  if (now && now !== was.stamp) await (await import('./follow.ts')).offerChangedFiles();
}

/** For a run that has just been opened. Under `npm start` it takes its world's changed files, and elsewhere offers to. */
export const catchUpWithFiles = (): Promise<unknown> =>
  catchUp().catch((error) => notifyError('The files could not be followed', error));

/** A whole cast is there to be watched, so it opens at its first talk. */
export async function goToWorld(id: string): Promise<void> {
  await openWorld(id);
  await catchUpWithFiles();
  if (useWorlds.getState().worlds.find((world) => world.id === id)?.isWholeCast) await skipToFirstTalk();
}

export const keepFollowingFiles = (): unknown => useWorlds.subscribe(catchUpWithFiles);
