import { chunk, minBy } from 'es-toolkit';
import { addTo } from '../../base/text.ts';
import type { Need } from '../../scenario/types.ts';
import { tickAt } from '../clock.ts';
import type { Draft } from '../draft.ts';
import { covers } from '../plans.ts';
import { findPerson, rosterIndex } from '../roster.ts';
import { tenseOf } from '../society/conditions.ts';
import { tieOf } from '../society/ties.ts';
import type { Gathering } from '../society/types.ts';
import type { Patch, Person } from '../town.ts';

/** Those who may talk together this tick. The first may begin. */
export interface Company {
  members: [Person, Person, ...Person[]];
  /** They may join in. */
  bystanders: Person[];
  /** They came here to meet, so a talk does not hang on the first alone. */
  arranged: boolean;
  gathering?: Gathering;
}

/** A bodily need this low comes before a chat. */
const DESPERATE = 1;
/** Those this close to whoever begins are in the talk from its first word. */
const CLOSE = 8;

/** Draws those who may talk from the people awake in each room: first those who came to meet, then by chance. */
export function formCircles(draft: Draft, busy: readonly Person[] = []): Company[] {
  const circles: Company[] = [];
  for (const people of draft.rooms.values()) {
    if (people.length < 2) continue;
    const free = new Set(
      people
        .filter((person) => !person.step.asleep && !busy.includes(person) && !isDesperate(draft, person))
        .map((person) => ({ person, rank: draft.roll(person, 'pair') }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ person }) => person),
    );
    const arranged = draft.rules.society ? [...sought(draft, free), ...gathered(draft, free)] : [];
    const players = people.filter((person) => person.played && !person.step.asleep && !busy.includes(person));
    circles.push(...withPlayers(draft, [...arranged, ...byChance(draft, free)], players));
  }
  const place = ({ members }: Company): number => rosterIndex(draft.state.scenario, members[0].name);
  return circles.sort((a, b) => place(a) - place(b));
}

/** The town never asks a player to begin a talk. One who is in none overhears the first in their room. */
function withPlayers({ rules }: Draft, circles: Company[], players: readonly Person[]): Company[] {
  const sizeOf = ({ members, bystanders }: Company): number => members.length + bystanders.length;
  for (const player of players) {
    const own = circles.find(({ members, bystanders }) => [...members, ...bystanders].includes(player));
    if (!own) circles.find((circle) => sizeOf(circle) < rules.largestTalk)?.bystanders.unshift(player);
    else if (own.members[0] === player) [own.members[0], own.members[1]] = [own.members[1], player];
  }
  return circles;
}

function isDesperate(draft: Draft, person: Person): boolean {
  const { needs, step, pinned } = person;
  // Nothing that they do would mend a pinned need, so it is no reason to keep silent.
  const presses = ({ name, sense }: Need): boolean =>
    sense?.bodily === true &&
    (needs[name] ?? 0) <= DESPERATE &&
    !step.meets.includes(name) &&
    !pinned.needs.includes(name);
  return draft.rules.society && !step.seeks && draft.persona(person).needs.some(presses);
}

function gatheringOf(draft: Draft, { invitations }: Person): Gathering | undefined {
  return invitations.find(({ status, gathering }) => status === 'came' && tenseOf(gathering, draft) === 'now')
    ?.gathering;
}

/** Someone who has gone to find another, or has changed their plan to be with them, speaks to them once. */
function sought({ state, slot, tick, minute }: Draft, free: Set<Person>): Company[] {
  const found: Company[] = [];
  for (const seeker of free) {
    const wanted = seeker.step.with;
    if (wanted === undefined) continue;
    const isUnmet = (patch: Patch): boolean =>
      patch.by === 'system1' &&
      covers(patch, minute) &&
      (seeker.metAt[wanted] ?? Number.NEGATIVE_INFINITY) < patch.tick;
    const other = seeker.step.seeks || seeker.patches.some(isUnmet) ? findPerson(state, wanted) : undefined;
    if (!other || !free.has(other)) continue;
    const isSameErrand = seeker.steps[slot - 1]?.seeks && seeker.steps[slot - 1]?.with === other.name;
    if (isSameErrand && tick - (seeker.metAt[other.name] ?? Number.NEGATIVE_INFINITY) <= 3) continue;
    for (const person of [seeker, other]) free.delete(person);
    found.push({ members: [seeker, other], bystanders: [], arranged: false });
  }
  return found;
}

/** Those at a gathering have a first talk as soon as they are there together, whenever they last spoke. */
function gathered(draft: Draft, free: Set<Person>): Company[] {
  const { rules, state } = draft;
  const byGathering = new Map<string, Person[]>();
  for (const person of free) {
    const gathering = gatheringOf(draft, person);
    if (gathering) addTo(byGathering, gathering.id, person);
  }
  return [...byGathering.values()].flatMap((guests) => {
    const gathering = guests[0] && gatheringOf(draft, guests[0]);
    if (!gathering) return [];
    const began = tickAt(state.settings.startDate, gathering.date, gathering.from);
    const names = new Set(guests.map(({ name }) => name));
    const isNew = ({ metAt }: Person): boolean =>
      !Object.entries(metAt).some(([name, at]) => at >= began && names.has(name));
    const newcomers = guests.filter(isNew);
    // A latecomer is drawn into the company that is there.
    const hosts = newcomers.length === 1 ? guests.filter((guest) => !isNew(guest)).slice(0, rules.largestTalk - 1) : [];
    const all = [...newcomers, ...hosts];
    const size = Math.ceil(all.length / Math.ceil(all.length / rules.largestTalk));
    return (all.length > 1 ? chunk(all, size) : []).flatMap(([first, second, ...rest]): Company[] => {
      if (!first || !second) return [];
      for (const person of [first, second, ...rest]) free.delete(person);
      return [{ members: [first, second, ...rest], bystanders: [], arranged: true, gathering }];
    });
  });
}

/** Acquaintances find each other before strangers do, and friends who are by are drawn in. */
function byChance(draft: Draft, free: Set<Person>): Company[] {
  const { rules, tick, state } = draft;
  const rested = (since: number | null | undefined, span: number): boolean => since == null || tick - since >= span;
  const mayMeet = (a: Person, b: Person): boolean =>
    rested(a.metAt[b.name], rules.pairEvery) && rested(b.metAt[a.name], rules.pairEvery);
  for (const person of free) if (!rested(person.talkedAt, rules.talkEvery)) free.delete(person);
  if (free.size < 2) return [];
  const rank = new Map([...free].map((person, index) => [person, index]));
  const knownTo = ({ ties }: Person): Person[] => {
    const known: Person[] = [];
    for (const name in ties) {
      const other = findPerson(state, name);
      if (other && free.has(other)) known.push(other);
    }
    return known.sort((a, b) => (rank.get(a) ?? 0) - (rank.get(b) ?? 0));
  };
  const anyone = (first: Person): Person | undefined => {
    for (const other of free) if (mayMeet(first, other)) return other;
    return undefined;
  };
  const circles: Company[] = [];
  for (const first of free) {
    if (circles.length === rules.talksPerRoom) break;
    free.delete(first);
    const known = knownTo(first).filter((other) => mayMeet(first, other));
    const second = (rules.society ? longestUnseen(first, known, anyone(first), tick) : known[0]) ?? anyone(first);
    if (!second) continue;
    free.delete(second);
    const others = [...new Set([...knownTo(first), ...knownTo(second)])]
      .filter((other) => mayMeet(first, other) || mayMeet(second, other))
      .slice(0, rules.largestTalk - 2);
    for (const other of others) free.delete(other);
    const isClose = (other: Person): boolean =>
      other.step.role !== 'work' && [first, second].every((one) => (tieOf(one, other.name)?.closeness ?? 0) >= CLOSE);
    const gathering = gatheringOf(draft, first);
    circles.push({
      members: [first, second, ...others.filter(isClose)],
      bystanders: others.filter((other) => !isClose(other)),
      arranged: false,
      // Someone who merely happens to be in the room is no guest.
      gathering: !rules.society || gatheringOf(draft, second)?.id === gathering?.id ? gathering : undefined,
    });
  }
  return circles;
}

/** For so long after a talk, someone would as soon speak to a new face. */
const TALKED_OUT_TICKS = 24;

/** The acquaintance whom they have gone longest without, or a new face if they have lately spoken to them all. */
function longestUnseen(first: Person, known: Person[], other: Person | undefined, tick: number): Person | undefined {
  const lastTalk = ({ name }: Person): number => first.talkedWith[name] ?? Number.NEGATIVE_INFINITY;
  const best = minBy(known, lastTalk);
  return best && other && !tieOf(first, other.name) && tick - lastTalk(best) < TALKED_OUT_TICKS ? other : best;
}
