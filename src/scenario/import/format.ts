// What an importer is given, and what it gives back.
import { LIMITS } from '../../base/limits.ts';
import { perObject } from '../../base/memo.ts';
import { collecting, type Problem } from '../../base/problems.ts';
import { recordIn, tidy } from '../../base/text.ts';
import type { Position } from '../document.ts';
import { jsonDocument } from '../json.ts';
import type { MapNode } from '../map/read.ts';
import type { SourceFile, TextFile } from '../types.ts';

/** A persona's JSON, as docs/scenarios.md describes it. Empty fields are left out when it is written. */
export type PersonaJson = { name: string; description: string[] } & Record<string, unknown>;

export interface Member {
  from: Position;
  fields: PersonaJson;
  /** A file of our own, which is copied instead of being written from `fields`. */
  file?: TextFile;
  /** The path of their room on the cast's map. */
  room?: string[];
  /** The name of their home, for a cast with no map. Those who give the same name share it. */
  home?: string;
}

/** Each importer adds what it finds to this. */
export interface Cast {
  members: Member[];
  title?: string;
  world: MapNode[];
  /** `YYYY-MM-DD`: the day that the source's town was about to live. */
  startDate?: string;
  /** What was assumed, changed or left out, in full sentences. */
  notes: string[];
  /** Any of these stops the import. */
  problems: Problem[];
}

export interface Format {
  /** Ends the sentence "This is …". */
  name: string;
  /** Never throws. A damaged file of this format is still claimed where it can be told, so that `read` names the cause. */
  claims(file: SourceFile): boolean;
  /** Gets all the files that it claimed. It may throw `InputError`. */
  read(files: SourceFile[], cast: Cast): void;
}

export const textIn = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

/** All the texts in a value, however it is nested. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return [tidy(textIn(value))].filter(Boolean);
}

/** Throws `InputError`, with the line, for a file that is not JSON. */
export const jsonOf = perObject((file: SourceFile): unknown => jsonDocument(file, LIMITS.cardBytes).value);

/** For `claims`: a JSON file's fields, and none for any other file. */
export const fieldsOf = perObject((file: SourceFile) =>
  recordIn(/\.json[c5]?(?:\.txt)?$/i.test(file.name) && collecting([], () => jsonOf(file))),
);

/** For a format with one person in each file. A fault in one file does not hide those in the others. */
export const eachFile =
  (read: (file: SourceFile, cast: Cast) => void): Format['read'] =>
  (files, cast) => {
    for (const file of files) collecting(cast.problems, () => read(file, cast));
  };
