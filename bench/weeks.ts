// How much of a casual description is read rightly, over the whole week: `npx tsx bench/weeks.ts [FILE…]`.
// With no file it scores every set in bench/weeks. A set that is named also has its faults listed.
import { readdirSync } from 'node:fs';
import { judged, peopleIn, VERDICTS } from './support/weeks.ts';

const folder = new URL('weeks/', import.meta.url);
const named = process.argv.slice(2);

for (const file of named.length > 0 ? named : readdirSync(folder).filter((name) => name !== 'map.yaml')) {
  const people = peopleIn(named.length > 0 ? file : new URL(file, folder)).map((each) => ({
    ...each,
    ...judged(each),
  }));
  const verdicts = people.flatMap((each) => each.verdicts.map(({ verdict }) => verdict));
  const shares = VERDICTS.map((verdict) => {
    const { length } = verdicts.filter((each) => each === verdict);
    return `${length} ${verdict} (${Math.round((100 * length) / verdicts.length)}%)`;
  });
  const whole = (...allowed: string[]): number =>
    people.filter((each) => each.verdicts.every(({ verdict }) => allowed.includes(verdict))).length;
  console.log(`${file}: of ${verdicts.length} facts, ${shares.join(', ')}`);
  console.log(
    `  Of ${people.length} people, ${whole('right')} are wholly right and ${whole('right', 'doubted')} have no silent fault.`,
    `Needless doubts: ${people.flatMap(({ needless }) => needless).length}.`,
  );
  for (const { name, verdicts, needless } of named.length > 0 ? people : []) {
    for (const { words, fact, verdict } of verdicts)
      if (verdict !== 'right') console.log(`  ${name}, ${verdict}: "${words}" is ${fact}`);
    for (const doubt of needless) console.log(`  ${name}, needless: ${doubt}`);
  }
}
