import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { tidy } from '../../../base/text.ts';
import { isSameName } from '../../../scenario/edit/map-file.ts';
import type { TextFile, Tie } from '../../../scenario/types.ts';
import { closenessBand } from '../../../sim/words.ts';
import { IconButton, Portrait, SearchSelect, Slider } from '../../ui/index.ts';
import { nameOf, readField, sitterOf } from '../edit/persona-file.ts';
import { withTies } from '../edit/roster.ts';
import { type FormProps, OnlyAsText, TypedField } from './shared.tsx';

const USUAL = [
  'friend',
  'partner',
  'mother',
  'father',
  'daughter',
  'son',
  'sister',
  'brother',
  'colleague',
  'neighbour',
];
const NEW_TIE: Tie = { relationship: 'friend', closeness: 5 };
const SLIDER_END = 20;

export function TieFields({ file, others, onChange }: FormProps & { others: TextFile[] }): ReactNode {
  const { value, fix } = readField(file, 'social_relationships');
  if (fix) return <OnlyAsText>{fix}.</OnlyAsText>;
  const ties = Object.entries(value ?? {});
  const strangers = others.map(nameOf).filter((name) => !ties.some(([known]) => isSameName(known, name)));
  const write = (changed: [string, Tie][]): void => onChange(withTies(file, () => changed));
  return (
    <>
      {ties.map(([name, tie], index) => {
        const other = others.find((each) => isSameName(nameOf(each), name));
        const set = (change: Partial<Tie>): void => write(ties.with(index, [name, { ...tie, ...change }]));
        return (
          <div key={name} className="tie-row">
            <span className="tie-name">
              {other && <Portrait persona={sitterOf(other)} />}
              <b className="truncate">{name}</b>
              {!other && <span className="chip">Away</span>}
            </span>
            <TypedField
              label={`${name} is their`}
              hideLabel
              maxLength={200}
              suggestions={USUAL}
              value={tie.relationship}
              onChange={(text) => set({ relationship: tidy(text) || 'acquaintance' })}
            />
            <Slider
              label={`Closeness to ${name}`}
              min={Math.min(0, tie.closeness)}
              max={Math.max(SLIDER_END, tie.closeness)}
              value={tie.closeness}
              onChange={(closeness) => set({ closeness })}
            />
            <span className="small muted numeric">
              {tie.closeness}, {closenessBand(tie.closeness)}
            </span>
            <IconButton
              variant="quiet"
              icon={X}
              label={`Remove the tie to ${name}`}
              onClick={() => write(ties.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {strangers.length > 0 && (
        <SearchSelect
          label="Add a tie"
          hideLabel
          className="add-tie"
          value=""
          none="Add a tie…"
          options={[...new Set(strangers)]}
          onChange={(name) => name && write([...ties, [name, NEW_TIE]])}
        />
      )}
    </>
  );
}
