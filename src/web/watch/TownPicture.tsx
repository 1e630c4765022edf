import { LocateFixed, Maximize, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type Ref, useEffect, useRef, useState } from 'react';
import type { PlaceId, Scenario } from '../../scenario/types.ts';
import { shownFrameOf } from '../../town/shown-frame.ts';
import type { TownView } from '../../town/view.ts';
import { useTalkInView, withTalk } from '../play/talk-in-view.ts';
import { notify, select, useTown } from '../store/index.ts';
import { playerIn } from '../store/player.ts';
import { Button, IconButton, Loading } from '../ui/index.ts';
import { scenariosSoFar } from './earlier-scenarios.ts';

// Asked for at once, so that Phaser arrives while the run is still being opened.
const picture = import('../../town/mount.ts');

const TO_A_TALK = { walkMs: 1200, turnMs: 0 };
const PAN = 48;
const KEYS: Record<string, (view: TownView) => void> = {
  ArrowLeft: (view) => view.panBy(-PAN, 0),
  ArrowRight: (view) => view.panBy(PAN, 0),
  ArrowUp: (view) => view.panBy(0, -PAN),
  ArrowDown: (view) => view.panBy(0, PAN),
  '+': (view) => view.zoomBy(1),
  '=': (view) => view.zoomBy(1),
  '-': (view) => view.zoomBy(-1),
};

const onTrouble = (message: string): void => void notify(message, { tone: 'warning' });
const actions = () => import('../play/actions.ts');
const onPlace = (place: PlaceId): void =>
  void (playerIn(useTown.getState()) && actions().then(({ doThis }) => doThis({ place })));
const editedFrom = (): Scenario[] => scenariosSoFar().slice(0, -1);

interface Camera {
  zoom: number;
  following: boolean;
}

/** Mounts the Phaser picture once, for as long as the page lives. */
function useView(firstScenario: Scenario): { view?: TownView; camera?: Camera; parent: Ref<HTMLDivElement> } {
  const parent = useRef<HTMLDivElement>(null);
  const [scenario] = useState(firstScenario);
  const [earlier] = useState(editedFrom);
  const [view, setView] = useState<TownView>();
  const [camera, setCamera] = useState<Camera>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(() => {
    let mounted: TownView | undefined;
    let isWanted = true;
    const onSelect = (person: string | null): void => {
      const player = playerIn(useTown.getState());
      if (player && person && person !== player) void actions().then(({ address }) => address(person));
      // A click beside everyone sends the player there, and is no wish to lose sight of them.
      if (player && !person) return;
      select(person);
      mounted?.select(person);
      mounted?.follow(person !== null);
    };
    picture
      .then(({ mountTown }) => {
        if (!isWanted || !parent.current) return;
        const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
        mounted = mountTown(parent.current, {
          scenario,
          earlier,
          reducedMotion,
          onSelect,
          onPlace,
          onCamera: setCamera,
          onTrouble,
        });
        setView(mounted);
      })
      .catch(setFailure);
    return () => {
      isWanted = false;
      mounted?.destroy();
    };
  }, [scenario, earlier]);
  if (failure) throw failure;
  return { view, camera, parent };
}

export function TownPicture({ scenario }: { scenario: Scenario }): ReactNode {
  const { view, camera, parent } = useView(scenario);
  const frame = useTown((town) => town.history?.frameAt(town.tick));
  const pace = useTown((town) => town.pace);
  const selected = useTown((town) => town.selected);
  const runId = useTown((town) => town.run?.id);
  const looks = useTown((town) => town.looks);
  const talk = useTalkInView();
  const waiting = useTown(({ tick }) => (talk && talk.tick > tick ? talk : null));
  const chosen = useRef({ selected, runId, looks });
  const drawn = useRef(scenario);

  useEffect(() => {
    if (!view) return;
    if (drawn.current !== scenario) view.setScenario(scenario, editedFrom());
    drawn.current = scenario;
    const { state } = useTown.getState();
    if (!state) return;
    const shown = shownFrameOf(state, frame);
    const player = playerIn(useTown.getState());
    if (player && waiting) view.show(withTalk(shown, waiting, player, scenario.places), TO_A_TALK);
    else view.show(shown, pace);
  }, [view, scenario, frame, pace, waiting]);
  useEffect(() => {
    if (!view) return;
    view.select(selected);
    // A run opens with its first card open, which is no wish to see that person.
    const isNew = selected !== null && selected !== chosen.current.selected && runId === chosen.current.runId;
    if (isNew || looks !== chosen.current.looks) view.reveal();
    chosen.current = { selected, runId, looks };
  }, [view, selected, runId, looks]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!view || !move || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(view);
  };

  return (
    <>
      <div
        ref={parent}
        role="application"
        aria-label={`Map of ${scenario.title}. Arrow keys pan; plus and minus zoom. The cards say where everyone is.`}
        className="town-picture"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map is panned and zoomed by keyboard
        tabIndex={0}
        onKeyDown={onKeyDown}
      />
      {!view && <Loading>Building the town…</Loading>}
      {view && (
        <div className="map-tools">
          <IconButton icon={Minus} label="Zoom out" onClick={() => view.zoomBy(-1)} />
          {camera && <span className="zoom numeric">{Number(camera.zoom.toPrecision(2))}×</span>}
          <IconButton icon={Plus} label="Zoom in" onClick={() => view.zoomBy(1)} />
          <Button icon={Maximize} onClick={() => view.fit()}>
            Fit town
          </Button>
          <Button
            icon={LocateFixed}
            disabled={selected === null}
            aria-pressed={Boolean(camera?.following)}
            onClick={() => view.follow(!camera?.following)}
          >
            Follow
          </Button>
        </div>
      )}
    </>
  );
}
