// The lines of a pack or of a persona's own voice, checked against the catalogue.
import { z } from 'zod';
import { chance, type Stem, stemOf } from '../../base/chance.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Problem } from '../../base/problems.ts';
import { addTo, didYouMean, quoted, tidy } from '../../base/text.ts';
import type { Path, Position } from '../document.ts';
import { LINES, type LineInfo } from './catalogue.ts';
import { type Fault, gapsIn, parseTemplate, type Template } from './template.ts';

export interface Wording {
  /** From its text, so that it survives the moving of lines. */
  id: string;
  /** Of its id, for the draws that rank it. */
  stem: Stem;
  /** As it was written. */
  text: string;
  template: Template;
  /** Conditions that must hold, and that must not. */
  when: readonly string[];
  unless: readonly string[];
  /** Those of its own file. */
  pieces: Wordings;
}
export type Wordings = ReadonlyMap<string, readonly Wording[]>;

const MOST_CHARACTERS = 1000;
const WORDINGS_FIX = 'Write "|" after the colon and then one wording on each line, or a list of texts in quotes';

/** Under each heading, a list of wordings or one text with a wording on each line. */
export const tableField = z.record(
  z.string(),
  z.union([z.string(), z.array(z.string(WORDINGS_FIX))], WORDINGS_FIX),
  'Write each id with its wordings under it',
);
export type Table = z.output<typeof tableField>;

export interface Written {
  lines?: Table | undefined;
  pieces?: Table | undefined;
  /** Those that `{slot:form}` may name. */
  forms: readonly string[];
  /** `row` counts from the first line of a text that holds several. */
  at(path: Path, row?: number): Position;
}

interface Entry {
  name: string;
  wording: Wording;
  heading(): Position;
  at(): Position;
}

export const wordingId = (text: string): string => Math.floor(chance(text) * 2 ** 32).toString(36);

/** "greet when morning, not family". */
function headingOf(written: string): { name: string; when: string[]; unless: string[] } {
  const [name = '', conditions = ''] = tidy(written).split(' when ');
  const all = conditions.split(/ ?, ?| and /).filter(Boolean);
  const isDenied = (condition: string): boolean => condition.startsWith('not ');
  return { name, when: all.filter((each) => !isDenied(each)), unless: all.filter(isDenied).map((not) => not.slice(4)) };
}

function entriesOf(written: Written, field: 'lines' | 'pieces', pieces: Wordings, problems: Problem[]): Entry[] {
  return Object.entries(written[field] ?? {}).flatMap(([key, value]) => {
    const { name, when, unless } = headingOf(key);
    const heading = (): Position => written.at([field, key]);
    const isText = typeof value === 'string';
    return (isText ? value.split('\n') : value).flatMap((line, index) => {
      const text = tidy(line);
      if (text === '' || (isText && text.startsWith('# '))) return [];
      const at = (): Position => (isText ? written.at([field, key], index) : written.at([field, key, index]));
      const template =
        text.length > MOST_CHARACTERS
          ? { problem: `a wording passes the limit of ${MOST_CHARACTERS} characters`, fix: 'Shorten it' }
          : parseTemplate(text);
      const id = wordingId(text);
      if (!('problem' in template))
        return { name, heading, at, wording: { id, stem: stemOf([id]), text, template, when, unless, pieces } };
      problems.push({ ...at(), ...template });
      return [];
    });
  });
}

const unknown = (problem: string, typed: string, known: readonly string[], otherwise: string): Fault => ({
  problem,
  fix: didYouMean(typed, known) + otherwise,
});

/** `else` marks a last resort. In talk, `to Penny` names whom it is said to, and `on pets` a theme of the packs' own. */
const isCondition = (condition: string, { part, conditions }: LineInfo): boolean =>
  condition === 'else' ||
  conditions.includes(condition) ||
  (part === 'talk' && /^(?:to \P{Ll}|on \S)/u.test(condition));

/** Checks a wording as a part of the line `id`, and with it each piece that it uses. */
class Checker {
  readonly #checked = new Set<string>();

  constructor(
    readonly forms: readonly string[],
    readonly pieces: ReadonlyMap<string, Entry[]>,
    readonly problems: Problem[],
  ) {}

  check(entry: Entry, id: string, info: LineInfo, within: readonly string[] = []): void {
    const { when, unless, template } = entry.wording;
    for (const condition of [...when, ...unless].filter((each) => !isCondition(each, info))) {
      const problem = `${quoted(condition)} is not a condition of ${quoted(id)}`;
      const fix = 'Part conditions with commas. "humanoid-town lines" lists them';
      this.problems.push({ ...entry.heading(), ...unknown(problem, condition, info.conditions, fix) });
    }
    for (const gap of gapsIn(template)) {
      const fault = 'slot' in gap ? this.#slotFault(gap, id, info) : this.#pieceFault(gap.piece, id, info, within);
      if (fault) this.problems.push({ ...entry.at(), ...fault });
    }
  }

  #slotFault({ slot, forms }: { slot: string; forms: string[] }, id: string, { slots }: LineInfo): Fault | undefined {
    if (!slots.includes(slot)) {
      const fix = slots.length > 0 ? `Its slots are ${slots.join(', ')}` : 'It has no slots';
      return unknown(`${quoted(id)} has no slot called ${quoted(slot)}`, slot, slots, fix);
    }
    const form = forms.find((each) => !this.forms.includes(each));
    if (form === undefined) return undefined;
    const fix = `Use one of ${this.forms.join(', ')}, or add it to this file's grammar`;
    return unknown(`there is no form called ${quoted(form)}`, form, this.forms, fix);
  }

  #pieceFault(piece: string, id: string, info: LineInfo, within: readonly string[]): Fault | undefined {
    const entries = this.pieces.get(piece);
    if (within.includes(piece) || (!entries && piece === id))
      return { problem: `${quoted(piece)} holds itself`, fix: 'Take it out of its own wordings' };
    if (!entries && LINES.get(piece)?.part !== info.part) {
      const known = [...this.pieces.keys(), ...LINES.keys()];
      return unknown(`there is no piece called ${quoted(piece)}`, piece, known, 'Add it under "pieces"');
    }
    if (within.length > 20) return { problem: 'pieces nest deeper than 20', fix: 'Flatten them' };
    const use = `${piece} in ${id}`;
    if (!this.#checked.has(use)) for (const entry of entries ?? []) this.check(entry, id, info, [...within, piece]);
    this.#checked.add(use);
    return undefined;
  }
}

/** By line. What is at fault joins `problems`. */
export function readWordings(written: Written, problems: Problem[]): Wordings {
  const pieces = new Map<string, Wording[]>();
  const pieceEntries = new Map<string, Entry[]>();
  for (const entry of entriesOf(written, 'pieces', pieces, problems)) {
    addTo(pieces, entry.name, entry.wording);
    addTo(pieceEntries, entry.name, entry);
  }
  const checker = new Checker(written.forms, pieceEntries, problems);
  const lines = new Map<string, Wording[]>();
  for (const entry of entriesOf(written, 'lines', pieces, problems)) {
    const { name } = entry;
    const info = LINES.get(name);
    const faults = problems.length;
    if (info) checker.check(entry, name, info);
    else {
      const fix = 'Conditions follow the word "when". "humanoid-town lines" lists the ids';
      const problem = `there is no line called ${quoted(name)}`;
      problems.push({ ...entry.heading(), ...unknown(problem, name, [...LINES.keys()], fix) });
    }
    if (problems.length >= LIMITS.problemsPerFile) break;
    if (problems.length === faults) addTo(lines, name, entry.wording);
  }
  return lines;
}
