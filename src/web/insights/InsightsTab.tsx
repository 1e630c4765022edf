import { ChartLine, Play } from 'lucide-react';
import { memo, type ReactNode, useEffect, useMemo } from 'react';
import { concerns, type Period, periodOf } from '../../chronicle/period.ts';
import { talksOf } from '../../chronicle/talks.ts';
import type { History } from '../../runs/history.ts';
import type { PersonId } from '../../scenario/types.ts';
import { TICKS_PER_DAY } from '../../sim/clock.ts';
import { play, useTown } from '../store/index.ts';
import { useSlowClock } from '../store/slow-clock.ts';
import { Button, EmptyState } from '../ui/index.ts';
import { ChartCard } from './Card.tsx';
import { NeedsChart } from './charts/NeedsChart.tsx';
import { DayStrip, EmotionRibbon, TimeUse } from './charts/Strips.tsx';
import { hoverOver } from './cursor.ts';
import { FilterBar, Pager, PEOPLE_PER_PAGE } from './FilterBar.tsx';
import { daysToShow, useFilters } from './filters.ts';
import { lifeOf } from './lives.ts';
import { HoverCard, Moment } from './Moment.tsx';
import { NewsCard } from './NewsCard.tsx';
import { Relationships } from './Relationships.tsx';
import { Talks } from './Talks.tsx';
import { Gatherings, Goals } from './Undertakings.tsx';
import './insights.css';

export default function InsightsTab(): ReactNode {
  const history = useTown((town) => town.history);
  const id = useTown((town) => town.run?.id);
  useEffect(() => () => hoverOver(null), []);
  return history && <Live key={id} history={history} />;
}

function Live({ history }: { history: History }): ReactNode {
  const { tick, lastTick } = useSlowClock();
  const filters = useFilters();
  const { first, last } = daysToShow(filters.days, tick, lastTick);
  // Days that are over are not worked out again as the run goes on.
  const end = Math.min(lastTick, (last + 1) * TICKS_PER_DAY - 1);
  const period = useMemo(() => periodOf(history, { first, last }, end), [history, first, last, end]);
  const playing = useTown((town) => town.playing);
  const person = period.cast.some(({ name }) => name === filters.person) ? filters.person : null;
  if (period.frames.length === 0) {
    const action = !playing && (
      <Button icon={Play} onClick={play}>
        Play
      </Button>
    );
    return (
      <EmptyState icon={ChartLine} title="Nothing has happened yet" actions={action}>
        The charts grow as the town lives.
      </EmptyState>
    );
  }
  return (
    <div className="insights">
      <FilterBar period={period} person={person} lastTick={lastTick} />
      <Board period={period} person={person} page={filters.page} />
      <HoverCard period={period} />
    </div>
  );
}

const Board = memo(function Board(props: { period: Period; person: PersonId | null; page: number }): ReactNode {
  const { period, person } = props;
  const scope = { period, person };
  const chosen = period.cast.filter(({ name }) => concerns(person, name));
  const page = Math.min(props.page, Math.ceil(chosen.length / PEOPLE_PER_PAGE) - 1);
  const shown = chosen.slice(page * PEOPLE_PER_PAGE, (page + 1) * PEOPLE_PER_PAGE);
  const lanes = { period, lives: shown.map((persona) => lifeOf(period, persona)) };
  const talks = useMemo(() => talksOf(period.frames, person), [period, person]);
  return (
    <div className="insights-board">
      <div className="stack">
        {chosen.length > PEOPLE_PER_PAGE && <Pager page={page} people={chosen.length} />}
        {period.needs.length > 0 && (
          <ChartCard scope={scope} title="Needs" hint="0 to 10. Point for details, click to pin">
            {(width) => <NeedsChart {...lanes} width={width} />}
          </ChartCard>
        )}
        <ChartCard scope={scope} title="Emotions">
          {(width) => <EmotionRibbon {...lanes} width={width} />}
        </ChartCard>
        <ChartCard scope={scope} title="Activities" hint="Outlined blocks replaced the plan">
          {(width) => <DayStrip {...lanes} talks={talks} width={width} />}
        </ChartCard>
        <Moment {...lanes} />
        <NewsCard {...scope} />
        <ChartCard scope={scope} title="Time use" hint="Hours between 06:00 and 24:00">
          {(width) => <TimeUse {...lanes} width={width} />}
        </ChartCard>
      </div>
      <div className="stack">
        <Relationships scope={scope} shown={shown.map(({ name }) => name)}>
          <Talks period={period} talks={talks} />
        </Relationships>
        <Gatherings {...scope} />
        <Goals {...scope} />
      </div>
    </div>
  );
});
