import type { ReactNode } from 'react';
import { Button, Dialog } from '../ui/index.ts';
import { chooseModel } from './chosen.ts';
import { useModelForm } from './form.ts';
import { ModelForm } from './ModelForm.tsx';

/** Sets the page's model for a tab that needs one. The town keeps the mind that it has. */
export function ConnectDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useModelForm();
  const connect = (): void => {
    if (!form.check()) return;
    chooseModel(form.choice);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={connect}>
        Use this model
      </Button>
    </>
  );
  return (
    <Dialog title="Connect a model" size="medium" footer={footer} onClose={onClose}>
      <ModelForm {...form} />
    </Dialog>
  );
}
