import { CloudDownload, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { baseName } from '../../../base/text.ts';
import { CATALOGUE } from '../../../lab/empathy/catalogue/index.ts';
import { type Dataset, MEDIA_KINDS } from '../../../lab/empathy/dataset.ts';
import { Button, counted, FileButton, Notice, Select } from '../../ui/index.ts';
import type { Reading } from '../use-reading.ts';
import { chooseDataset, downloadFiles, openFiles, pathsNeeded, useForm } from './form.ts';
import type { Sizes } from './sizes.ts';

/** A set whose media lie in folders, or whose layout is unknown, is for the command line. */
const IN_PAGE = CATALOGUE.filter(
  ({ tables, tasks }) => tasks.length > 0 && Object.values(tables).every(({ media }) => !media),
);

function filesNeeded(dataset: Dataset): string {
  const media = MEDIA_KINDS.filter((kind) => Object.values(dataset.tables).some((table) => table.media?.[kind]));
  return [...pathsNeeded(dataset).map(baseName), ...media.map((kind) => `the ${kind} files`)].join(', ');
}

/** The starter set, the user's copy of a known one, or a set that a YAML file describes. */
export function DataPicker({ reading }: { reading?: Reading<Sizes> }): ReactNode {
  const { dataset, files, fault: openFault, isDownloading } = useForm();
  const { faults: unserved = [], passedOver = [] } = reading?.value ?? {};
  const fault = openFault ?? reading?.fault;
  const { about, bundled } = dataset;
  const sets = IN_PAGE.some((each) => each.about.id === about.id) ? IN_PAGE : [...IN_PAGE, dataset];
  return (
    <>
      <div className="row lab-picker">
        <Select
          label="Data set"
          value={about.id}
          options={sets.map((each) => ({ value: each.about.id, label: each.about.title }))}
          onChange={chooseDataset}
        />
        {dataset.download && (
          <Button icon={CloudDownload} disabled={isDownloading} onClick={() => void downloadFiles()}>
            {isDownloading ? 'Downloading…' : 'Download it'}
          </Button>
        )}
        <FileButton icon={FolderOpen} multiple onFiles={(opened) => void openFiles(opened)}>
          {bundled ? 'Open a YAML file with its data' : 'Open its files'}
        </FileButton>
      </div>
      <p className="muted small">
        {bundled
          ? 'A few model-labelled samples for trying the bench. To compare models, choose a public set.'
          : `Needs ${filesNeeded(dataset)}. Source: ${about.source}. Licence: ${about.licence}. ${counted(files.length, 'file')} open.`}
      </p>
      {fault && (
        <Notice
          tone="error"
          title="The set cannot be opened"
          actions={reading?.retry && <Button onClick={reading.retry}>Try again</Button>}
        >
          {fault}
        </Notice>
      )}
      {passedOver.length > 0 && <Notice title="Some records are not asked">{passedOver.join('\n')}</Notice>}
      {unserved.length > 0 && (
        <Notice tone="warning" title="Some tasks cannot be run on these files">
          {unserved.join('\n')}
        </Notice>
      )}
    </>
  );
}
