import { readCsv } from '../../base/csv.ts';
import { decodeText } from '../../base/decode.ts';
import { LIMITS } from '../../base/limits.ts';
import { perObject } from '../../base/memo.ts';
import { collecting } from '../../base/problems.ts';
import type { SourceFile } from '../types.ts';

/** Excel's "Unicode Text" is a table too. */
const TABLE_NAME = /\.(?:csv|tsv|txt)$/i;
const TOP_LENGTH = 2 ** 13;

/** A table in the wrong encoding is still known by its header, and then refused with the cause. */
const topOf = perObject((file: SourceFile): SourceFile => {
  const text = TABLE_NAME.test(file.name) && collecting([], () => decodeText(file, LIMITS.fileBytes, { lossy: true }));
  return { name: file.name, content: (text || '').slice(0, TOP_LENGTH) };
});

/** The columns of a table that has these among them, as its first row shows them. */
export function columnsBeside(file: SourceFile, required: readonly string[]): string[] | undefined {
  if (!TABLE_NAME.test(file.name)) return undefined;
  const table = collecting([], () => readCsv(topOf(file), { required }));
  return table && Object.keys(table.rows[0]?.cells ?? {});
}

export const hasColumns = (file: SourceFile, required: readonly string[]): boolean =>
  columnsBeside(file, required) !== undefined;
