// The worker's half of a run: the rules and the built-in mind. Commands come in, and journal records go out.
import { builtinMind } from '../../minds/builtin/mind.ts';
import { castMind } from '../../runs/cast.ts';
import { journalLine, journalLines } from '../../runs/journal.ts';
import type { JournalRecord } from '../../runs/records.ts';
import { Run } from '../../runs/run.ts';
import type { Mind } from '../../sim/mind.ts';
import { farMind } from '../threads/far-mind.ts';
import { Link } from '../threads/link.ts';
import type { Cast, PageSide, WorkerSide } from './protocol.ts';

/** Several ticks are given back after about this long. Pause is still prompt, and drawing costs less than playing. */
const STRIDE_MS = 200;

export function hostRun(port: MessagePort): void {
  let resumed: Promise<Run>;

  function mindOf({ model, modelFor }: Cast): Mind {
    if (!model) return builtinMind();
    const mind = farMind(model, (question, signal) => page.call('ask', model.index, question, signal));
    return modelFor === 'everyone' ? mind : castMind(builtinMind(), [{ people: modelFor, mind }]);
  }

  /** A frame can be played again for nothing. An answer was paid for, and a command was the user's. */
  function append(record: JournalRecord): Promise<void> | void {
    const line = journalLine(record);
    return record.type === 'frame' ? page.tell('append', record, line) : page.call('append', record, line);
  }

  const ours: WorkerSide = {
    async resume(records, cast) {
      resumed = Run.resume({ records, mind: mindOf(cast), journal: { append } });
      await resumed;
    },
    async play({ most, lookAhead, asksAhead, showsLines }, signal) {
      const run = await resumed;
      run.lookAhead = lookAhead;
      run.asksAhead = asksAhead;
      run.onLine = showsLines ? ({ room, turns }, tick) => page.tell('hearLine', { room, turns }, tick) : undefined;
      const deadline = performance.now() + STRIDE_MS;
      let left = most;
      do await run.next(signal);
      while (--left > 0 && !run.done && performance.now() < deadline);
    },
    linesOf: journalLines,
    setMind: async (cast) => (await resumed).setMind(mindOf(cast)),
    command: async (command) => (await resumed).command(command),
    changeSettings: async (settings) => (await resumed).changeSettings(settings),
    visit: async (person, said, earlier) => (await resumed).visit(person, said, earlier),
    talkOf: async (person) => (await resumed).talkOf(person),
    say: async (command) => (await resumed).say(command),
    stop: async () => (await resumed).stop(),
  };
  const page = new Link<PageSide>(port, ours);
}
