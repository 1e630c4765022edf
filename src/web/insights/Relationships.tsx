import { uniq } from 'es-toolkit';
import { type ReactNode, useMemo } from 'react';
import { type Bond, bondsOf, circleOf } from '../../chronicle/closeness.ts';
import { concerns, lastTickOf, type Period } from '../../chronicle/period.ts';
import { standingOf } from '../../chronicle/ties.ts';
import { namerOf } from '../../chronicle/words.ts';
import type { PersonId } from '../../scenario/types.ts';
import { findPerson } from '../../sim/roster.ts';
import { tieOf } from '../../sim/society/ties.ts';
import { listText, Mark, timeText } from '../ui/index.ts';
import { Card, ChartCard } from './Card.tsx';
import { ClosenessChart } from './charts/ClosenessChart.tsx';
import { RelationshipGraph } from './charts/RelationshipGraph.tsx';
import type { Scope } from './export/save.ts';

const MOST_AROUND = 6;
const MOST_LANES = 12;

interface RelationshipsProps {
  scope: Scope;
  shown: PersonId[];
  /** Stands between the graph and the chart. */
  children: ReactNode;
}

export function Relationships({ scope, shown, children }: RelationshipsProps): ReactNode {
  const { period, person } = scope;
  const all = useMemo(() => bondsOf(period), [period]);
  const bonds = all.filter((bond) => concerns(person, bond.person, bond.other));
  const names = person ? circleOf(bonds, person, MOST_AROUND) : shown;
  const drawn = bonds.filter((bond) => names.includes(bond.person) && names.includes(bond.other));
  const theirs = person ? bonds : bonds.filter((bond) => shown.includes(bond.person));
  const liveliest = new Set(
    theirs
      .toSorted((a, b) => b.turns.length - a.turns.length || b.changes.length - a.changes.length)
      .slice(0, MOST_LANES),
  );
  const hint = theirs.length > MOST_LANES ? `The ${MOST_LANES} liveliest of ${theirs.length}` : 'Value at the cursor';
  return (
    <>
      {theirs.length === 0 ? (
        <Card title="Ties">
          <p className="muted">They know nobody else in the town yet.</p>
        </Card>
      ) : (
        <ChartCard scope={scope} title="Ties" hint={`Closeness at ${timeText(lastTickOf(period))}, and its change`}>
          {(width) => (
            <>
              <RelationshipGraph
                period={period}
                bonds={drawn}
                names={names}
                isCentred={person !== null}
                width={width}
              />
              <p className="small muted chart-note">An arrow shows how close one person feels to another.</p>
              <Standings period={period} bonds={theirs} />
            </>
          )}
        </ChartCard>
      )}
      {children}
      {theirs.length > 0 && (
        <ChartCard scope={scope} title="Closeness over time" hint={hint}>
          {(width) => (
            <ClosenessChart period={period} bonds={theirs.filter((bond) => liveliest.has(bond))} width={width} />
          )}
        </ChartCard>
      )}
    </>
  );
}

/** Feuds, hurts, crushes and couples, as the period ends. */
function Standings({ period: { after, cast }, bonds }: { period: Period; bonds: Bond[] }): ReactNode {
  const named = namerOf(cast);
  const lines = bonds.flatMap(({ person, other }) => {
    const holder = findPerson(after, person);
    const standing = standingOf(holder && tieOf(holder, other));
    if (!standing) return [];
    const pair = listText([person, other].sort().map(named));
    const [one, another] = [named(person), named(other)];
    return {
      feud: `${pair} are in a feud`,
      couple: `${pair} are a couple`,
      hurt: `${one} is sore at ${another}`,
      crush: `${one} has a crush on ${another}`,
    }[standing];
  });
  return (
    <ul className="standings small">
      {uniq(lines)
        .slice(0, MOST_LANES)
        .map((line) => (
          <li key={line}>
            <Mark kind="turn" /> {line}
          </li>
        ))}
    </ul>
  );
}
