import { shortName } from '../base/names.ts';
import { findPlace } from '../scenario/places.ts';
import type { PersonId, PlaceId, Scenario } from '../scenario/types.ts';
import { minuteOf } from '../sim/clock.ts';
import type { Camera } from './camera.ts';
import { happeningsOf } from './labels/happenings.ts';
import { Marks } from './labels/marks.ts';
import { noticesOf } from './labels/sign-posts.ts';
import { Signs } from './labels/signs.ts';
import { faceOnScreen, Tags } from './labels/tags.ts';
import { grown, inPixels, overlaps, type Point, type Rect } from './layout/geometry.ts';
import { placeAt, roomsWithin } from './layout/lookup.ts';
import { bodyOf, Crowd, type Figure } from './people/crowd.ts';
import { rosterColour } from './portrait.ts';
import type { Setting } from './setting.ts';
import { daylightAt } from './stage/daylight.ts';
import type { Moment } from './stage/moment.ts';
import type { Stage } from './stage/stage.ts';
import type { Pace, ShownFrame } from './view.ts';

/** How far beyond the view, in the town's pixels, people still walk and do not simply appear. */
const WATCHED_MARGIN = 200;
/** In an overview of more people than this, nobody walks. */
const MOST_WALKING_AFAR = 60;
/** In a town of this many or fewer, everyone who is out of sight has a mark, and everyone in an overview a tag. */
const WHOLE_CAST = 12;

/** One scenario as it is shown: its setting, its people and their labels. */
export class Picture {
  readonly scenario: Scenario;
  readonly crowd: Crowd;
  private readonly setting: Setting;
  private readonly colours: Map<PersonId, string>;
  private readonly signs: Signs;
  private readonly tags: Tags;
  private readonly marks: Marks;
  private frame?: ShownFrame;
  private closed: Moment['closed'] = new Set();
  private shut: Moment['shut'] = new Set();
  private festive: Moment['festive'] = new Set();

  constructor(root: HTMLElement, scenario: Scenario, setting: Setting) {
    const names = new Map(scenario.people.map(({ name }) => [name, shortName(name, scenario.people)]));
    this.scenario = scenario;
    this.setting = setting;
    this.colours = new Map(scenario.people.map(({ name }, index) => [name, rosterColour(index)]));
    this.crowd = new Crowd(setting.plan, scenario.places);
    this.signs = new Signs(root, setting.signs, names);
    // Under the tags, so that no mark hides a name or a spoken line.
    this.marks = new Marks(root);
    this.tags = new Tags(root, names, this.colours);
  }

  /** In the town's pixels, with room for the signs of the top row. */
  get bounds(): Rect {
    const bounds = inPixels(this.setting.plan.bounds);
    return { ...bounds, y: bounds.y - 8, height: bounds.height + 8 };
  }

  show(frame: ShownFrame, pace: Pace, camera: Camera): void {
    const { plan } = this.setting;
    const { places } = this.scenario;
    const isStill = camera.isOverview && frame.people.length > MOST_WALKING_AFAR;
    const roomOf = (place: PlaceId): PlaceId => findPlace(places, place)?.room ?? place;
    this.frame = frame;
    this.closed = new Set(frame.closed?.flatMap(({ place, reason }) => (reason ? roomsWithin(places, place) : [])));
    this.shut = new Set(frame.closed?.flatMap(({ place }) => roomsWithin(places, place)));
    this.festive = new Set(frame.gatherings?.filter(({ isParty }) => isParty).map(({ place }) => roomOf(place)));
    this.signs.post(noticesOf(plan, places, frame));
    this.crowd.show(
      frame,
      isStill ? { ...pace, walkMs: 0 } : pace,
      performance.now(),
      grown(camera.view, WATCHED_MARGIN),
    );
  }

  placeAt(point: Point): PlaceId | undefined {
    return placeAt(this.setting.plan, point);
  }

  draw(stage: Stage, camera: Camera, everyone: Figure[], selected: PersonId | null, beat: number): void {
    const { view } = camera;
    const { frame, closed, shut, festive, colours, scenario, setting } = this;
    const figures = everyone.filter((figure) => overlaps(grown(bodyOf(figure), 1), view));
    // Noon, so that a map with nobody in it yet is seen by daylight.
    const daylight = daylightAt(frame ? minuteOf(Math.max(0, frame.tick)) : 12 * 60);
    const occupied = this.occupiedBy(everyone);
    const moment = {
      figures,
      selected,
      beat,
      daylight,
      occupied,
      closed,
      shut,
      festive,
      colours,
      weather: frame?.weather,
    };
    stage.draw(setting, scenario.people, camera, moment);

    const isWholeCast = everyone.length <= WHOLE_CAST;
    const labelled = camera.isOverview && !isWholeCast ? figures.filter(({ name }) => name === selected) : figures;
    const faces = labelled.map((figure) => faceOnScreen(camera, figure));
    const { bubbling, tags } = this.tags.update(camera, labelled, faces, selected);
    this.signs.update(camera, faces, tags);
    const isMarked = ({ name }: Figure): boolean => isWholeCast || name === selected;
    this.marks.update(camera, frame ? happeningsOf(frame, everyone, scenario, isMarked, bubbling) : []);
  }

  /** For when the labels' font or size has changed. */
  remeasure(): void {
    this.signs.remeasure();
    this.tags.remeasure();
  }

  destroy(): void {
    for (const labels of [this.signs, this.tags, this.marks]) labels.destroy();
  }

  private occupiedBy(everyone: Figure[]): Moment['occupied'] {
    const occupied: Moment['occupied'] = new Map();
    for (const { step } of everyone.filter(({ walking }) => !walking)) {
      const room = findPlace(this.scenario.places, step.place)?.room;
      if (room && occupied.get(room) !== 'awake') occupied.set(room, step.asleep ? 'asleep' : 'awake');
    }
    return occupied;
  }
}
