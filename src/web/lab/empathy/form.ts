import { create } from 'zustand';
import { baseName } from '../../../base/text.ts';
import { findDataset } from '../../../lab/empathy/catalogue/index.ts';
import { starter } from '../../../lab/empathy/catalogue/starter.ts';
import { MOST_DATA_BYTES } from '../../../lab/empathy/data/rows.ts';
import type { Dataset, Modality } from '../../../lab/empathy/dataset.ts';
import { readOwnDataset } from '../../../lab/empathy/own-dataset.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import { NO_PRICES, type Prices } from '../../model/choice.ts';
import { messageOf } from '../../ui/index.ts';
import { sourceOf } from '../source-file.ts';
import type { SetName } from './opened.ts';

export const PAGE_MODEL = 'model';

export interface Form {
  dataset: Dataset;
  /** The file that describes it, for a set of the user's own. */
  description: SourceFile | null;
  /** The set's files, as the user opened them. */
  files: SourceFile[];
  /** Why the last files could not be opened. */
  fault: string | null;
  isDownloading: boolean;
  /** The ids of the tasks that are not ticked. */
  skipped: string[];
  limit: number | null;
  /** The page's model, or a baseline's name. Null until chosen: the model if there is one. */
  answerer: string | null;
  modalities: Modality[];
  /** Another model of the same service. Empty for none. */
  judge: string;
  judgePrices: Prices;
  /** A person's name, or empty for nobody. */
  resident: string;
  state: string[];
}

export const useForm = create<Form>(() => ({
  dataset: starter,
  description: null,
  files: [],
  fault: null,
  isDownloading: false,
  skipped: [],
  limit: 100,
  answerer: null,
  modalities: ['text'],
  judge: '',
  judgePrices: NO_PRICES,
  resident: '',
  state: ['hungry', 'angry'],
}));

export function chooseDataset(id: string): void {
  const dataset = findDataset(id);
  if (dataset) useForm.setState({ dataset, description: null, files: [], skipped: [], fault: null });
}

/** A YAML file among them describes a set of the user's own. */
export async function openFiles(opened: File[]): Promise<void> {
  try {
    const sources = await Promise.all(opened.map((file) => sourceOf(file, MOST_DATA_BYTES)));
    const description = sources.find(({ name }) => /\.ya?ml$/i.test(name));
    const own = description && { dataset: readOwnDataset(description), description, skipped: [] };
    const kept = useForm.getState().files.filter(({ name }) => !sources.some((source) => source.name === name));
    useForm.setState({ ...own, files: [...kept, ...sources.filter((source) => source !== description)], fault: null });
  } catch (error) {
    useForm.setState({ fault: messageOf(error) });
  }
}

/** Each table's preferred split, and what is needed beside it. */
export function pathsNeeded({ tables }: Dataset): string[] {
  const paths = Object.values(tables).flatMap(({ files, resources = [] }) => [
    ...Object.values(files).slice(0, 1),
    ...resources,
  ]);
  return [...new Set(paths)];
}

async function fetchFile(url: string): Promise<SourceFile> {
  const response = await fetch(url).catch(() => {
    throw new Error(`${url} cannot be reached.`);
  });
  if (!response.ok) throw new Error(`${url} answered with status ${response.status}.`);
  return sourceOf(new File([await response.blob()], baseName(url)), MOST_DATA_BYTES);
}

/** Fetches an open set from its public home, as `prepare` does on the command line. */
export async function downloadFiles(): Promise<void> {
  const { dataset } = useForm.getState();
  useForm.setState({ isDownloading: true, fault: null });
  const outcome = await Promise.all(pathsNeeded(dataset).map((path) => fetchFile(`${dataset.download}/${path}`))).then(
    (files) => ({ files }),
    (error) => ({ fault: `${messageOf(error)} Get the set from ${dataset.about.source}, and open its files.` }),
  );
  // The user may have chosen another set meanwhile.
  useForm.setState({ isDownloading: false, ...(useForm.getState().dataset === dataset && outcome) });
}

export const setOf = ({ description, dataset }: Form): SetName => description ?? dataset.about.id;
