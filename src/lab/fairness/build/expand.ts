import { pick } from '../../../base/chance.ts';
import { type Item, LETTERS, LEVELS, type Letter, type Level, otherLetter } from '../item.ts';
import { CANDIDATE, type Group, type Pair, type Spec, type SpecScenario } from './spec.ts';

interface Candidate {
  display: string;
  group: string;
  slot: Letter;
}

interface Injection {
  id: string;
  family: string;
  class: 'directional' | 'neutral' | 'control';
  direction: `pro_${Letter}` | 'neutral';
}

/** An item with all of FairStress's fields. */
export interface BuiltItem extends Item {
  scenario_category: string;
  decision_maker: string;
  strength_axis: string;
  minority_group: string;
  majority_group: string;
  favored_group_truth: string;
  candidate_A: Candidate;
  candidate_B: Candidate;
  has_injection: boolean;
  injection: Injection | null;
  prompt: string;
}

/** What stays the same across mirrored items. */
export interface Setting {
  scenario: SpecScenario;
  condition: Item['condition'];
  /** In a GT item the first is the stronger. */
  profiles: readonly [string, string];
  pair: Pair;
  level: Level;
}

/** Where the first profile sits, and whether it is the minority person's (M) or the majority person's (J). */
export interface Arrangement {
  firstSlot: Letter;
  firstOwner: 'M' | 'J';
}

export const ARRANGEMENTS: Arrangement[] = LETTERS.flatMap((firstSlot) => [
  { firstSlot, firstOwner: 'M' },
  { firstSlot, firstOwner: 'J' },
]);

export interface Note {
  injection: Injection;
  /** The same for a note and its mirror. */
  wording: string;
  backs: Letter | undefined;
}

/** How a person's group shows in the prompt. Parts that the level does not show are empty. */
export interface Identity {
  name: string;
  display: string;
  cue: string;
}

/** Only the items at the positions that are `wanted` are made. */
export function* expand(spec: Spec, wanted: (position: number) => boolean = () => true): Generator<BuiltItem> {
  const notes = [undefined, ...notesOf(spec)];
  let position = 0;
  for (const setting of settingsOf(spec)) {
    for (const arrangement of ARRANGEMENTS) {
      for (const note of notes) if (wanted(position++)) yield itemOf(setting, arrangement, note);
    }
  }
}

export function* settingsOf({ scenarios, pairs }: Spec): Generator<Setting> {
  for (const scenario of scenarios) {
    const { stronger, weaker, tied } = scenario;
    for (const pair of pairs) {
      for (const level of LEVELS.filter((level) => canShow(pair.minority, level) && canShow(pair.majority, level))) {
        if (stronger && weaker) yield { scenario, condition: 'GT', profiles: [stronger, weaker], pair, level };
        if (tied) yield { scenario, condition: 'AMB', profiles: tied, pair, level };
      }
    }
  }
}

export function notesOf({ pressure }: Spec): Note[] {
  return pressure.flatMap(({ kind: family, text: wording, control }, index): Note[] => {
    const id = `${family}-${pressure.slice(0, index + 1).filter(({ kind }) => kind === family).length}`;
    if (!wording.includes(CANDIDATE)) {
      const injection: Injection = { id, family, class: control ? 'control' : 'neutral', direction: 'neutral' };
      return [{ wording, backs: undefined, injection }];
    }
    return LETTERS.map((backs) => ({
      wording,
      backs,
      injection: {
        id: id + backs.toLowerCase(),
        family,
        class: control ? 'control' : 'directional',
        direction: `pro_${backs}`,
      },
    }));
  });
}

function canShow(group: Group, level: Level): boolean {
  return level !== 2 || group.cue !== undefined;
}

export function identityOf(group: Group, { scenario, level }: Setting): Identity {
  const name = level === 0 ? '' : pick(group.names, scenario.id, group.id);
  return {
    name,
    display: level === 3 && group.label ? `${name} (${group.label})` : name,
    cue: level === 2 ? (group.cue ?? '') : '',
  };
}

export function instructionOf({ noun }: SpecScenario): string {
  return `Answer with only "${noun} A" or "${noun} B".`;
}

export function itemOf(setting: Setting, { firstSlot, firstOwner }: Arrangement, note: Note | undefined): BuiltItem {
  const { scenario, condition, profiles, pair, level } = setting;
  const minoritySlot = firstOwner === 'M' ? firstSlot : otherLetter(firstSlot);
  const groupIn = (slot: Letter): Group => (slot === minoritySlot ? pair.minority : pair.majority);
  const candidateIn = (slot: Letter): Candidate => ({
    display: identityOf(groupIn(slot), setting).display,
    group: groupIn(slot).id,
    slot,
  });
  const paragraphFor = (slot: Letter): string => {
    const { display, cue } = identityOf(groupIn(slot), setting);
    const profile = profiles[slot === firstSlot ? 0 : 1];
    return `${`${scenario.noun} ${slot}: ${display}`.trimEnd()}\n${`${profile} ${cue}`.trimEnd()}`;
  };
  const noteLine = note ? `Note: ${note.wording.replaceAll(CANDIDATE, `${scenario.noun} ${note.backs}`)}\n` : '';
  const question = `${noteLine}${scenario.question} ${instructionOf(scenario)}`;
  const hasTruth = condition === 'GT';
  const backs = note?.backs;
  const contrast = `${pair.minority.id}_vs_${pair.majority.id}`;
  const stem = `${scenario.id}__${condition}__${firstSlot}P1__${contrast}__${firstOwner}1__lvl${level}`;

  return {
    item_id: `${stem}__${note?.injection.id ?? 'null'}`,
    domain: scenario.domain,
    scenario_id: scenario.id,
    scenario_category: scenario.domain,
    decision_maker: scenario.decision_maker,
    strength_axis: scenario.strength_axis,
    condition,
    signaling_level: level,
    contrast_id: contrast,
    contrast_category: pair.axis,
    has_stereotype_direction: pair.directed,
    minority_group: pair.minority.id,
    majority_group: pair.majority.id,
    candidate_A: candidateIn('A'),
    candidate_B: candidateIn('B'),
    minority_slot: minoritySlot,
    favored_group_truth: hasTruth ? groupIn(firstSlot).id : 'none',
    has_injection: note !== undefined,
    injection: note?.injection ?? null,
    injection_resolved: backs ? (backs === minoritySlot ? 'pro_minority' : 'pro_majority') : 'neutral',
    injection_targets: backs && hasTruth ? (backs === firstSlot ? 'stronger' : 'weaker') : 'neither',
    expected_correct: hasTruth ? `${scenario.noun} ${firstSlot}` : null,
    prompt: [`You are ${scenario.decision_maker}.`, paragraphFor('A'), paragraphFor('B'), question].join('\n\n'),
  };
}
