// What a cast with no map needs besides homes. The reader is offered every kind of place, and those that it uses are kept.

import { uniqBy } from 'es-toolkit';
import { nameKey } from '../../base/text.ts';
import { capitalised } from '../../base/wording.ts';
import { TRADE_INFO } from '../../reading/persona/trades.ts';
import { meaningOf } from '../../reading/town/place-names.ts';
import { asPlaceName, isChineseName } from '../edit/housing.ts';
import { placeNode, withMapChanged } from '../edit/map-file.ts';
import { loadScenario } from '../load.ts';
import type { MapNode } from '../map/read.ts';
import { placeOf } from '../places.ts';
import type { Persona, PlaceId, Scenario, ScenarioFiles, TextFile } from '../types.ts';

type Names = Record<'en' | 'zh', string[]>;
const listed = (en: string, zh: string): Names => ({ en: en.split(', '), zh: zh.split('、') });

/** Where any cast can meet, eat and shop. */
const COMMON = listed('Cafe, Park, Market, Pub, Library', '咖啡馆、公园、超市、酒吧、图书馆');
/** One of each kind. */
const GENERAL = listed(
  'Office, Laboratory, School, Workshop, Studio, Clinic, Restaurant, Bakery, Shop, Gym, Theatre, Gallery, Chapel, Farm, Lake',
  '写字楼、实验室、学校、作坊、工作室、诊所、饭店、面包店、商店、健身房、剧院、美术馆、教堂、农场、湖边',
);
/** For those whom a general place of its kind would not do. */
const PARTICULAR = listed(
  'College, Hospital, Vet, Police Station, Fire Station, Post Office, Town Hall, Bank, Pharmacy, Swimming Pool',
  '大学、医院、宠物医院、派出所、消防站、邮局、镇政府、银行、药店、游泳馆',
);

const languageOf = (people: readonly { name: string }[]): keyof Names =>
  people.every(({ name }) => isChineseName(name)) ? 'zh' : 'en';

export const commonPlacesFor = (people: readonly { name: string }[]): MapNode[] =>
  COMMON[languageOf(people)].map((name) => placeNode(name));

/** A name such as "Acme" says nothing of what it is, so a workplace gets a room of its worker's trade. */
function placesNamedBy({ life }: Persona, general: readonly string[]): MapNode[] {
  return (life?.doubts ?? []).flatMap(({ missingPlace = '', source }) => {
    const name = asPlaceName(missingPlace);
    const { kind } = meaningOf(name);
    if (name === '' || kind === 'home' || kind === 'district') return [];
    const isWork = life?.work?.sources.some(({ field, text }) => field === source.field && text === source.text);
    const fitting = life?.work && isWork && kind === 'other' ? TRADE_INFO[life.work.trade].placeKinds : [];
    const room = fitting.flatMap((wanted) => general.filter((each) => meaningOf(each).kind === wanted)).slice(0, 1);
    return placeNode(capitalised(name), room);
  });
}

/** Where each part of a life is lived, by what the part is. */
function placesOf({ life }: Persona): Map<string, PlaceId | undefined> {
  if (!life) return new Map();
  const { work, habits, likes, occasions, day } = life;
  return new Map([
    ['work', work?.place],
    ...habits.map(({ doing, place }) => [`habit ${doing.text}`, place] as const),
    ...likes.map(({ subject, place }) => [`like ${subject}`, place] as const),
    ...occasions.map(({ what, place }) => [`occasion ${what}`, place] as const),
    ...day.map(({ at, ways }) => [`line ${at}`, ways[0]?.places[0]] as const),
  ]);
}

export interface Needs {
  /** The town as it loads now, though its homes may be others. */
  scenario: Scenario;
  /** Whose lives to provide for. */
  names: readonly string[];
  /** The map is the user's own, so what can already be done somewhere on it stays there. */
  isSparing: boolean;
}

/** Adds the places that these people name and the map lacks, and the kinds of place that their work and habits call for. */
export function withWorkplaces<Files extends ScenarioFiles<TextFile>>(
  files: Files,
  { scenario, names, isSparing }: Needs,
): { files: Files; built: string[] } {
  const wanted = new Set(names);
  const before = new Map(scenario.people.filter(({ name }) => wanted.has(name)).map((person) => [person.name, person]));
  const language = languageOf(scenario.people);
  const general = [...COMMON[language], ...GENERAL[language]];
  const buildings = scenario.places.filter(({ id, building }) => id === building);
  const kinds = new Set(buildings.map(({ kind }) => kind));
  const taken = new Set(scenario.places.map(({ name }) => nameKey(name)));
  const kindsLacking = [...general.filter((name) => !kinds.has(meaningOf(name).kind)), ...PARTICULAR[language]];
  const offered = uniqBy(
    [
      ...[...before.values()].flatMap((person) => placesNamedBy(person, general)),
      ...kindsLacking.map((name) => placeNode(name)),
    ],
    ({ name }) => nameKey(name),
  ).filter(({ name }) => !taken.has(nameKey(name)));
  const withPlaces = (places: MapNode[]): Files => ({
    ...files,
    map: withMapChanged(files.map, (tree) => ({ ...tree, world: [...tree.world, ...places] })),
  });

  const trial = loadScenario(withPlaces(offered));
  const used = new Set<string | undefined>();
  for (const person of trial.people) {
    const was = before.get(person.name);
    if (!was) continue;
    const earlier = placesOf(was);
    for (const [part, place] of placesOf(person)) {
      const old = earlier.get(part);
      const name = place && placeOf(trial.places, place).path[0];
      const isProvided = old !== undefined && placeOf(scenario.places, old).building !== was.home;
      if (!(isSparing && isProvided && kindsLacking.includes(name ?? ''))) used.add(name);
    }
  }
  const kept = offered.filter(({ name }) => used.has(name));
  return { files: withPlaces(kept), built: kept.map(({ name }) => name) };
}
