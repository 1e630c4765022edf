import { uniqBy } from 'es-toolkit';
import type { z } from 'zod';
import { decodeDocument } from '../../base/decode.ts';
import { LIMITS } from '../../base/limits.ts';
import { describeProblem, InputError, type Problem } from '../../base/problems.ts';
import { checked, type Path, type Position } from '../document.ts';
import { objectField, textField } from '../fields.ts';
import type { SourceFile } from '../types.ts';
import { yamlDocument } from '../yaml.ts';
import { FORMS, type Grammar, grammarField, swapsField, yesOrNo } from './grammar.ts';
import { readWordings, tableField, type Wordings } from './wordings.ts';

/** One file of words. */
export interface Pack {
  language: string;
  /** The voice whose lines these are. Without one they are everyone's. */
  voice: string | undefined;
  /** Of a voice: the one that it falls back on. */
  like: string | undefined;
  /** Its lines take the place of those that ship, and do not join them. */
  replaces: boolean;
  grammar: Grammar | undefined;
  /** Words that a voice puts its own way, in whatever it says. */
  accent: Record<string, string> | undefined;
  lines: Wordings;
}

const lowered = (fix: string): z.ZodType<string> => textField(fix, 60).transform((name) => name.toLowerCase());
export const languageField = lowered("Write the language's code, such as en");
const voiceNameField = lowered('Write the name of a voice, such as dry');

const packSchema = objectField({
  language: languageField.default('en'),
  voice: voiceNameField.optional(),
  like: voiceNameField.optional(),
  replaces: yesOrNo.default(false),
  grammar: grammarField.optional(),
  accent: swapsField.optional(),
  pieces: tableField.optional(),
  lines: tableField.optional(),
});

/** What the place of a file under packs/ says of it, which its own fields need not repeat. */
export type Shelved = Partial<Pick<Pack, 'language' | 'voice'>>;

export const distinct = (problems: readonly Problem[]): Problem[] =>
  uniqBy(problems, describeProblem).slice(0, LIMITS.problemsPerFile);

/** Throws an InputError that holds every problem. */
export function readPack(file: SourceFile, shelved: Shelved = {}): Pack {
  const document = yamlDocument(file, { allText: true });
  const fields = checked(document, packSchema);
  const { grammar, accent, like, replaces } = fields;
  const voice = shelved.voice ?? fields.voice;
  let rows: string[] | undefined;
  const at = (path: Path, row?: number): Position => {
    const position = document.at(path);
    if (row === undefined || position.line === undefined) return position;
    rows ??= decodeDocument(file).split('\n');
    const isBlock = /:\s*\|[-+\d]*\s*(?:#.*)?$/.test(rows[position.line - 1] ?? '');
    return isBlock ? { file: position.file, line: position.line + 1 + row } : position;
  };
  const problems: Problem[] = [];
  if (like && !voice) {
    problems.push({ ...at(['like']), problem: 'only a voice can be like another', fix: 'Add "voice: NAME" above it' });
  }
  if (accent && !voice) {
    problems.push({ ...at(['accent']), problem: 'only a voice has an accent', fix: 'Add "voice: NAME" above it' });
  }
  const forms = [...new Set([...FORMS, ...Object.keys(grammar?.forms ?? {})])];
  const lines = readWordings({ ...fields, forms, at }, problems);
  if (problems.length > 0) throw new InputError(distinct(problems));
  return { language: shelved.language ?? fields.language, voice, like, replaces, grammar, accent, lines };
}
