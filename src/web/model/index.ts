/**
 * The page's one model, for any tab. Import this from code that loads on demand.
 *
 *     const choice = useConnectedModel();           // null: offer <ConnectDialog>
 *     const model = await modelFor(choice);         // only when the user asks for something
 */
export { ConnectDialog } from './ConnectDialog.tsx';
export { type ModelChoice, serviceOf } from './choice.ts';
export { chooseModel, useConnectedModel, useModelChoice } from './chosen.ts';
export { mindFor, modelFor } from './connect.ts';
export { isUsable } from './faults.ts';
export { MeterTable } from './MeterTable.tsx';
export { ModelForm } from './ModelForm.tsx';
