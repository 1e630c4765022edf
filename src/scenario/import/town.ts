// From a cast to the files of a town.
import { mapValues, omitBy, uniq } from 'es-toolkit';
import { InputError } from '../../base/problems.ts';
import { isRecord, jsonText, nameKey } from '../../base/text.ts';
import { listText } from '../../base/wording.ts';
import { meaningOf } from '../../reading/town/place-names.ts';
import { asPlaceName, type Mover, unused, withMovers } from '../edit/housing.ts';
import { type MapView, startText, viewOf, withMapChanged } from '../edit/map-file.ts';
import { loadScenario } from '../load.ts';
import { type MapTree, readMap } from '../map/read.ts';
import { nameIn, personaDocument } from '../persona.ts';
import { titleOf } from '../title.ts';
import type { Scenario, ScenarioFiles, TextFile } from '../types.ts';
import { mapText, personaFileName } from '../write.ts';
import type { Member } from './format.ts';
import type { FoundCast } from './read-cast.ts';
import { commonPlacesFor, withWorkplaces } from './workplaces.ts';

type Files = ScenarioFiles<TextFile>;

export interface ImportedTown {
  files: Files;
  /** Those who had no place on a map, and for whom homes and workplaces were built. */
  housed: string[];
  notes: string[];
}

const FIELD_ORDER = ['name', 'age', 'traits', 'description'];

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

function pruned(value: unknown): unknown {
  if (Array.isArray(value)) return uniq(value);
  return isRecord(value) ? omitBy(mapValues(value, pruned), isEmpty) : value;
}

function personaContent({ fields, file }: Member): string {
  const order = Object.fromEntries(FIELD_ORDER.map((field) => [field, undefined]));
  return file?.content ?? jsonText({ ...order, ...Object(pruned(fields)), description: fields.description ?? [] });
}

/** Someone of the same name is replaced, and keeps their file's name. */
function personasWith(
  residents: readonly TextFile[],
  members: readonly Member[],
): { personas: TextFile[]; names: { name: string }[]; sources: Map<string, Member> } {
  const byName = new Map(
    residents.map((file) => {
      const name = nameIn(personaDocument(file)) ?? file.name;
      return [nameKey(name), { name, file }];
    }),
  );
  const taken = new Set(residents.map(({ name }) => nameKey(name)));
  const sources = new Map<string, Member>();
  for (const member of members) {
    const { name } = member.fields;
    // File systems allow 255 bytes, and a letter may take four.
    const free = personaFileName(
      unused([...name].slice(0, 50).join(''), (each) => taken.has(nameKey(personaFileName(each)))),
    );
    const fileName = byName.get(nameKey(name))?.file.name ?? free;
    taken.add(nameKey(fileName));
    sources.set(fileName, member);
    byName.set(nameKey(name), { name, file: { name: fileName, content: personaContent(member) } });
  }
  const names = [...byName.values()];
  return { personas: names.map(({ file }) => file), names, sources };
}

/** A roster's "Okafor" or "3" names a household, and "Mill Cottage" or "12 Mill Road" its home. */
function homeNamed(written: string, map: MapView): readonly string[] {
  const name = asPlaceName(written);
  const known = map.find(name);
  if (known?.building) return map.places.find(({ id }) => id === known.building)?.path ?? known.path;
  if (/^\d+$/.test(name)) return [`House ${name}`];
  return [meaningOf(name).names === 'unknown' && !/\d/.test(name) ? `${name} house` : name];
}

/** Puts each member in the room that their source names, if the map has it, and gives the rest. */
function withRoomsTaken(map: MapView, members: readonly Member[]): { tree: MapTree; movers: Mover[] } {
  const listed = new Set(map.tree.agents.map(({ name }) => nameKey(name)));
  const agents = [...map.tree.agents];
  const movers: Mover[] = [];
  for (const {
    fields: { name },
    room,
    home,
  } of members) {
    if (listed.has(nameKey(name))) continue;
    if (room && map.find(startText(room))) agents.push({ name, start: startText(room) });
    else movers.push({ name, ...(home && { home: homeNamed(home, map) }) });
  }
  return { tree: { ...map.tree, agents }, movers };
}

/** A fault is told where the user can mend it: in the source, and not in the file that was made from it. */
function loadedFrom(files: Files, sources: ReadonlyMap<string, Member>): Scenario {
  try {
    return loadScenario(files);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((fault) => {
        const member = sources.get(fault.file);
        if (!member) return fault;
        return member.file ? { ...fault, ...member.from } : { ...member.from, problem: fault.problem, fix: fault.fix };
      }),
    );
  }
}

/** Couples live together, and children with a parent. Anyone else whose home is not given lives alone. */
function inHouseholds(movers: readonly Mover[], { people }: Scenario): Mover[] {
  const byName = new Map(movers.map((mover) => [mover.name, mover]));
  const livesWith = new Map<string, string>();
  const headOf = (name: string): string => (livesWith.has(name) ? headOf(livesWith.get(name) ?? name) : name);
  const ages = new Map(people.map(({ name, age }) => [name, age]));
  const isChild = (name: string): boolean => (ages.get(name) ?? 0) < 18;
  for (const { name, ties, impliedTies } of people.filter((person) => byName.has(person.name))) {
    for (const [other, { kin }] of Object.entries({ ...impliedTies, ...ties })) {
      const isClose = kin === 'spouse' || (kin === 'parent' && isChild(name)) || (kin === 'child' && isChild(other));
      if (!isClose || !byName.has(other) || headOf(name) === headOf(other)) continue;
      if (!byName.get(headOf(other))?.home) livesWith.set(headOf(other), headOf(name));
      else if (!byName.get(headOf(name))?.home) livesWith.set(headOf(name), headOf(other));
    }
  }
  return movers.map(({ name }) => ({ name, household: headOf(name), home: byName.get(headOf(name))?.home }));
}

/** The cast in a town of its own, or added to the town of `into`. Throws `InputError`. The files are known to load. */
export function townOf(cast: FoundCast, into?: Files): ImportedTown {
  const { members, own, world } = cast;
  const { personas, names, sources } = personasWith(into?.personas ?? [], members);
  const given = into?.map ?? own.map;
  const bare: MapTree = given
    ? readMap(given)
    : { title: cast.title ?? 'New Town', world: world.length > 0 ? world : commonPlacesFor(names), agents: [] };
  const { tree, movers } = withRoomsTaken(viewOf(bare), members);
  // An own map's title may lie in its file's name, which it is about to lose.
  const title = into || !given ? tree.title : (tree.title ?? titleOf(given.name));
  const filesWith = (housed: readonly Mover[]): Files => {
    const settled = { ...withMovers(tree, housed, names), title };
    const map = given ? withMapChanged(given, () => settled) : { content: mapText(settled) };
    const { needs = into?.needs, events = into?.events } = own;
    return {
      ...into,
      map: { ...map, name: into?.map.name ?? 'map.yaml' },
      personas,
      ...(needs && { needs }),
      ...(events && { events }),
    };
  };

  const scenario = loadedFrom(filesWith(movers), sources);
  const housed = movers.map(({ name }) => name);
  if (housed.length === 0) return { files: filesWith([]), housed, notes: cast.notes };
  const isSparing = given !== undefined;
  const homes = filesWith(inHouseholds(movers, scenario));
  const { files, built } = withWorkplaces(homes, { scenario, names: housed, isSparing });
  const notes = [...cast.notes];
  if (own.map && !into) notes.push(`The map did not list ${listText(housed)}, who got homes of their own.`);
  if (built.length > 0) notes.push(builtText(built));
  return { files, housed, notes };
}

const builtText = (built: readonly string[]): string =>
  `Built for their work and habits: ${listText(built, 12).replace(/\.$/, '')}.`;
