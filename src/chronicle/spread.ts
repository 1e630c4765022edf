// How news, and word of gatherings, get about.

import type { PersonId } from '../scenario/types.ts';
import { isPublic } from '../sim/society/gatherings.ts';
import type { Change, Claim, Frame, Gathering, Held, Invitation } from '../sim/types.ts';
import type { Period } from './period.ts';

/** What is passed on. News of an event that calls people together has both a claim and a gathering. */
export interface Word {
  id: string;
  text: string;
  claim?: Claim;
  gathering?: Gathering;
}

export interface Hearing {
  word: Word;
  tick: number;
  /** Null for what they saw, lived, or heard announced. */
  teller: string | null;
  hearer: PersonId;
}

export interface Spread extends Word {
  /** How each came to know it, in order of time, those who knew it before the period included. */
  hearings: Hearing[];
  /** Those of them that were told by someone during the period. */
  tellings: Hearing[];
}

const ofNews = (hearer: PersonId, { claim, teller, tick }: Held): Hearing => ({
  word: { id: claim.id, text: claim.text, claim },
  tick,
  teller,
  hearer,
});

const ofInvitation = (hearer: PersonId, { gathering, by, tick }: Invitation): Hearing[] =>
  isPublic(gathering)
    ? [{ word: { id: gathering.id, text: gathering.what, gathering }, tick, teller: by, hearer }]
    : [];

function hearingsIn(change: Change, tick: number): Hearing[] {
  if (change.kind === 'heard') return [ofNews(change.person, change.held)];
  if (change.kind === 'invited') return ofInvitation(change.person, change.invitation);
  if (change.kind !== 'remembered') return [];
  // Before news had an identity it was only a memory, known by its words.
  const { kind, text, source, about } = change.memory;
  const isOldNews = kind === 'news' && source && !about?.claim;
  return isOldNews ? [{ word: { id: text, text }, tick, teller: source, hearer: change.person }] : [];
}

export const hearingsOf = (frames: readonly Frame[]): Hearing[] =>
  frames.flatMap(({ tick, changes }) => changes.flatMap((change) => hearingsIn(change, tick)));

/** All that anyone came to hear in a period, the most told first. */
export function spreadsOf({ before, frames, firstTick }: Period): Spread[] {
  const fresh = hearingsOf(frames);
  const ids = new Set(fresh.map(({ word }) => word.id));
  const earlier = before.people.flatMap(({ name, news, invitations }) => [
    ...news.filter(({ claim }) => ids.has(claim.id)).map((held) => ofNews(name, held)),
    ...invitations.filter(({ gathering }) => ids.has(gathering.id)).flatMap((held) => ofInvitation(name, held)),
  ]);
  const spreads = new Map<string, { word: Word; byHearer: Map<PersonId, Hearing> }>();
  for (const hearing of [...earlier.sort((a, b) => a.tick - b.tick), ...fresh]) {
    const { word, byHearer } = spreads.get(hearing.word.id) ?? { word: hearing.word, byHearer: new Map() };
    if (!byHearer.has(hearing.hearer)) byHearer.set(hearing.hearer, hearing);
    spreads.set(word.id, { word: { ...word, ...hearing.word, ...(word.claim && { text: word.text }) }, byHearer });
  }
  return [...spreads.values()]
    .map(({ word, byHearer }): Spread => {
      const told = [...byHearer.values()];
      const hearings = [...unrecordedSources(told), ...told].sort((a, b) => a.tick - b.tick);
      return { ...word, hearings, tellings: told.filter(({ teller, tick }) => teller !== null && tick >= firstTick) };
    })
    .sort((a, b) => b.tellings.length - a.tellings.length);
}

/** A teller knew it, even where the journal does not say since when. */
function unrecordedSources(hearings: readonly Hearing[]): Hearing[] {
  const known = new Set(hearings.map(({ hearer }) => hearer));
  return hearings.flatMap((hearing) => {
    const { teller } = hearing;
    if (teller === null || known.has(teller)) return [];
    known.add(teller);
    return { ...hearing, teller: null, hearer: teller };
  });
}

/** The mouths that it passed through on its way to someone: its source first, and they last. */
export function pathTo(hearings: readonly Hearing[]): (hearer: PersonId) => string[] {
  const tellers = new Map(hearings.map(({ hearer, teller }) => [hearer, teller]));
  return (hearer) => {
    const path = [hearer];
    for (let from = tellers.get(hearer); from && !path.includes(from); from = tellers.get(from)) path.unshift(from);
    return path;
  };
}
