import { type ReactNode, useId, useState } from 'react';
import { closeDialog, steer } from '../store/index.ts';
import { Button, Dialog, TextField } from '../ui/index.ts';
import { ForkWarning } from './ForkWarning.tsx';
import { LONGEST_TEXT } from './limits.ts';
import { Understanding } from './Understanding.tsx';

const IDEAS = ['There is a free concert in the park tonight', 'A storm is coming', 'A fire has broken out nearby'];

export default function AnnounceDialog(): ReactNode {
  const [text, setText] = useState('');
  const form = useId();
  const footer = (
    <>
      <Button onClick={() => closeDialog()}>Cancel</Button>
      <Button type="submit" form={form} variant="primary" disabled={!text.trim()}>
        Announce
      </Button>
    </>
  );
  return (
    <Dialog title="Announce an event" footer={footer} onClose={closeDialog}>
      <form
        id={form}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void steer({ kind: 'announce', text: text.trim() });
        }}
      >
        <ForkWarning />
        <TextField
          data-autofocus
          label="What has happened?"
          hint="Those who are awake hear it at once, and sleepers when they wake. They may change their plans or talk about it."
          maxLength={LONGEST_TEXT}
          value={text}
          onChange={setText}
        />
        <Understanding command={text.trim() ? { kind: 'announce', text: text.trim() } : null} />
        <div className="row">
          {IDEAS.map((idea) => (
            <Button key={idea} className="small" onClick={() => setText(idea)}>
              {idea}
            </Button>
          ))}
        </div>
      </form>
    </Dialog>
  );
}
