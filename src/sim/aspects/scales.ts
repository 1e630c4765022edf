import { capitalised } from '../../base/wording.ts';
import type { Option, OptionTag } from '../mind.ts';

/** A trait measured from 0 to 1: its words at each end, and what its high end draws someone to or from. */
export interface Scale {
  high: string;
  low: string;
  toward: OptionTag[];
  away: OptionTag[];
}

type Levels<Name extends string> = Partial<Record<Name, number>>;

/** Middling levels go unsaid, which keeps prompts short. */
export function describeScales<Name extends string>(
  scales: Record<Name, Scale>,
  levels: NoInfer<Levels<Name>>,
): string {
  const phrases = (Object.keys(scales) as Name[]).flatMap((name) => {
    const level = levels[name] ?? 0.5;
    if (level >= 0.6) return scales[name].high;
    return level <= 0.4 ? scales[name].low : [];
  });
  const text = phrases.join('; ');
  return text && `${capitalised(text)}.`;
}

/** Each end of a scale makes a fitting option three times as likely, or a third as likely. */
export function weighScales<Name extends string>(
  scales: Record<Name, Scale>,
  levels: NoInfer<Levels<Name>>,
  { tags }: Option,
): number {
  if (tags.length === 0) return 1;
  let pull = 0;
  for (const name in scales) {
    const { toward, away } = scales[name];
    const lean = 2 * (levels[name] ?? 0.5) - 1;
    for (const tag of tags) pull += lean * (Number(toward.includes(tag)) - Number(away.includes(tag)));
  }
  return 3 ** pull;
}
