// A set's samples and media, from the files that the user opened.
import { findDataset } from '../../../lab/empathy/catalogue/index.ts';
import { memorySource } from '../../../lab/empathy/data/memory-source.ts';
import { type Preparation, prepareTask } from '../../../lab/empathy/data/prepare.ts';
import type { Dataset, Media } from '../../../lab/empathy/dataset.ts';
import { readOwnDataset } from '../../../lab/empathy/own-dataset.ts';
import type { Task } from '../../../lab/empathy/task.ts';
import type { SourceFile } from '../../../scenario/types.ts';

/** A set of the catalogue by its id, or the file that describes one of the user's own. A set itself cannot be cloned. */
export type SetName = string | SourceFile;

export const datasetOf = (set: SetName): Dataset =>
  typeof set === 'string' ? (findDataset(set) as Dataset) : readOwnDataset(set);

interface Opened {
  dataset: Dataset;
  files: SourceFile[];
  limit: number | null;
}

/** Throws an InputError that names the file that is missing or wrong. */
export function prepare({ dataset, files, limit }: Opened, task: Task): Preparation {
  const source = memorySource('The opened files', dataset.bundled ?? files);
  // A lone file is the data, whatever it is called.
  const main =
    !dataset.bundled && files.length === 1 && Object.keys(dataset.tables).length === 1 ? files[0] : undefined;
  return prepareTask(dataset, task, { ...source, main }, limit ?? undefined);
}

export function bytesIn(files: readonly SourceFile[], { path }: Media): Uint8Array {
  const bytes = files.find(({ name }) => name === path)?.content;
  if (!(bytes instanceof Uint8Array)) throw new Error(`${path} has not been opened`);
  return bytes;
}
