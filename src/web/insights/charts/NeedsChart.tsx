import { type ReactNode, useId } from 'react';
import { shortName } from '../../../base/names.ts';
import { type Period, spansOf } from '../../../chronicle/period.ts';
import { TICKS_PER_DAY } from '../../../sim/clock.ts';
import { FULL_NEED, LOW_NEED } from '../../../sim/words.ts';
import { capitalised, NeedIcon, needColour } from '../../ui/index.ts';
import { useCursor } from '../cursor.ts';
import type { Life } from '../lives.ts';
import { type Box, stepPaths } from './geometry.ts';
import { Chart, Diamond, Face, legendOf, Sensor, TimeAxis, xOfTick } from './parts.tsx';
import { CARD, fitted, HAIRLINE, INK, MUTED, URGENT, WELL } from './style.ts';

const GAP = 16;
const HEADING = 24;
const AXIS = 26;

const LEGEND = [
  { label: `Low: ${LOW_NEED} or less`, mark: <path d="M-6 0h12" stroke={URGENT} strokeDasharray="2 2" /> },
  { label: 'Change of plan while it was low', mark: <Diamond x={0} y={0} /> },
];

const yOfLevel = (box: Box, level: number): number => box.y + box.height * (1 - level / FULL_NEED);

/** A small chart for each person and need. Needs that do not fit side by side go on below. */
export function NeedsChart({ period, lives, width }: { period: Period; lives: Life[]; width: number }): ReactNode {
  const { needs, cast } = period;
  const face = width < 520 ? 33 : 44;
  const gutter = face + (width < 520 ? 42 : 60);
  const narrowest = Math.min(360, 70 + (34 * period.ticks) / TICKS_PER_DAY);
  const fitting = Math.max(1, Math.floor((width - gutter + GAP) / (narrowest + GAP)));
  const bands = Math.ceil(needs.length / fitting);
  const columns = Math.ceil(needs.length / bands);
  const cellWidth = (width - gutter + GAP) / columns - GAP;
  const cellHeight = lives.length === 1 && bands === 1 ? 130 : face + 18;
  const bandHeight = HEADING + lives.length * (cellHeight + GAP) - GAP + AXIS;
  const [legend, legendHeight] = legendOf(LEGEND, { x: gutter, y: bands * bandHeight - 4, width: width - gutter });
  const summary = 'Needs over time, from 0 to 10. The table at the cursor has the values.';
  return (
    <Chart title="Needs" summary={summary} width={width} height={bands * bandHeight + legendHeight - 4}>
      {needs.map((need, index) => {
        const x = gutter + (index % columns) * (cellWidth + GAP);
        const top = Math.floor(index / columns) * bandHeight;
        const boxOf = (row: number): Box => ({
          x,
          y: top + HEADING + row * (cellHeight + GAP),
          width: cellWidth,
          height: cellHeight,
        });
        return (
          <g key={need}>
            <g transform={`translate(${x} ${top + 1}) scale(0.6)`} className="need-glyph">
              <NeedIcon need={need} />
            </g>
            <text x={x + 20} y={top + 13} fontSize={12} fontWeight={600}>
              {fitted(capitalised(need), cellWidth - 20, 12)}
            </text>
            {lives.map((life, row) => {
              const box = boxOf(row);
              const [middle, faceTop] = [(gutter - 22) / 2, box.y + (cellHeight - face - 18) / 2];
              return (
                <g key={life.persona.name}>
                  {index % columns === 0 && (
                    <>
                      <Face persona={life.persona} cast={cast} x={middle - face / 2} y={faceTop} size={face} />
                      <text x={middle} y={faceTop + face + 15} textAnchor="middle" fontSize={12} fontWeight={600}>
                        {fitted(shortName(life.persona.name, cast), gutter - 22, 12)}
                      </text>
                      {[0, 5, FULL_NEED].map((level) => (
                        <text
                          key={level}
                          x={x - 7}
                          y={yOfLevel(box, level) + level * 0.8}
                          textAnchor="end"
                          fill={MUTED}
                        >
                          {level}
                        </text>
                      ))}
                    </>
                  )}
                  <NeedCell period={period} life={life} need={need} box={box} />
                </g>
              );
            })}
            <TimeAxis period={period} x={x} y={top + bandHeight - AXIS + 2} width={cellWidth} />
          </g>
        );
      })}
      {legend}
    </Chart>
  );
}

interface CellProps {
  period: Period;
  life: Life;
  need: string;
  box: Box;
}

function NeedCell({ period, life, need, box }: CellProps): ReactNode {
  const clip = useId();
  const levels = life.rows.map((row) => row?.needs[need]);
  const floor = box.y + box.height;
  const xOf = (at: number): number => xOfTick(period, box, period.firstTick + at);
  const { line, area } = stepPaths(spansOf(levels), xOf, (level) => yOfLevel(box, level), floor);
  const lowLine = yOfLevel(box, LOW_NEED + 0.5);
  const strokeWidth = box.width / period.ticks < 0.6 ? 1 : 1.6;
  const wasLow = (tick: number): boolean =>
    [tick - 1, tick].some((each) => (levels[each - period.firstTick] ?? FULL_NEED) <= LOW_NEED);
  const patches = new Set(life.blocks.flatMap(({ patch }) => (patch?.by === 'system1' ? patch.tick : [])));
  const nights = Array.from({ length: period.days.last - period.days.first }, (_, day) => (day + 1) * TICKS_PER_DAY);
  return (
    <>
      <rect {...box} fill={WELL} />
      <path d={nights.map((at) => `M${xOf(at)} ${box.y}V${floor}`).join('')} stroke={HAIRLINE} />
      <path d={area} fill={needColour(need)} opacity={0.17} />
      <path d={`M${box.x} ${lowLine}h${box.width}`} stroke={URGENT} strokeDasharray="2 2" opacity={0.5} />
      <path d={line} fill="none" stroke={needColour(need)} strokeWidth={strokeWidth} />
      <clipPath id={clip}>
        <rect x={box.x} y={lowLine} width={box.width} height={floor - lowLine + 2} />
      </clipPath>
      <path d={line} fill="none" stroke={URGENT} strokeWidth={strokeWidth + 0.4} clipPath={`url(#${clip})`} />
      {[...patches].filter(wasLow).map((tick) => (
        <Diamond key={tick} x={xOfTick(period, box, tick)} y={box.y} />
      ))}
      <Reading period={period} life={life} need={need} box={box} />
      <Sensor period={period} person={life.persona.name} box={box} />
    </>
  );
}

function Reading({ period, life, need, box }: CellProps): ReactNode {
  const tick = useCursor(period);
  const level = life.rows[tick - period.firstTick]?.needs[need];
  if (level === undefined) return null;
  const x = xOfTick(period, box, tick + 0.5);
  const colour = level <= LOW_NEED ? URGENT : INK;
  const side = x - box.x < 24 ? 1 : -1;
  return (
    <g data-screen-only>
      <path d={`M${x} ${box.y}v${box.height}`} stroke={INK} opacity={0.3} />
      <circle cx={x} cy={yOfLevel(box, level)} r={3.5} fill={colour} stroke={CARD} strokeWidth={1.5} />
      <text
        x={x + side * 6}
        y={level <= 2 ? box.y + 14 : box.y + box.height - 4}
        textAnchor={side > 0 ? 'start' : 'end'}
        fontWeight={700}
        fill={colour}
      >
        {level}
      </text>
    </g>
  );
}
