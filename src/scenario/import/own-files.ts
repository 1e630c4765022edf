// Files that are already ours are copied as they are, comments included.
import { decodeText } from '../../base/decode.ts';
import { LIMITS } from '../../base/limits.ts';
import { collecting, InputError } from '../../base/problems.ts';
import { baseName, recordIn } from '../../base/text.ts';
import { listText } from '../../base/wording.ts';
import { readEvents } from '../events.ts';
import { readMap } from '../map/read.ts';
import { readNeeds } from '../needs.ts';
import { nameIn, personaDocument } from '../persona.ts';
import { withPersonaFieldNames } from '../persona-schema.ts';
import type { SortedFiles } from '../sort-files.ts';
import type { ScenarioFiles, SourceFile, TextFile } from '../types.ts';
import type { Cast, Member } from './format.ts';

export type TownFiles = Partial<Omit<ScenarioFiles<TextFile>, 'personas'>>;

const asText = (file: SourceFile): TextFile => ({
  name: baseName(file.name),
  content: decodeText(file, LIMITS.fileBytes),
});

/** A file may also hold a list of personas. */
function membersIn(file: SourceFile): Member[] {
  const { value, at } = personaDocument(file);
  const member = (persona: unknown, from: Member['from']): Member => {
    const fields = recordIn(withPersonaFieldNames(persona));
    return { from, fields: { ...fields, name: nameIn({ value: persona, at }) ?? '' } as Member['fields'] };
  };
  if (Array.isArray(value)) return value.map((persona, index) => member(persona, at([index])));
  return [{ ...member(value, { file: file.name }), file: asText(file) }];
}

/** Reads it now, so that a fault is told under the name that the user knows it by. */
function theOnly(
  files: readonly SourceFile[],
  what: string,
  read: (file: SourceFile) => unknown,
): TextFile | undefined {
  const [file, other] = files;
  if (!file) return undefined;
  if (other) {
    const problem = `a town has one ${what}, and there are ${files.length}: ${listText(files.map(({ name }) => baseName(name)))}`;
    throw new InputError({ file: other.name, problem, fix: 'Give only the files of one town' });
  }
  read(file);
  return asText(file);
}

export function readOwnFiles({ maps, personas, needs, events }: SortedFiles, cast: Cast): TownFiles {
  for (const file of personas) cast.members.push(...(collecting(cast.problems, () => membersIn(file)) ?? []));
  return {
    map: collecting(cast.problems, () => theOnly(maps, 'map', readMap)),
    needs: collecting(cast.problems, () => theOnly(needs, 'file of needs', readNeeds)),
    events: collecting(cast.problems, () => theOnly(events, 'file of events', readEvents)),
  };
}
