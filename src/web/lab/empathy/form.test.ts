import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../../../bench/stand-in/index.ts';
import { findDataset } from '../../../lab/empathy/catalogue/index.ts';
import { downloadFiles, useForm } from './form.ts';
import { sizesOf } from './sizes.ts';

const ITEM = { qid: '1', language: 'en', 'question type': 'Action', scenario: 'Al fell.', subject: 'Bo' };
const EA = JSON.stringify({ ...ITEM, choices: ['Help', 'Laugh'], label: 'Help' });

async function downloadFrom(files) {
  const mirror = await serve(({ path }) => (files[path] ? { body: files[path] } : { status: 404, body: '' }));
  onTestFinished(mirror.close);
  useForm.setState({ dataset: { ...findDataset('emobench'), download: mirror.url }, files: [] });
  await downloadFiles();
  return useForm.getState();
}

test('an open set is downloaded into the page, and each task counts the samples that suit it', async () => {
  const { files, fault } = await downloadFrom({ '/v1/data/EA.jsonl': EA, '/v1/data/EU.jsonl': '{}' });
  expect(fault).toBeNull();
  const { tasks, faults } = sizesOf({ set: 'emobench', files });
  expect([...tasks]).toMatchObject([['application-en', { samples: 1 }]]);
  expect(faults[0]).toContain('EU.jsonl');
});

test('a failed download says how else to go on', async () => {
  expect(await downloadFrom({ '/v1/data/EA.jsonl': EA })).toMatchObject({
    files: [],
    isDownloading: false,
    fault: expect.stringMatching(/EU\.jsonl answered with status 404.*open its files/),
  });
});
