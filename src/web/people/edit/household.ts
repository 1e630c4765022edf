import { isEqual } from 'es-toolkit';
import { shortName } from '../../../base/names.ts';
import { slug, tidy } from '../../../base/text.ts';
import { USUAL_AGE } from '../../../scenario/edit/housing.ts';
import { placeNode } from '../../../scenario/edit/map-file.ts';
import { withWorkplaces } from '../../../scenario/import/workplaces.ts';
import { loadScenario } from '../../../scenario/load.ts';
import type { Look, TextFile } from '../../../scenario/types.ts';
import { mapText } from '../../../scenario/write.ts';
import { statementsOf } from './notes.ts';
import { objectIn, withField } from './persona-file.ts';
import { addPerson, type Files, type Newcomer } from './roster.ts';

export interface Sketch {
  name: string;
  age: number | null;
  /** "works as a nurse; loves running". */
  about: string;
  look?: Look;
  /** From correcting what was understood: fields of the persona, and its ties by name. */
  corrections?: Record<string, unknown>;
  ties?: Record<string, unknown>;
}

export type Bond = 'family' | 'friend' | 'housemate';

const CLOSENESS: Record<Bond, number> = { family: 12, friend: 9, housemate: 6 };
const HOME = 'Home';
const ROOMS = ['Kitchen', 'Living room', 'Bathroom', 'Garden'];
const VENUES = ['Office', 'School', 'Clinic', 'Workshop', 'Library', 'Corner Shop', 'Cafe', 'Pub', 'Gym', 'Park'];

export function sketchedFields({ name, age, about, look }: Sketch): Newcomer['fields'] & { description: string[] } {
  const description = statementsOf(about, shortName(tidy(name), []));
  return { name, age: age ?? USUAL_AGE, description, ...(look && { look }) };
}

/** A home with a bedroom each, in a town with somewhere to work, learn, shop and play. */
export function householdTown(title: string, members: readonly Sketch[], bond: Bond): Files {
  const world = [placeNode(HOME, ROOMS), ...VENUES.map((venue) => placeNode(venue))];
  const map = {
    name: `${slug(title) || 'town'}_map.yaml`,
    content: mapText({ title: tidy(title), world, agents: [] }),
  };
  const housed = members.reduce<Files>(
    (files, member) =>
      addPerson(files, { fields: { ...sketchedFields(member), ...member.corrections }, home: { path: [HOME] } }),
    { map, personas: [] },
  );
  const scenario = loadScenario(housed);
  const names = scenario.people.map(({ name }) => name);
  const personas = housed.personas.map((file, index) => {
    const { name, impliedTies = {} } = scenario.people[index] ?? {};
    // "Tom's wife" says more than "family", so it is left to the reader.
    const isSaid = (other: string): boolean =>
      Boolean(impliedTies[other]?.kin) || impliedTies[other]?.bond === 'partner';
    // A best friend, an ex, or someone whom they cannot stand, is no ordinary housemate.
    const tieTo = (other: string): object => {
      const said = impliedTies[other];
      const closeness = Math.max(CLOSENESS[bond], said?.closeness ?? 0);
      const saysMore = bond === 'housemate' ? said?.relationship !== 'acquaintance' : said?.bond && bond !== 'family';
      return {
        relationship: said && saysMore ? said.relationship : bond,
        closeness: said?.closeness === 0 ? 0 : closeness,
      };
    };
    const usual = names.filter((other) => other !== name && !isSaid(other)).map((other) => [other, tieTo(other)]);
    const ties = [...usual, ...Object.entries(members[index]?.ties ?? {}).filter(([other]) => names.includes(other))];
    return withField(file, 'social_relationships', Object.fromEntries(ties));
  });
  return withWorkplaces({ ...housed, personas }, { scenario, names, isSparing: true }).files;
}

/** What a correction made of a member's file, as their sketch keeps it. */
export function correctionsIn(sketch: Sketch, before: TextFile, after: TextFile): Pick<Sketch, 'corrections' | 'ties'> {
  const { name, age, description, look, social_relationships: ties, ...corrections } = objectIn(after) ?? {};
  const earlier: Record<string, unknown> = Object(objectIn(before)?.social_relationships);
  const changed = Object.entries(Object(ties)).filter(([other, tie]) => !isEqual(tie, earlier[other]));
  return { corrections, ties: { ...sketch.ties, ...Object.fromEntries(changed) } };
}
