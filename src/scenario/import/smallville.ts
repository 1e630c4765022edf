// What Generative Agents and its Chinese port have in common.

import { isRecord, nameKey, recordIn, tidy } from '../../base/text.ts';
import { capitalised } from '../../base/wording.ts';
import type { Position } from '../document.ts';
import type { MapNode } from '../map/read.ts';
import { type Cast, type Member, textIn } from './format.ts';
import { personaNamed } from './labels.ts';
import { itemsIn, statementsIn } from './prose.ts';

function placeIn(places: MapNode[], written: string): MapNode {
  const name = tidy(written);
  const known = places.find((place) => nameKey(place.name) === nameKey(name));
  if (known) return known;
  const place = { name, children: [] };
  places.push(place);
  return place;
}

function merge(places: MapNode[], tree: unknown): void {
  if (Array.isArray(tree)) for (const item of tree) merge(places, item);
  else if (isRecord(tree))
    for (const [name, inner] of Object.entries(tree)) merge(placeIn(places, name).children, inner);
  else if (textIn(tree)) placeIn(places, textIn(tree));
}

/** Each person knows only a part of the town, as `{world: {sector: {arena: [objects]}}}`. */
export function addKnownPlaces(cast: Cast, tree: unknown): void {
  for (const [world, sectors] of Object.entries(recordIn(tree))) {
    cast.title ??= capitalised(tidy(world));
    merge(cast.world, sectors);
  }
}

const PROSE = ['learned', 'currently', 'lifestyle', 'daily_plan_req', 'daily_plan'];

/** `address` is their living area, from the world down. Not everyone's own tree has it. */
export function addVillager(cast: Cast, from: Position, scratch: Record<string, unknown>, address: string[]): Member {
  let places = cast.world;
  const room = address.slice(1).map((name) => {
    const place = placeIn(places, name);
    places = place.children;
    return place.name;
  });
  const fields = {
    ...personaNamed(textIn(scratch.name)),
    age: scratch.age ?? undefined,
    traits: itemsIn(textIn(scratch.innate)),
    description: PROSE.flatMap((field) => statementsIn(textIn(scratch[field]))),
  };
  const member = { from, fields, ...(room.length > 0 && { room }) };
  cast.members.push(member);
  return member;
}
