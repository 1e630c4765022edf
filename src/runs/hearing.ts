// Reads the lines of a talk that come without a meaning: a visitor's, a client's, or those of a mind that gives no act.

import { pickBy } from 'es-toolkit';
import { languageOf } from '../reading/language.ts';
import type { Hearer } from '../reading/utterance/hearer.ts';
import { mentionsIn } from '../reading/utterance/mentions.ts';
import { readUtterance } from '../reading/utterance/read.ts';
import type { PersonId } from '../scenario/types.ts';
import { townOf } from '../scenario/understand.ts';
import { addDays, dateOf, minuteOf, minuteOfSlot } from '../sim/clock.ts';
import { findPerson, personaOf } from '../sim/roster.ts';
import { isRoutine } from '../sim/society/gatherings.ts';
import type { Cue, TownState, Turn } from '../sim/types.ts';
import { surroundingsOf } from './reading.ts';

export function hearerOf(state: TownState, name: PersonId): Hearer | undefined {
  const { scenario, settings } = state;
  const person = findPerson(state, name);
  if (!person) return undefined;
  const persona = personaOf(scenario, name);
  const tick = Math.max(0, state.tick);
  const date = dateOf(settings.startDate, tick);
  const days = { [date]: person.steps, [addDays(date, -1)]: person.yesterday };
  return {
    name,
    town: townOf(scenario),
    around: surroundingsOf(state, name),
    life: persona.life,
    needs: persona.needs,
    ties: person.ties,
    date,
    minute: minuteOf(tick),
    stepsOn: (day) => (days[day] ?? []).map(({ activity }, slot) => ({ minute: minuteOfSlot(slot), activity })),
    claims: person.news.filter(({ claim }) => !claim.secret).map(({ claim }) => ({ id: claim.id, words: claim.text })),
    gatherings: person.invitations
      .filter(({ gathering }) => !isRoutine(gathering))
      .map(({ gathering }) => ({ id: gathering.id, words: gathering.what })),
    goals: person.goals.filter(({ secret }) => !secret).map(({ id, wants }) => ({ id, words: wants })),
  };
}

type Unread = Omit<Turn, 'speaker'>;

export interface Hearing {
  town: TownState;
  /** Whose knowledge it is read against. */
  hearer: PersonId;
  /** Who says it, where that is known to be a resident. */
  speaker?: PersonId;
  /** What was said before it. */
  earlier: readonly Turn[];
  /** It comes from a mind, and not from the user. */
  isFromMind?: boolean;
}

/** The line with its meaning. What it says of itself stands: only a missing act, or what a question asks, is added. */
export function withLineRead<Line extends Unread>(
  line: Line,
  { town, hearer: name, speaker, earlier, isFromMind }: Hearing,
): Line {
  const hasAct = line.act !== undefined || line.news !== undefined || line.proposes !== undefined;
  const known = line.cue || (hasAct && line.act?.kind !== 'ask') ? undefined : hearerOf(town, name);
  if (!known) return line;
  const lastNamed = earlier.flatMap(({ text }) => mentionsIn(text, known).person ?? []).at(-1);
  const last = earlier.at(-1);
  const after = last?.speaker === name ? last.act?.kind : undefined;
  const { act, meaning, news, proposal } = readUtterance(
    line.text,
    { ...known, lastNamed, speaker },
    { after, isWary: isFromMind },
  );
  // A mind may be speaking a language that is not read here, and is not taken to have changed the talk's.
  const language = languageOf(line.text);
  const cue = pickBy(
    { ...meaning, language: isFromMind && language === 'en' ? undefined : language },
    (value) => value !== undefined,
  ) as Cue;
  if (hasAct) return { ...line, cue };
  return { ...line, act, cue, ...(news && { news }), ...(proposal && { proposes: { ...proposal, open: false } }) };
}

/** A talk between two that was written down without its meanings. */
export function withTurnsRead(turns: readonly Turn[], pair: readonly [PersonId, PersonId], town: TownState): Turn[] {
  const read: Turn[] = [];
  for (const turn of turns) {
    const hearer = pair.find((name) => name !== turn.speaker) ?? pair[0];
    read.push(withLineRead(turn, { town, hearer, earlier: read }));
  }
  return read;
}
