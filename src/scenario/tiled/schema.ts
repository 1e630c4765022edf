// Tiled's JSON formats, as far as a town uses them. Its XML is put into this shape first, so numbers may come as text.
import { z } from 'zod';
import { isRecord } from '../../base/text.ts';

const FIX = 'Open the file in Tiled and save it again';
const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && !Number.isNaN(Number(value)) ? Number(value) : value;
const number = z.preprocess(asNumber, z.number(FIX));
const whole = (least: number): z.ZodType<number> => z.preprocess(asNumber, z.int(FIX).min(least, FIX));
const text = z.string(FIX).default('');
const flag = z.union([z.boolean(), z.enum(['0', '1']).transform((digit) => digit === '1')], FIX);
const list = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.array(item, FIX).default([]);

/** By their names in lower case, each as text. Before version 1.2 they were an object, not a list. */
const properties = z
  .preprocess(
    (value) => (isRecord(value) ? Object.entries(value).map(([name, inner]) => ({ name, value: inner })) : value),
    list(z.object({ name: text, value: z.unknown() })),
  )
  .transform(
    (all) =>
      new Map(
        all.map(({ name, value }) => [
          name.trim().toLowerCase(),
          typeof value === 'object' ? '' : String(value ?? '').trim(),
        ]),
      ),
  );
export type Properties = ReadonlyMap<string, string>;

const points = z.array(z.object({ x: number, y: number }), FIX).optional();

/** What it leaves out may come from its template. */
const objectSchema = z.object({
  id: whole(0).optional(),
  name: z.string(FIX).optional(),
  type: z.string(FIX).optional(),
  class: z.string(FIX).optional(),
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  gid: whole(0).optional(),
  visible: flag.optional(),
  ellipse: flag.optional(),
  text: z.unknown().optional(),
  polygon: points,
  polyline: points,
  template: z.string(FIX).optional(),
  properties,
});
export type WrittenObject = z.output<typeof objectSchema>;

/** A list of numbers is checked as it is decoded, since a map has millions. */
const tileData = z.custom<string | unknown[]>((value) => typeof value === 'string' || Array.isArray(value), FIX);
const block = { x: number.default(0), y: number.default(0), width: whole(0).default(0), height: whole(0).default(0) };
const image = { image: text, transparentcolor: text };

const layerFields = z.object({
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group'], FIX),
  name: text,
  class: text,
  visible: flag.default(true),
  opacity: number.default(1),
  offsetx: number.default(0),
  offsety: number.default(0),
  tintcolor: text,
  properties,
  ...block,
  encoding: text,
  compression: text,
  data: tileData.optional(),
  chunks: list(z.object({ ...block, data: tileData })),
  draworder: text,
  objects: list(objectSchema),
  ...image,
  repeatx: flag.default(false),
  repeaty: flag.default(false),
});
export type WrittenLayer = z.output<typeof layerFields> & { layers: WrittenLayer[] };
const layerSchema: z.ZodType<WrittenLayer> = z.lazy(() => layerFields.extend({ layers: list(layerSchema) }));

const tile = z.object({
  id: whole(0),
  ...image,
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  imagewidth: number.optional(),
  imageheight: number.optional(),
  properties,
});

export const tilesetSchema = z.object({
  firstgid: whole(1).default(1),
  source: text,
  name: text,
  tilewidth: whole(0).default(0),
  tileheight: whole(0).default(0),
  margin: whole(0).default(0),
  spacing: whole(0).default(0),
  ...image,
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).default({ x: 0, y: 0 }),
  objectalignment: text,
  tilerendersize: text,
  tiles: z.preprocess(
    (value) => (isRecord(value) ? Object.entries(value).map(([id, inner]) => ({ id, ...Object(inner) })) : value),
    list(tile),
  ),
  /** Where tiles' properties were before version 1.2. */
  tileproperties: z.record(z.string(), properties).default({}),
  properties,
});
export type WrittenTileset = z.output<typeof tilesetSchema>;

export const templateSchema = z.object({ object: objectSchema, tileset: tilesetSchema.optional() });

export const mapSchema = z.object(
  {
    orientation: z
      .literal('orthogonal', 'Only orthogonal maps can be walked. Make a new map with that orientation')
      .default('orthogonal'),
    width: whole(0),
    height: whole(0),
    tilewidth: whole(1),
    tileheight: whole(1),
    infinite: flag.default(false),
    renderorder: text,
    backgroundcolor: text,
    properties,
    tilesets: list(tilesetSchema),
    layers: list(layerSchema),
  },
  'Give a map that Tiled saved',
);
