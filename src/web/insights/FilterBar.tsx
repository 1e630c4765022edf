import { BookOpen, ChevronLeft, ChevronRight, Download, Images, Network, Pause, Play, Table } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { EXPORT_FILES, type ExportFile } from '../../chronicle/export/files.ts';
import { changesOf, concerns, type Days } from '../../chronicle/period.ts';
import { talksOf } from '../../chronicle/talks.ts';
import { dayOf, TICKS_PER_DAY } from '../../sim/clock.ts';
import { pause, seek, select, showTab, togglePlay, useTown } from '../store/index.ts';
import { Button, counted, dateText, IconButton, Menu, type MenuItem, Select, timeText } from '../ui/index.ts';
import { useCursor } from './cursor.ts';
import { exporting } from './export/index.ts';
import type { Scope } from './export/save.ts';
import { useFilters } from './filters.ts';

export const PEOPLE_PER_PAGE = 6;

const HINTS: Record<string, Pick<MenuItem, 'hint' | 'icon'>> = {
  'story.md': { hint: 'Markdown, with all that was done and said', icon: BookOpen },
  'highlights.md': { hint: 'Markdown, each day’s short story alone', icon: BookOpen },
  'relationships.graphml': { hint: 'GraphML', icon: Network },
};

function summaryOf({ period: { frames }, person }: Scope): string {
  const changes = changesOf(frames, 'patch').filter((change) => concerns(person, change.person));
  const talks = talksOf(frames, person);
  return `${counted(frames.length, 'tick')}, ${counted(talks.length, 'talk')} and ${counted(changes.length, 'change of plan', 'changes of plan')}`;
}

export function FilterBar({ period, person, lastTick }: Scope & { lastTick: number }): ReactNode {
  const { days, cast, startDate, after } = period;
  const playing = useTown((town) => town.playing);
  const isHalted = useTown((town) => town.halt !== null);
  const summary = useMemo(() => summaryOf({ period, person }), [period, person]);
  const count = days.last - days.first + 1;
  const played = dayOf(lastTick) + 1;
  const dayChoices = Array.from({ length: played }, (_, day) => ({
    value: String(day),
    label: dateText(startDate, day * TICKS_PER_DAY),
  }));
  const setDays = (chosen: Days): void => useFilters.setState({ days: chosen });
  return (
    <div className="insights-bar row">
      <div className="insights-title">
        <h2>
          {count === 1 ? 'A day' : `${count} days`} in {after.scenario.title}
        </h2>
        <p className="muted">{summary}</p>
      </div>
      {!isHalted && (
        <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onClick={togglePlay} />
      )}
      <Select
        label="Person"
        hideLabel
        value={person ?? ''}
        options={[{ value: '', label: 'Everyone' }, ...cast.map(({ name }) => name)]}
        onChange={(name) => useFilters.setState({ person: name || null })}
      />
      <div className="day-range">
        <Select
          label="First day"
          hideLabel
          value={String(days.first)}
          options={dayChoices}
          onChange={(day) => setDays({ first: Number(day), last: Math.max(Number(day), days.last) })}
        />
        {played > 1 && (
          <>
            <span className="muted">to</span>
            <Select
              label="Last day"
              hideLabel
              value={String(days.last)}
              options={dayChoices}
              onChange={(day) => setDays({ first: Math.min(Number(day), days.first), last: Number(day) })}
            />
            <Button disabled={count === played} onClick={() => setDays({ first: 0, last: Number.POSITIVE_INFINITY })}>
              All days
            </Button>
          </>
        )}
      </div>
      <SeeInTown period={period} person={person} />
      <ExportMenu period={period} person={person} />
    </div>
  );
}

function SeeInTown({ period, person }: Scope): ReactNode {
  const tick = useCursor(period);
  const see = (): void => {
    pause();
    seek(tick);
    if (person) select(person);
    showTab('town');
  };
  return (
    <Button variant="primary" className="numeric see-in-town" onClick={see}>
      See {timeText(tick)} in town
    </Button>
  );
}

function ExportMenu(scope: Scope): ReactNode {
  const [isBusy, setBusy] = useState(false);
  const run: typeof exporting = (save) => {
    setBusy(true);
    return exporting(save).finally(() => setBusy(false));
  };
  const itemOf = (file: ExportFile): MenuItem => ({
    label: file.label,
    onSelect: () => run(({ saveFile }) => saveFile(scope, file)),
  });
  const items: MenuItem[] = [
    ...EXPORT_FILES.flatMap((file) => (HINTS[file.name] ? { ...itemOf(file), ...HINTS[file.name] } : [])),
    {
      label: 'All charts',
      hint: 'PNG and SVG, in a zip',
      icon: Images,
      onSelect: () => run(({ savePictures }) => savePictures(scope)),
    },
    ...EXPORT_FILES.filter(({ name }) => !HINTS[name]).map((file, index) => ({
      ...itemOf(file),
      label: `${file.label} (CSV)`,
      icon: Table,
      startsGroup: index === 0,
    })),
  ];
  return <Menu label={isBusy ? 'Exporting…' : 'Export'} icon={Download} items={items} align="end" />;
}

export function Pager({ page, people }: { page: number; people: number }): ReactNode {
  const last = Math.min(people, (page + 1) * PEOPLE_PER_PAGE);
  const turn = (pages: number): void => useFilters.setState({ page: page + pages });
  return (
    <div className="pager">
      <IconButton icon={ChevronLeft} label="Previous people" disabled={page === 0} onClick={() => turn(-1)} />
      <IconButton icon={ChevronRight} label="Next people" disabled={last === people} onClick={() => turn(1)} />
      <p role="status" className="muted">
        <b>
          People {page * PEOPLE_PER_PAGE + 1} to {last} of {people}
        </b>{' '}
        in the charts. Talks, news, tables and the story cover everyone.
      </p>
    </div>
  );
}
