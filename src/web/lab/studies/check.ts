// Reads a study in a worker, since that loads the town of every arm.
import { InputError } from '../../../base/problems.ts';
import { baseName, quoted } from '../../../base/text.ts';
import type { GridMind } from '../../../lab/experiments/grid.ts';
import { readSweep, type Sweep, type WorldEntry } from '../../../lab/experiments/sweep-file/sweep-file.ts';
import { loadScenario } from '../../../scenario/load.ts';
import { sortFiles } from '../../../scenario/sort-files.ts';
import type { Scenario, ScenarioFiles, SourceFile } from '../../../scenario/types.ts';
import { worldFiles } from '../../../scenario/world-files.ts';
import type { Shelf } from '../../../scenario/worlds.ts';
import { OPEN_TOWN } from '../open-town.ts';

interface Given {
  study: SourceFile;
  others: SourceFile[];
  shelf: Shelf<SourceFile>;
  /** The files of the open town. */
  open?: ScenarioFiles;
  mind: GridMind;
}

function fileIn(others: readonly SourceFile[], path: string): SourceFile {
  const file = others.find(({ name }) => name === baseName(path));
  if (file) return file;
  throw new InputError({ file: '-', problem: `${quoted(path)} has not been opened`, fix: 'Choose it with Open files' });
}

function scenarioOf(
  { name = '', map, agents = [], needs, events }: WorldEntry,
  { others, shelf, open }: Given,
): Scenario {
  // A folder stands for every persona that was opened.
  const personas = (path: string): SourceFile[] =>
    /\.json$/i.test(path) ? [fileIn(others, path)] : sortFiles(others).personas;
  const files = map
    ? { map: fileIn(others, map), personas: [...new Set(agents.flatMap(personas))], needs: shelf.needs }
    : (name === OPEN_TOWN && open) || worldFiles(shelf, name, '-');
  return loadScenario({
    ...files,
    ...(needs && { needs: fileIn(others, needs) }),
    ...(events && { events: fileIn(others, events) }),
  });
}

/** Throws an InputError with every problem of the file. */
export function checkStudy(given: Given): Sweep {
  const { study, others, mind } = given;
  const unheeded: Sweep['cautions'] = [];
  const sweep = readSweep(study, {
    scenarioOf: (world) => scenarioOf(world, given),
    readFile: (path) => fileIn(others, path),
    mindsIn({ value, at }) {
      if (value !== undefined)
        unheeded.push({ ...at([]), problem: 'the page plays one mind, and not these', fix: 'Choose it under Mind' });
      return [mind];
    },
  });
  const { maxRequests, maxCost, rpm, journals } = sweep;
  if (journals || (mind.info.kind === 'model' && (maxRequests ?? maxCost ?? rpm) !== undefined))
    unheeded.push({
      file: study.name,
      problem: 'its journals, budget and rate are for the command line',
      fix: 'Here, the Model button sets the budget',
    });
  return { ...sweep, cautions: [...unheeded, ...sweep.cautions] };
}
