import { decodeText } from '../base/decode.ts';
import { collecting } from '../base/problems.ts';
import { addTo, baseName, slug } from '../base/text.ts';
import { readMap } from './map/read.ts';
import { nameIn, personaDocument } from './persona.ts';
import { titleOf, worldIdOf } from './title.ts';
import type { ScenarioFiles, SourceFile } from './types.ts';

export interface World<File = SourceFile> {
  id: string;
  title: string;
  files: ScenarioFiles<File>;
  /** It has all the people of a story, of whom another world on the shelf has a few. */
  isWholeCast: boolean;
}

/** The contents of locations/ and specific_agents/, and default_agent_config.json. */
export interface Shelf<File> {
  maps: File[];
  personas: File[];
  needs?: File;
}

const unlessBroken = <T>(read: () => T): T | undefined => collecting([], read);

/** A broken persona still belongs to its world, which then reports the fault instead of running without them. */
function personOf(file: SourceFile): string {
  const name = unlessBroken(() => nameIn(personaDocument(file)));
  const legible = name ?? unlessBroken(() => /"name"\s*:\s*"([^"\n]+)"/.exec(decodeText(file))?.[1]);
  return slug(legible ?? baseName(file.name).replace(/\..*/, ''));
}

/** In a broken map, whatever stands before a colon may be a name. */
function namesLegibleIn(map: SourceFile): string[] {
  const text = unlessBroken(() => decodeText(map)) ?? '';
  return text.split('\n').map((line) => line.split(':', 1)[0] ?? '');
}

const folderIdOf = ({ name }: SourceFile): string => slug(name.split(/[\\/]/).at(-2)?.replaceAll('_', ' ') ?? '', '-');

/**
 * A world for each map, with the personas that it lists. Those in a folder named for a map are its alone, so two worlds
 * can each have their own Sheldon. Never throws: a world's faults show when it is loaded.
 */
export function findWorlds<File extends SourceFile>({ maps, personas, needs }: Shelf<File>): World<File>[] {
  const byPerson = new Map<string, File[]>();
  for (const file of personas) addTo(byPerson, personOf(file), file);
  const mapIds = new Set(maps.map(({ name }) => worldIdOf(name)));
  const playing = (name: string, map: File): File[] => {
    const namesakes = byPerson.get(slug(name)) ?? [];
    const own = namesakes.filter((file) => folderIdOf(file) === worldIdOf(map.name));
    return own.length > 0 ? own : namesakes.filter((file) => !mapIds.has(folderIdOf(file)));
  };
  const ids = new Set<string>();
  const inOrder = maps.toSorted((a, b) => (baseName(a.name) < baseName(b.name) ? -1 : 1));
  return inOrder.map((map) => {
    const tree = unlessBroken(() => readMap(map));
    const names = tree?.agents.map(({ name }) => name) ?? namesLegibleIn(map);
    const cast = [...new Set(names.flatMap((name) => playing(name, map)))];
    let id = worldIdOf(map.name);
    for (let copy = 2; ids.has(id); copy++) id = `${worldIdOf(map.name)}-${copy}`;
    ids.add(id);
    const isWholeCast = [...mapIds].some((smaller) => id === `${smaller}-full`);
    return {
      id,
      isWholeCast,
      title: tree?.title ?? titleOf(map.name),
      files: { map, personas: cast, ...(needs && { needs }) },
    };
  });
}

/** Offered after the worlds found, by `--world` and the page's picker. `generateTown` takes one as it is. */
export const GENERATED_WORLDS = [
  { id: 'town-25', title: 'Village', agents: 25, seed: 1 },
  { id: 'town-200', title: 'Crowd', agents: 200, seed: 1 },
] as const;
