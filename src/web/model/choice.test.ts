import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { choiceFor, serviceOf, withAddress, withModel } from './choice.ts';
import { chooseModel } from './chosen.ts';
import { faultsIn } from './faults.ts';

const withKey = { ...choiceFor('openai'), apiKey: 'sk-secret' };

afterEach(() => vi.unstubAllGlobals());

test('a key survives a change of path, and no change of host, port, scheme or service', () => {
  expect(withAddress(withKey, 'https://api.openai.com/v2').apiKey).toBe('sk-secret');
  for (const url of [
    'https://api.openai.com.example/v1',
    'https://api.openai.com:8/v1',
    'http://api.openai.com/v1',
    '',
  ]) {
    expect(withAddress(withKey, url).apiKey).toBe('');
  }
  expect(choiceFor('groq', withKey).apiKey).toBe('');
  expect(JSON.stringify(serviceOf(withKey))).not.toContain('sk-secret');
});

test('a key is stored only on request', () => {
  const setItem = vi.fn();
  vi.stubGlobal('localStorage', { setItem });
  chooseModel(withKey);
  chooseModel({ ...withKey, rememberKey: true });
  expect(setItem.mock.calls.map(([, text]) => text.includes('sk-secret'))).toEqual([false, true]);
});

test('headers are guarded like the key, and parameters and the time-out are settings', () => {
  const setItem = vi.fn();
  vi.stubGlobal('localStorage', { setItem });
  const choice = { ...withKey, headers: 'X-Team: hush', parameters: 'top_k=20', timeoutSeconds: 900 };
  chooseModel(choice);
  chooseModel({ ...choice, rememberKey: true });
  expect(setItem.mock.calls.map(([, text]) => text.includes('hush'))).toEqual([false, true]);
  expect(withAddress(choice, 'https://example.com/v1').headers).toBe('');
  expect(JSON.stringify(serviceOf(choice))).not.toContain('hush');
  expect(serviceOf(choice)).toMatchObject({ parameters: { top_k: 20 }, timeoutSeconds: 900 });
  const faults = faultsIn({ ...choice, headers: 'hush', parameters: 'top_k', timeoutSeconds: 0 });
  expect(Object.keys(faults)).toEqual(['timeoutSeconds', 'parameters', 'headers']);
});

test('a price stays with its model and its service', () => {
  const priced = { ...withKey, model: 'dear', inputPrice: 5, outputPrice: 9 };
  expect(serviceOf(withModel(priced, 'dear ')).price).toEqual({ input: 5, output: 9 });
  expect(serviceOf(withModel(priced, 'cheap')).price).toBeUndefined();
  expect(serviceOf(withAddress(priced, 'https://example.com/v1')).price).toBeUndefined();
});

test('a form names each thing that is missing or will not do', () => {
  expect(faultsIn(withKey)).toEqual({});
  expect(Object.keys(faultsIn(choiceFor('openai')))).toEqual(['apiKey']);
  expect(Object.keys(faultsIn(choiceFor('custom')))).toEqual(['baseUrl', 'model']);
  const unpriced = { ...withKey, model: 'unheard-of', maxCost: 1, concurrency: 0.5, inputPrice: 1 };
  expect(Object.keys(faultsIn(unpriced))).toEqual(['concurrency', 'outputPrice', 'maxCost']);
});

test.each([
  ['choice-1.json', {}],
  ['choice-1-added.json', { timeoutSeconds: 900, parameters: { top_k: 20 } }],
])('the stored settings of %s are still read', async (name, added) => {
  const stored = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  vi.stubGlobal('localStorage', { getItem: () => stored });
  vi.resetModules();
  const { useModelChoice } = await import('./chosen.ts');
  expect(serviceOf(useModelChoice.getState())).toMatchObject({
    provider: 'ollama',
    model: 'qwen3',
    concurrency: 2,
    ...added,
  });
});
