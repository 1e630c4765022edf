// https://github.com/joonspk-research/generative_agents: a simulation's folder, and the history that is kept apart from it.
import { readCsv } from '../../../base/csv.ts';
import { readDate } from '../../../base/dates.ts';
import { collecting, InputError } from '../../../base/problems.ts';
import { baseName, nameKey, quoted, recordIn, slipsBetween } from '../../../base/text.ts';
import { listText } from '../../../base/wording.ts';
import type { SourceFile } from '../../types.ts';
import { type Cast, type Format, fieldsOf, jsonOf, type Member, textIn, textsIn } from '../format.ts';
import { plain } from '../prose.ts';
import { addKnownPlaces, addVillager } from '../smallville.ts';
import { hasColumns } from '../table.ts';

const HISTORY_COLUMNS = ['Name', 'Whisper'];

function partOf(file: SourceFile): 'scratch' | 'places' | 'meta' | 'history' | undefined {
  const name = baseName(file.name).toLowerCase();
  if (name === 'scratch.json' || ('innate' in fieldsOf(file) && 'living_area' in fieldsOf(file))) return 'scratch';
  if (name === 'spatial_memory.json') return 'places';
  if ('persona_names' in fieldsOf(file) || /reverie[\\/]meta\.json$/.test(file.name)) return 'meta';
  return hasColumns(file, HISTORY_COLUMNS) ? 'history' : undefined;
}

/** Histories are typed by hand. A full name that is one letter from a resident's, and nobody's own, is taken for theirs. */
function respeller(names: readonly string[], slips: Map<string, string>): (text: string) => string {
  const initials = (name: string): string => name.replace(/(?<=\S)\S+/g, '');
  return (text) =>
    [...text.matchAll(/(?<!\p{L})(?=(\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+))/gu)].reduce((mended, [, written = '']) => {
      const [meant, other] = names.filter(
        (name) => initials(name) === initials(written) && slipsBetween(written, name) <= 1,
      );
      if (!meant || other || meant === written) return mended;
      slips.set(written, meant);
      return mended.replace(new RegExp(`${written}(?!\\p{L})`, 'gu'), meant);
    }, text);
}

function addHistory(file: SourceFile, members: readonly Member[], cast: Cast): void {
  const { rows, problems } = readCsv(file, { required: HISTORY_COLUMNS });
  cast.problems.push(...problems);
  const slips = new Map<string, string>();
  const respelled = respeller(
    members.map(({ fields }) => fields.name),
    slips,
  );
  const byName = new Map(members.map(({ fields }) => [nameKey(fields.name), fields]));
  const strangers = new Set<string>();
  for (const {
    cells: { Name: name = '', Whisper: whisper = '' },
  } of rows) {
    const fields = byName.get(nameKey(respelled(name)));
    if (fields) fields.description.push(...respelled(whisper).split(/[;；]/).map(plain).filter(Boolean));
    else strangers.add(name);
  }
  const mended = [...slips].map(([written, meant]) => `${quoted(written)} as ${meant}`);
  if (mended.length > 0) cast.notes.push(`In the history, misspelt names were read so: ${listText(mended, 12)}.`);
  if (strangers.size > 0)
    cast.notes.push(`The history also tells of ${listText([...strangers])}, for whom there is no persona.`);
}

function addMeta([meta, other]: SourceFile[], members: readonly Member[], cast: Cast): void {
  if (!meta) return;
  if (other)
    throw new InputError({
      file: other.name,
      problem: `this is a second simulation, beside ${meta.name}`,
      fix: 'Give the folder of one',
    });
  const { persona_names, curr_time, start_date } = recordIn(jsonOf(meta));
  const day = readDate((textIn(curr_time) || textIn(start_date)).replace(/,? \d\d:\d\d:\d\d$/, ''));
  if ('date' in day) cast.startDate = day.date;
  const found = new Set(members.map(({ fields }) => nameKey(fields.name)));
  const absent = textsIn(persona_names).filter((name) => !found.has(nameKey(name)));
  if (absent.length > 0)
    cast.notes.push(`The simulation also lists ${listText(absent)}, for whom there is no scratch.json.`);
}

export const generativeAgents: Format = {
  name: 'part of a Generative Agents simulation',
  claims: (file) => partOf(file) !== undefined,
  read(files, cast) {
    const all = (part: ReturnType<typeof partOf>): SourceFile[] => files.filter((file) => partOf(file) === part);
    for (const file of all('places')) collecting(cast.problems, () => addKnownPlaces(cast, jsonOf(file)));
    const members = all('scratch').flatMap((file) => {
      const scratch = collecting(cast.problems, () => recordIn(jsonOf(file)));
      return scratch
        ? addVillager(cast, { file: file.name }, scratch, textIn(scratch.living_area).split(':').filter(Boolean))
        : [];
    });
    if (all('scratch').length === 0) {
      const fix = 'Give it together with the folder that holds reverie/ and personas/';
      throw new InputError({
        file: files[0]?.name ?? '',
        problem: 'this is only a part of a Generative Agents simulation',
        fix,
      });
    }
    addMeta(all('meta'), members, cast);
    for (const file of all('history')) addHistory(file, members, cast);
    if (all('history').length > 0) return;
    cast.notes.push(
      'There is no history, so people know little of each other. Give agent_history_init_n25.csv too: Generative Agents keeps it in static_dirs/assets/the_ville.',
    );
  },
};
