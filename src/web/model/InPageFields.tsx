import { FileUp, PlugZap, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { forgetDownloads, HUB_MODELS, whyUnsupported } from '../../llm/in-page/index.ts';
import { testConnection } from '../../llm/index.ts';
import { Button, bytesText, FileButton, Notice, TextField } from '../ui/index.ts';
import { accessTo } from './connect.ts';
import { faultsIn } from './faults.ts';
import type { FormProps } from './form.ts';
import { useTrial } from './trial.tsx';

const CHAT_MODELS = HUB_MODELS.filter(({ use }) => use === 'chat');

/** A small open model, from the hub or from a file, that runs in this browser. */
export function InPageFields({ choice, faults, onChange }: FormProps): ReactNode {
  const { tryOut, report } = useTrial([choice.model, choice.file]);
  const { file, ...withoutFile } = choice;
  const isListed = CHAT_MODELS.some(({ url }) => url === choice.model);
  const test = (): Promise<void> =>
    tryOut(faultsIn(choice).model, async (signal) => {
      const { settings, options } = await accessTo(choice);
      return testConnection(settings, { ...options, signal });
    });
  const forget = (): Promise<void> =>
    tryOut(undefined, async () => {
      await forgetDownloads();
      return { ok: true, message: 'The downloaded models were deleted.' };
    });
  const lack = whyUnsupported();
  if (lack) return <Notice tone="warning">{lack}</Notice>;
  return (
    <>
      <p className="muted">
        No key and no server: the model is downloaded once and runs on this device. Small models are slow, and make far
        more mistakes than hosted ones.
      </p>
      <div role="radiogroup" aria-label="Model to download" className="hub-models">
        {CHAT_MODELS.map(({ name, url, bytes, note }) => (
          <label key={url}>
            <input
              type="radio"
              name="hub-model"
              checked={choice.model === url}
              onChange={() => onChange({ ...withoutFile, model: url })}
            />
            <b>{name}</b>
            <span className="small muted">{note}</span>
            <span className="numeric push-right">{bytesText(bytes)}</span>
          </label>
        ))}
      </div>
      <TextField
        label="Or another GGUF file"
        placeholder="Its web address"
        spellCheck={false}
        hint={file && `From your disk, ${bytesText(file.size)}. It is not uploaded anywhere.`}
        value={isListed ? '' : choice.model}
        error={faults.model}
        onChange={(model) => onChange({ ...withoutFile, model })}
      />
      <div className="row">
        <FileButton
          icon={FileUp}
          accept=".gguf"
          onFiles={([chosen]) => chosen && onChange({ ...choice, file: chosen, model: chosen.name })}
        >
          Choose a local file
        </FileButton>
        <Button icon={PlugZap} onClick={test}>
          Load and test
        </Button>
        <Button icon={Trash2} variant="quiet" className="push-right" onClick={forget}>
          Delete downloads
        </Button>
      </div>
      {report}
    </>
  );
}
