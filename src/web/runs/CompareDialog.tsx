import { unzip } from 'es-toolkit';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { loadSavedRun } from '../storage/histories.ts';
import { closeDialog, useTown } from '../store/index.ts';
import { Button, Dialog, Loading, messageOf, momentText, Notice, Slider, Upshot } from '../ui/index.ts';
import { ComparedPerson, Differences, Lines, looksDifferent } from './ComparedPerson.tsx';
import { type Comparison, compare } from './comparison.ts';
import { differencesTold } from './difference-lines.ts';
import { differs, momentOf, type Pair } from './differences.ts';
import './runs.css';

const PEOPLE_A_PAGE = 12;
const STRIP_COLUMNS = 144;

async function compareWithOpenRun(other: string): Promise<Comparison> {
  const { saved, history: theirs } = await loadSavedRun(other);
  const { run, history } = useTown.getState();
  if (!run || !history) throw new Error('No run is open.');
  return compare({ name: saved.name, history: theirs }, { name: run.name, history });
}

export default function CompareDialog({ other }: { other: string }): ReactNode {
  const [comparison, setComparison] = useState<Comparison>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    compareWithOpenRun(other).then(setComparison, (error) => setFailure(messageOf(error)));
  }, [other]);
  return (
    <Dialog title="Two runs, side by side" size="wide" isLight onClose={closeDialog}>
      <Upshot text={failure} />
      {!failure && !comparison && <Loading>Comparing…</Loading>}
      {comparison && <SideBySide comparison={comparison} />}
    </Dialog>
  );
}

function SideBySide({ comparison }: { comparison: Comparison }): ReactNode {
  const { sides, lastTick, parting, histories } = comparison;
  const [tick, setTick] = useState(parting ?? lastTick);
  const [count, setCount] = useState(PEOPLE_A_PAGE);
  if (lastTick < 0) return <Notice>One of the runs has not begun, so there is nothing to compare yet.</Notice>;
  const { town, people } = momentOf(histories, tick);
  const pairs = [...people];
  const differing = pairs.filter(([, pair]) => differs(pair));
  // In a crowd, those who differ come first. A few people keep their places, to be followed through the day.
  const rows =
    pairs.length > PEOPLE_A_PAGE
      ? [...new Set([...differing.filter(([, pair]) => looksDifferent(pair)), ...differing, ...pairs])]
      : pairs;
  return (
    <>
      {parting === null ? (
        <Notice title={`The runs agree up to ${momentText(lastTick)}`}>Steer someone, then compare again.</Notice>
      ) : (
        <Notice title={`The runs first part at ${momentText(parting)}`} />
      )}
      <div className="compare-time">
        <p>
          <b className="numeric">{momentText(tick)}</b>
          <span className="small muted">
            {differing.length === 0 && differs(town)
              ? 'The town differs'
              : `${differing.length} of ${pairs.length} differ`}
          </span>
        </p>
        <div>
          <Strip comparison={comparison} />
          <Slider
            label="Moment compared"
            aria-valuetext={momentText(tick)}
            max={lastTick}
            value={tick}
            onChange={setTick}
          />
          <p className="compare-scale small muted">
            <span>{momentText(0)}</span>
            <span className="wide-only">
              Yellow is the share who act or feel differently; pale, those who differ in anything
            </span>
            <span>{momentText(lastTick)}</span>
          </p>
        </div>
      </div>
      <div className="compare-grid">
        {[...sides.entries()].map(([index, { name, ownLastTick, causes }]) => (
          <section key={index} aria-label={name} className="compare-side">
            <h3>
              {name} {index === 1 && <span className="chip">Open now</span>}{' '}
              {tick > ownLastTick && <span className="chip">Preview</span>}
            </h3>
            <Lines lines={causes} />
          </section>
        ))}
        {differs(town) &&
          [...sides.entries()].map(([index, { name }]) => (
            <article key={index} aria-label={`The town in ${name}`} className="card compared">
              <h4>The town</h4>
              <Differences told={differencesTold(town, index)} />
            </article>
          ))}
        {rows
          .slice(0, count)
          .flatMap(([name, pair]) =>
            [...sides.entries()].map(([index, side]) => (
              <ComparedPerson key={`${name} ${index}`} name={name} side={side} tick={tick} pair={pair} index={index} />
            )),
          )}
      </div>
      {count < rows.length && <Button onClick={() => setCount(count + PEOPLE_A_PAGE)}>Show more people</Button>}
    </>
  );
}

/** How many people differ, along the slider. */
function Strip({ comparison }: { comparison: Comparison }): ReactNode {
  const [within, visibly] = useMemo(() => {
    const { histories, lastTick } = comparison;
    const columns = Math.min(STRIP_COLUMNS, lastTick + 1);
    const shares = Array.from({ length: columns }, (_, column) => {
      const pairs = [...momentOf(histories, Math.floor((column * (lastTick + 1)) / columns)).people.values()];
      const share = (isCounted: (pair: Pair) => boolean): number => pairs.filter(isCounted).length / pairs.length;
      return [share(differs), share(looksDifferent)];
    });
    return unzip(shares).map(
      (heights) => `M0 1${heights.map((height) => `V${1 - height}h${1 / columns}`).join('')}V1z`,
    );
  }, [comparison]);
  return (
    <svg role="img" aria-label="The share of people who differ, over time" viewBox="0 0 1 1" preserveAspectRatio="none">
      <path d={within} opacity={0.3} />
      <path d={visibly} />
    </svg>
  );
}
