import { create } from 'zustand';
import { decodeText } from '../../../base/decode.ts';
import { baseName } from '../../../base/text.ts';
import type { Sweep } from '../../../lab/experiments/sweep-file/sweep-file.ts';
import type { RunResult } from '../../../lab/experiments/trials.ts';
import { sortFiles } from '../../../scenario/sort-files.ts';
import type { SourceFile } from '../../../scenario/types.ts';
import { RULES_VERSION } from '../../../sim/rules.ts';
import type { ModelChoice } from '../../model/index.ts';
import { messageOf } from '../../ui/index.ts';
import type { MindKind } from '../MindField.tsx';
import { playGrid } from '../play-grid.ts';
import { sourceOf } from '../source-file.ts';
import { LabTask } from '../task.ts';

interface StudyFile {
  name: string;
  content: string;
}

// Vite reads this call at build time, so its options must be written out.
const bundled = import.meta.glob<string>('/studies/*.yaml', { query: '?raw', import: 'default', eager: true });
export const SHIPPED: StudyFile[] = Object.entries(bundled).map(([path, content]) => ({
  name: baseName(path),
  content,
}));

interface Form {
  study: StudyFile;
  /** The maps, personas and questions that it may name. A browser is not told their folders. */
  others: SourceFile[];
  openFault: string | null;
  mind: MindKind;
}

export const useForm = create<Form>(() => ({
  study: SHIPPED[0] ?? { name: 'study.yaml', content: '' },
  others: [],
  openFault: null,
  mind: 'builtin',
}));

export const STUDY_TASK = new LabTask<RunResult>('study', 'The study');

/** The one that names worlds is the study, and the rest are kept for it to name. */
export async function openFiles(files: readonly File[]): Promise<void> {
  try {
    const sources = await Promise.all(files.map((file) => sourceOf(file)));
    const study = sources.find(
      (file) => /^\W*worlds?"?\s*:/im.test(decodeText(file)) && sortFiles([file]).maps.length === 0,
    );
    const kept = useForm.getState().others.filter((old) => !sources.some(({ name }) => name === old.name));
    const others = [...kept, ...sources.filter((file) => file !== study)];
    useForm.setState({
      others,
      openFault: null,
      ...(study && { study: { name: study.name, content: decodeText(study) } }),
    });
  } catch (error) {
    useForm.setState({ openFault: messageOf(error) });
  }
}

export function runStudy({ title, grid }: Sweep, model: ModelChoice | null): Promise<void> {
  return STUDY_TASK.start({
    model,
    // A run's key holds all the rest, so adding seeds or arms keeps the runs already made.
    settings: [RULES_VERSION, title],
    about: title,
    run: (context) => playGrid(grid, { title }, model, context),
  });
}
