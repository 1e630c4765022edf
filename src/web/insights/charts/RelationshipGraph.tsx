import { clamp } from 'es-toolkit';
import type { ReactNode } from 'react';
import { shortName } from '../../../base/names.ts';
import { type Bond, closenessAt } from '../../../chronicle/closeness.ts';
import type { Period } from '../../../chronicle/period.ts';
import type { PersonId } from '../../../scenario/types.ts';
import { closenessBand } from '../../../sim/words.ts';
import { personColour } from '../../ui/index.ts';
import { arrowBetween, type Point } from './geometry.ts';
import { Chart, Face } from './parts.tsx';
import { CARD, fitted, RISING, signed, textWidth, URGENT } from './style.ts';

interface GraphProps {
  period: Period;
  /** Those between the people named. */
  bonds: Bond[];
  names: PersonId[];
  /** Puts the first in the middle. */
  isCentred: boolean;
  width: number;
}

const FACE = 44;
const MOST_WITH_CHANGES = 6;
const MOST_WITH_VALUES = 14;

/** Round an ellipse, stretched so that the outermost touch the edges. */
function ring(count: number, width: number, height: number): Point[] {
  if (count === 1) return [{ x: width / 2, y: height / 2 }];
  const first = count === 2 ? Math.PI : -Math.PI / 2;
  const angles = Array.from({ length: count }, (_, index) => first + (index / count) * 2 * Math.PI);
  const spread = (values: number[], margin: number, size: number): number[] => {
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return values.map(
      (value) => margin + (most - least < 0.01 ? 0.5 : (value - least) / (most - least)) * (size - 2 * margin),
    );
  };
  const ys = spread(angles.map(Math.sin), 42, height);
  return spread(angles.map(Math.cos), 40, width).map((x, index) => ({ x, y: ys[index] ?? 0 }));
}

export function RelationshipGraph({ period: { cast }, bonds, names, isCentred, width }: GraphProps): ReactNode {
  const height = [110, 110, 140, 270][names.length] ?? 350;
  const points =
    isCentred && names.length > 4
      ? [{ x: width / 2, y: height / 2 }, ...ring(names.length - 1, width, height)]
      : ring(names.length, width, height);
  const pointOf = (name: PersonId): Point => points[names.indexOf(name)] ?? { x: 0, y: 0 };
  const arrows = bonds.map((bond) => {
    const value = closenessAt(bond);
    const thickness = 1.2 + clamp(value, 0, 20) * (bonds.length > MOST_WITH_CHANGES ? 0.14 : 0.24);
    const told = `${bond.person} to ${bond.other}: ${value}, ${closenessBand(value)}, ${signed(value - bond.start)}.`;
    const shape = arrowBetween(pointOf(bond.person), pointOf(bond.other), 34, thickness);
    return { ...shape, value, change: value - bond.start, thickness, told, colour: personColour(bond.person, cast) };
  });
  const summary = `How close each feels to another. ${arrows.map(({ told }) => told).join(' ')}`;
  return (
    <Chart title="Ties" summary={summary} width={width} height={height}>
      {arrows.map(({ told, line, head, colour, thickness, value }) => (
        <g key={told}>
          <title>{told}</title>
          <path d={line} fill="none" stroke={colour} strokeWidth={thickness} strokeDasharray={value > 0 ? '' : '3 3'} />
          <path d={head} fill={colour} />
        </g>
      ))}
      {arrows.length <= MOST_WITH_VALUES &&
        arrows.map(({ told, middle, value, change, colour }) => {
          const moved = change !== 0 && arrows.length <= MOST_WITH_CHANGES ? ` ${signed(change)}` : '';
          const pill = Math.max(20, textWidth(`${value}${moved}`) + 12);
          return (
            <g key={told} transform={`translate(${middle.x} ${middle.y})`}>
              <rect x={-pill / 2} y={-9} width={pill} height={18} rx={9} fill={CARD} stroke={colour} />
              <text y={4} textAnchor="middle" fontWeight={700}>
                {value}
                <tspan fontWeight={500} fill={change > 0 ? RISING : URGENT}>
                  {moved}
                </tspan>
              </text>
            </g>
          );
        })}
      {cast
        .filter(({ name }) => names.includes(name))
        .map((persona) => {
          const { x, y } = pointOf(persona.name);
          return (
            <g key={persona.name}>
              <Face persona={persona} cast={cast} x={x - FACE / 2} y={y - FACE / 2} size={FACE} />
              <text
                x={x}
                y={y < height / 2 - 1 ? y - FACE / 2 - 6 : y + FACE / 2 + 15}
                textAnchor="middle"
                fontSize={12}
                fontWeight={600}
                stroke={CARD}
                strokeWidth={4}
                paintOrder="stroke"
              >
                {fitted(shortName(persona.name, cast), 80, 12)}
              </text>
            </g>
          );
        })}
    </Chart>
  );
}
