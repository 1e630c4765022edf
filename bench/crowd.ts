// A day of a crowd on the built-in mind. Give sizes to measure others: `npx tsx bench/crowd.ts 1000 3000`.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Build, RELEASE, releaseBuild, thisBuild } from './support/builds.ts';
import { type Measured, measureCommand } from './support/command.ts';
import { inTurn, secondsText } from './support/in-turn.ts';

const HEAP = '--max-old-space-size=2048';
/** A larger town takes minutes, so it is played once, and held against our own time for this size. */
const LARGEST_COMPARED = 1000;
/** One round can differ from the next by half. */
const ROUNDS = 7;

type Day = Measured & { journal: number };

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 10_000];
const folder = mkdtempSync(join(tmpdir(), 'crowd-'));

async function dayOf(people: number): Promise<(build: Build) => Promise<Day>> {
  const [town, out] = [join(folder, `town-${people}`), join(folder, 'out')];
  // The release writes the town, so that both builds can read it.
  await measureCommand(releaseBuild(), ['generate', '--agents', String(people), '--seed', '1', '-o', town]);
  const run = ['run', '-m', join(town, 'map.yaml'), '-a', join(town, 'agents'), '-o', out, '--no-state-files'];
  return async (build) => {
    rmSync(out, { recursive: true, force: true });
    const measured = await measureCommand(build, run, { nodeFlags: [HEAP] });
    return { ...measured, journal: statSync(join(out, 'run.jsonl')).size / 2 ** 20 };
  };
}

const costText = ({ processorSeconds, megabytes, journal }: Day): string =>
  `${secondsText(processorSeconds)} of processor time, ${megabytes.toFixed(0)} MB at most, and a journal of ${journal.toFixed(1)} MB`;

function target(text: string, isMet: boolean): void {
  console.log(`  Target: ${text}: ${isMet ? 'met' : 'MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

try {
  let thousand: Day | undefined;
  for (const people of sizes) {
    const play = await dayOf(people);
    const title = `A day of ${people.toLocaleString('en')} people`;
    if (people <= LARGEST_COMPARED) {
      const { ours, release, ratio, text } = await inTurn(play, ROUNDS);
      console.log(`${title}: ${text}\n  ${costText(ours)}\n  At ${RELEASE}: ${costText(release)}`);
      if (people !== LARGEST_COMPARED) continue;
      thousand = ours;
      target(`1.5 times as fast as ${RELEASE}`, ratio <= 1 / 1.5);
      target('a journal of at most 20 MB', ours.journal <= 20);
      continue;
    }
    const day = await play(thisBuild());
    console.log(`${title}, with ${HEAP}: ${secondsText(day.seconds)}\n  ${costText(day)}`);
    if (!thousand) continue;
    const [times, byProcessor] = [day.seconds / thousand.seconds, day.processorSeconds / thousand.processorSeconds];
    console.log(`  ${times.toFixed(1)} times as long as 1,000 (${byProcessor.toFixed(1)} by processor time)`);
    target('at most a tenth more time for each person', times <= (1.1 * people) / LARGEST_COMPARED);
  }
} finally {
  rmSync(folder, { recursive: true });
}
