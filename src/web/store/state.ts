import { create } from 'zustand';
import type { Subject } from '../../chronicle/feed/entry.ts';
import type { Meter } from '../../llm/meter.ts';
import type { History } from '../../runs/history.ts';
import type { PersonId } from '../../scenario/types.ts';
import type { MindInfo } from '../../sim/mind.ts';
import type { TownState } from '../../sim/types.ts';
import type { Players } from '../engine/casting.ts';
import type { SavedRun } from '../storage/database.ts';
import type { Tone } from '../ui/Notice.tsx';

export type Speed = 1 | 4 | 16 | 'top';

/** Where a run is being watched. `tick` is null at its end, wherever that has got to. */
export interface View {
  tick: number | null;
  playing: boolean;
}

export interface OpenRun extends Pick<SavedRun, 'id' | 'name' | 'world' | 'forkOf'> {
  mind: MindInfo;
  /** The model that plays everyone or some, and whom it plays. */
  model: MindInfo | null;
  modelFor: Players;
  /** It came with the page. It stays as it is, so whoever goes on from it does so in a fork. */
  isRecording: boolean;
  /** What the run has spent on models, earlier visits included. */
  meter: Meter;
  /** Its mind is not one that the page can supply, so it can be watched and not continued. */
  viewOnly: boolean;
  /** False for a run read from state files, whose people are only names to draw. */
  hasPersonas: boolean;
}

export const NO_PERSONAS =
  'This run was read from state files, which hold no personas. To edit, share or restart its town, open the map and personas that it was run with.';

/** Why the run cannot go on for now. */
export type Halt = { kind: 'failed'; error: unknown } | { kind: 'needs-model' } | { kind: 'ended' };

/** What the user can plant in someone. */
export type Seed = 'rumour' | 'goal' | 'gathering';

export type OpenDialog =
  | {
      kind:
        | 'restart'
        | 'mind'
        | 'spending'
        | 'saved-runs'
        | 'announce'
        | 'household'
        | 'share'
        | 'help'
        | 'move-in'
        | 'host';
    }
  | { kind: 'compare'; other: string }
  | { kind: 'steer'; person: PersonId }
  | { kind: 'plant'; seed: Seed }
  | { kind: 'why'; subject: Subject; tick: number };

export interface Message {
  id: number;
  tone: Tone;
  title?: string;
  text: string;
  action?: { label: string; run(): void };
}

export interface TownStore {
  /** `run`, `history` and `state` are null only until the first run opens. */
  run: OpenRun | null;
  /** It grows in place: watch `lastTick` too. */
  history: History | null;
  /** The latest tick played, and -1 before the first. */
  lastTick: number;
  /** The tick in view, and the town after it. */
  tick: number;
  state: TownState | null;
  /** How long the picture may take over the tick in view. */
  pace: { walkMs: number; turnMs: number };
  playing: boolean;
  speed: Speed;
  /** Playback, or a single step, is waiting for a model. */
  thinking: boolean;
  /** The user is waiting for a person's reply. */
  visiting: boolean;
  halt: Halt | null;
  /** Why the run is not being saved. */
  saveError: unknown;
  selected: PersonId | null;
  /** An id from `TABS`. */
  tab: string;
  showsStory: boolean;
  /** A card's pencil was pressed, and the People tab has yet to bring that person's form into view. */
  seeksEditor: boolean;
  /** Counts the times that the map was asked to show the selected person, who may have been selected already. */
  looks: number;
  dialog: OpenDialog | null;
  messages: Message[];
}

export const AT_ONCE = { walkMs: 0, turnMs: 0 };

/** What the page shows. Components read it; only the functions of this folder change it. */
export const useTown = create<TownStore>(() => ({
  run: null,
  history: null,
  lastTick: -1,
  tick: -1,
  state: null,
  pace: AT_ONCE,
  playing: false,
  speed: 1,
  thinking: false,
  visiting: false,
  halt: null,
  saveError: null,
  selected: null,
  tab: 'town',
  showsStory: false,
  seeksEditor: false,
  looks: 0,
  dialog: null,
  messages: [],
}));

/** A model plays someone in the open run, and the user has connected it. */
export const isOnModel = ({ run, halt }: TownStore): boolean =>
  Boolean(run?.model) && !run?.isRecording && halt?.kind !== 'needs-model';

export const select = (selected: PersonId | null): void => useTown.setState({ selected });

export const lookAt = (selected: PersonId): void => useTown.setState(({ looks }) => ({ selected, looks: looks + 1 }));

export const showTab = (tab: string): void => useTown.setState({ tab });

export const toggleStory = (): void => useTown.setState(({ showsStory }) => ({ showsStory: !showsStory }));

/** The People tab shows whoever is selected. */
export const editPerson = (selected: PersonId): void =>
  useTown.setState({ selected, tab: 'people', seeksEditor: true });
