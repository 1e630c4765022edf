// Makes a line of what a player typed or picked, and says what it was taken to mean.
import { maxBy } from 'es-toolkit';
import { clockText } from '../../base/dates.ts';
import { firstName } from '../../base/names.ts';
import { InputError } from '../../base/problems.ts';
import { ACT_TRAITS, type ActKind } from '../../reading/acts.ts';
import { Reference } from '../../reading/english/reference.ts';
import { englishSentence } from '../../reading/english/sentences.ts';
import { asSentence, languageOf } from '../../reading/language.ts';
import type { Report } from '../../reading/meanings.ts';
import { isFresh } from '../../reading/persona/frames/facts.ts';
import { confidedIn } from '../../reading/utterance/read.ts';
import { shareIn, termsOf } from '../../reading/utterance/wording.ts';
import { placeOf } from '../../scenario/places.ts';
import type { PersonId } from '../../scenario/types.ts';
import type { Line } from '../../sim/answers.ts';
import { dateOf, weekdayOf } from '../../sim/clock.ts';
import type { PlayerCommand } from '../../sim/player/commands.ts';
import { personaOf, personOf } from '../../sim/roster.ts';
import { invitationTo } from '../../sim/society/gatherings.ts';
import { heldBy } from '../../sim/society/news.ts';
import type { Gathering, Person, TownState, Turn } from '../../sim/types.ts';
import { withLineRead } from '../hearing.ts';
import { hearsayOf, surroundingsOf } from '../reading.ts';
import { ENQUIRIES } from './enquiries.ts';

type Say = PlayerCommand<'say'> & { to: PersonId };

function refuse(problem: string, fix: string): never {
  throw new InputError({ file: 'say command', problem, fix });
}

function whenAndWhere({ date, from, place }: Pick<Gathering, 'date' | 'from' | 'place'>, town: TownState) {
  const { places } = town.scenario;
  const { building, room } = placeOf(places, place);
  const isToday = date === dateOf(town.settings.startDate, town.tick);
  return {
    when: `${isToday ? 'today' : `on ${weekdayOf(date)}`} at ${clockText(from)}`,
    where: placeOf(places, building ?? room).name,
  };
}

/** The words of an act that was picked with none. */
function stockWords({ person, to, claim, gathering }: Say, act: ActKind, town: TownState): string {
  const self = personOf(town, person);
  const news = heldBy(self, claim)?.claim;
  if (news && act === 'tell') return (news.about[0] === person && news.said) || news.text;
  const language = town.settings.language ?? personaOf(town.scenario, to).life?.language;
  const words = ACT_TRAITS[act][language === 'zh' ? 'zh' : 'en'];
  const asked = invitationTo(self, gathering)?.gathering;
  if (!words || (act === 'invite' && !asked))
    refuse(`"${act}" needs something to say`, 'Give its "text", or a "claim" or "gathering"');
  const slots = {
    name: firstName(to),
    ...(asked && { what: asked.what, date: asked.date, time: clockText(asked.from), ...whenAndWhere(asked, town) }),
  };
  return words.replace(/\{(\w+)\}/g, (_, slot) => Reflect.get(slots, slot));
}

/** "I won the lottery" as others would tell it. Unless it is `announced` as news, it must sound like some. */
function ownNews(text: string, person: PersonId, town: TownState, announced: boolean): Report | undefined {
  const around = surroundingsOf(town, person);
  const pronoun = personaOf(town.scenario, person).life?.pronoun ?? null;
  const reference = new Reference(around, { pronoun, usesI: true, usesYou: false, usesName: false });
  const { telling, statements } =
    languageOf(text) === 'zh'
      ? { telling: text.includes('我') ? { text: text.replace('我', person), said: text } : undefined, statements: [] }
      : englishSentence({ written: text, text: text.replace(/[.!]+$/, '') }, around, reference);
  const isEvent = statements.some(({ standing }) => ['past', 'diary', 'future'].includes(standing));
  if (!telling || !(announced || isEvent || isFresh(telling.text))) return undefined;
  const report = hearsayOf(telling.text, person, town);
  return {
    ...report,
    said: telling.said,
    kind: report.kind === 'rumour' ? 'fact' : report.kind,
    about: [...new Set([person, ...report.about])],
  };
}

/** A gathering that the speaker is going to, where the words name it and no other day. */
function gatheringNamed({ text, proposes }: Line, { invitations }: Person): string | undefined {
  const share = ({ what }: Gathering): number => shareIn(termsOf(what), text);
  const named = invitations
    .filter(
      ({ status, gathering }) => status === 'going' && ['host', 'event', 'celebration'].includes(gathering.origin),
    )
    .map(({ gathering }) => gathering)
    .filter((gathering) => share(gathering) > 0 && (proposes?.date ?? gathering.date) === gathering.date);
  return maxBy(named, share)?.id;
}

function meant(say: Say, town: TownState, earlier: readonly Turn[]): Line {
  const { person, to, claim, gathering } = say;
  const self = personOf(town, person);
  if (claim !== undefined && !heldBy(self, claim))
    refuse(`${person} knows no news "${claim}"`, 'Give the id of a claim in their "news"');
  if (gathering !== undefined && !invitationTo(self, gathering))
    refuse(`${person} knows of no gathering "${gathering}"`, 'Give the id of one in their "invitations"');
  const kind = say.act ?? (claim ? 'tell' : gathering ? 'invite' : undefined);
  if (!kind && !say.text) refuse('it says nothing', 'Give "text" or an "act"');
  const text = say.text ?? stockWords(say, kind ?? 'chat', town);
  const hearing = { town, hearer: to, speaker: person, earlier };
  const bare = { intent: kind ?? '', text };
  const needsReading = !kind || (kind === 'tell' && !claim) || (kind === 'invite' && !gathering);
  if (!needsReading) return withLineRead({ ...bare, act: { kind, claim, gathering } }, hearing);

  const read: Line = withLineRead(bare, hearing);
  const { act, cue, proposes } = read;
  const plain = { ...bare, cue: { language: languageOf(text) } };
  if (kind === 'invite' || (!kind && act?.kind === 'invite')) {
    const own = gatheringNamed(read, self);
    if (own) return { ...plain, act: { kind: 'invite', gathering: own } };
    if (kind && !proposes) refuse('it does not say what to do, and when', 'Try "Shall we have coffee at 3 pm?"');
    return read;
  }
  if (read.news) return read;
  const confided = confidedIn(text);
  const secret = confided && ownNews(confided, person, town, true);
  if (secret) return { ...plain, act: { kind: 'tell' }, news: { ...secret, secret: true } };
  const isOfSelf = ['self', 'glad', 'low'].includes(String(cue?.remarks));
  const news =
    ((kind || isOfSelf) && ownNews(text, person, town, kind !== undefined)) ||
    (kind && hearsayOf(asSentence(text), person, town));
  return news ? { ...plain, act: { kind: 'tell' }, news } : read;
}

/** A player may repeat themselves, and whoever they speak to answers. */
export const readLine = (say: Say, town: TownState, earlier: readonly Turn[]): Line => {
  const line = meant(say, town, earlier);
  return { ...line, intent: line.act?.kind ?? 'chat', to: say.to, words: [], awaits: true };
};

/** `spoken` is the line as the world took it, which may be less than was meant. */
export function meaningOf(line: Line, spoken: Turn | undefined, town: TownState, person: PersonId): string {
  const self = personOf(town, person);
  const { kind = 'chat', claim, gathering } = spoken?.act ?? {};
  const news = heldBy(self, claim)?.claim;
  const asked = invitationTo(self, gathering)?.gathering;
  if (kind === 'tell' && news) return `${news.secret ? 'A secret' : 'News'}: ${news.text}`;
  if (asked) {
    const { when, where } = whenAndWhere(asked, town);
    return `${ACT_TRAITS[kind].means}: ${asked.what} at ${where}, ${when}`;
  }
  if (line.act?.kind === 'invite')
    return 'An invitation with no time or place that can be kept, so nothing is arranged';
  if (kind !== 'ask') return ACT_TRAITS[kind].means;
  const about = Reflect.get(ENQUIRIES, String(line.cue?.asks));
  if (about) return `A question about ${about}`;
  return (line.cue?.asks ?? 'unknown') === 'unknown'
    ? 'A question, but not one that the rules understand'
    : 'A question';
}
