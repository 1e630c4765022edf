import type { TiledLayer, TiledMap } from '../../scenario/tiled/types.ts';
import { objectsOf } from './painter.ts';

const ABOVE = /\b(?:above|over|overhead|foreground|roofs?|canopy)\b/;

const isAbove = ({ names, properties }: TiledLayer): boolean =>
  properties.has('above')
    ? properties.get('above') === 'true'
    : names.some((name) => ABOVE.test(name.replace(/[_-]/g, ' ')));

/** People walk under the first layer that says so and all after it, and among the objects that lie just beneath that. */
export function splitLayers({ layers }: TiledMap): { below: TiledLayer[]; among: TiledLayer[]; above: TiledLayer[] } {
  const shown = layers.filter(
    (layer) => layer.visible && (layer.image || layer.chunks.length > 0 || objectsOf(layer).length > 0),
  );
  const roof = shown.some(isAbove) ? shown.findIndex(isAbove) : shown.length;
  const ground = shown.slice(0, roof).findLastIndex(({ objects }) => objects.length === 0) + 1;
  return { below: shown.slice(0, ground), among: shown.slice(ground, roof), above: shown.slice(roof) };
}
