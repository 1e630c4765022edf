// Ties, from every persona of a town: what one says of another tells something of both.
import { mapValues } from 'es-toolkit';
import { addTo } from '../../base/text.ts';
import { languageOf } from '../language.ts';
import type { Source, Tie } from '../life.ts';
import type { PersonId } from '../terms.ts';
import type { Resident } from '../town/town.ts';
import { relationIn, withBond } from './bonds.ts';
import type { Findings, TieClue } from './findings.ts';

/** More than this under one roof are neighbours, who need not know each other. */
const LARGEST_HOUSEHOLD = 8;
const CLOSENESS = { rival: 0, acquaintance: 5, friend: 8, family: 10, partner: 10 };
const YOUNGEST_PARENT = 13;

export interface Ties {
  /** Those that the persona lists, with what their words mean. */
  listed: Record<PersonId, Tie>;
  implied: Record<PersonId, Tie>;
  /** Where each tie that is more than an acquaintance was read, if not in their own list. */
  sources: Record<PersonId, Source>;
}

const isClose = (tie: Partial<Tie> | undefined): boolean => Boolean(tie?.kin) || tie?.bond === 'partner';
const weightOf = (tie: Tie | undefined): number => {
  if (!tie) return -1;
  if (isClose(tie)) return tie.kin && tie.kin !== 'other' ? 5 : 4;
  return tie.bond
    ? 3
    : Number(tie.relationship !== 'acquaintance') + Number(!/^(?:acquaintance|housemate)$/.test(tie.relationship));
};

function inReturn(relationship: string): string | undefined {
  const { inReturn: word, bond } = relationIn(relationship) ?? {};
  if (word !== 'same') return word?.[languageOf(relationship) === 'zh' ? 1 : 0];
  if (/^(?:ex|former)\b|^前/.test(relationship))
    return /^ex$|wife|husband|friend|partner|spouse/.test(relationship) ? 'ex' : undefined;
  return bond === 'friend' && languageOf(relationship) === 'en' ? 'friend' : relationship;
}

function fitsAges({ kin, bond }: Tie, holder: Resident, other: Resident): boolean {
  const older = other.age - holder.age;
  if (kin === 'parent' || kin === 'grandparent') return older >= YOUNGEST_PARENT;
  if (kin === 'child' || kin === 'grandchild') return -older >= YOUNGEST_PARENT;
  return bond !== 'partner' || Math.min(holder.age, other.age) >= YOUNGEST_PARENT;
}

export function tiesOfTown(
  people: readonly Resident[],
  findings: ReadonlyMap<PersonId, Findings>,
): Map<PersonId, Ties> {
  const residents = new Map(people.map((person) => [person.name, person]));
  const all = new Map(
    people.map(({ name, ties }): [PersonId, Ties] => [
      name,
      { listed: mapValues(ties, withBond), implied: {}, sources: {} },
    ]),
  );
  const listsNone = (name: PersonId): boolean => Object.keys(residents.get(name)?.ties ?? {}).length === 0;

  function note(
    name: PersonId,
    { other, source, relationship, closeness, crush, grudge }: TieClue,
    writer?: Findings,
  ): boolean {
    const [ties, holder, them] = [all.get(name), residents.get(name), residents.get(other)];
    if (!ties || !holder || !them || name === other) return false;
    const marks = { ...(crush && { crush }), ...(grudge && { grudge }) };
    const read = withBond({ relationship: relationship ?? 'acquaintance', closeness: 0, ...marks });
    // People whose age was assumed, or who are ageless, are taken at their word.
    if (holder.age !== them.age && Math.max(holder.age, them.age) < 120 && !fitsAges(read, holder, them)) {
      writer?.doubt(source, `${other} was not taken for ${name}'s ${relationship}, since their ages do not fit.`);
      return false;
    }
    const listed = ties.listed[other];
    if (listed) ties.listed[other] = { ...listed, ...marks };
    // Someone who lists their ties has said whom they know, but for family and strong feelings.
    else if (listsNone(name) || isClose(read) || crush || grudge) {
      const earlier = ties.implied[other];
      const tie =
        earlier && weightOf(earlier) >= weightOf(read)
          ? earlier
          : { ...earlier, ...read, closeness: CLOSENESS[read.bond ?? 'acquaintance'] };
      const isCool = earlier !== undefined && earlier.closeness < CLOSENESS.acquaintance;
      ties.implied[other] = { ...tie, ...marks, closeness: closeness ?? (isCool ? earlier.closeness : tie.closeness) };
      if (tie !== earlier && (read.bond || relationship)) ties.sources[other] = source;
    }
    const isBorneOut = listed !== undefined && !isClose(listed) && listed.relationship === relationship;
    if (crush || grudge || isBorneOut) ties.sources[other] ??= source;
    return true;
  }

  const households = new Map<string, Resident[]>();
  for (const person of people) if (listsNone(person.name)) addTo(households, person.home, person);
  for (const household of households.values()) {
    for (const { name } of household.length <= LARGEST_HOUSEHOLD ? household : [])
      for (const other of household)
        note(name, { source: { field: 'default' }, other: other.name, relationship: 'housemate' });
  }
  // Everyone's own words come first, and then what follows from those of others.
  const returns: [PersonId, TieClue][] = [];
  for (const { name } of people) {
    const own = findings.get(name);
    const listed = Object.entries(all.get(name)?.listed ?? {}).filter(
      ([other, tie]) => isClose(tie) && !all.get(other)?.listed[name],
    );
    const fromList = listed.map(
      ([other, { relationship }]): TieClue => ({ source: { field: 'social_relationships' }, other, relationship }),
    );
    // "Married Ann in 2001. They divorced."
    const parted =
      own?.ties.filter(({ relationship = '' }) => /^(?:ex\b|former (?:wife|husband|partner)|前)/.test(relationship)) ??
      [];
    const isOver = ({ other, relationship = '' }: TieClue): boolean =>
      relationIn(relationship)?.bond === 'partner' && parted.some((clue) => clue.other === other);
    for (const clue of [...(own?.ties.filter((each) => !isOver(each)) ?? []), ...fromList]) {
      const holder = clue.holder ?? name;
      const source = { ...clue.source, of: name };
      if (!note(holder, holder === name ? clue : { ...clue, source }, own)) continue;
      const relationship = clue.relationship && inReturn(clue.relationship);
      const back = clue.other === name ? clue.source : source;
      returns.push([
        clue.other,
        {
          source: back,
          other: holder,
          relationship,
          grudge: clue.grudge,
          ...(clue.grudge && { closeness: clue.closeness }),
        },
      ]);
    }
  }
  for (const [name, clue] of returns) note(name, clue);
  for (const [name, { listed, implied, sources }] of all) {
    const children = Object.entries({ ...implied, ...listed }).filter(([, { kin }]) => kin === 'child');
    for (const [child] of children) {
      const source = { ...(sources[child] ?? { field: 'social_relationships' }), of: sources[child]?.of ?? name };
      for (const [other] of children)
        note(child, { source, other, relationship: languageOf(child) === 'zh' ? '手足' : 'sibling' });
    }
  }
  return all;
}
