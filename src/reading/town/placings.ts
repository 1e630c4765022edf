// Finds the places that a text names: by a whole name, by part of one, or by a common noun.
import { slipsBetween } from '../../base/text.ts';
import { overlaps, type Span, wordSet } from '../language.ts';
import type { Place, PlaceKind } from '../terms.ts';
import type { Cast } from './cast.ts';
import { distinctive, type Gazetteer, isContent, keysOf, stem } from './gazetteer.ts';
import { mentionsIn } from './place-names.ts';
import { isHan, type Word, wordsIn } from './words.ts';

/** Words of a text that name a place, or a kind of place. */
export interface Placing extends Span {
  /** The places that bear this very name. Empty for a common noun such as "the kitchen". */
  named: readonly Place[];
  /** Of a common noun: its words, and the kind of place that it is. */
  noun?: { keys: string[]; kind: PlaceKind };
}

const LEADS =
  wordSet(`at in to into inside from near by around round outside behind of on off through past the a an his her
  their my your our this local every run runs own owns attend attends leave leaves start starts`);
const FOLLOWS =
  wordSet(`at in to into from near by around of on off for with and or but so as where which that who when while
  until till til any after before every each most daily then is are was were has have will opens closes i he she you we they it there
  the a an his her my your their today tonight tomorrow this next now here again too all since during except because if once
  twice two three four five six seven eight nine ten eleven half noon weekdays weekends mornings afternoons evenings nights
  only full part without unless whenever over down up across mon tue tues wed thu thur thurs fri sat sun reopens shuts`);
const LONGEST_NAME = 10;
const NO_PLACE = wordSet(
  'holidays holiday bus run year term play band team trade business industry world scene choir quiz uniform hours',
);
/** These tell the kind of a place that has them in its name, and by themselves are only things. */
const WARES = wordSet('coffee pizza sushi burger burgers ramen books comics supplies antiques hardware fitness');
const OPENS_TIME =
  /^[,(]? ?(?:(?:at|from|by) )?(?:\d|(?:half|one|two|three|four|five|six|seven|eight|nine|ten|eleven|noon)\b)/;
const ALSO_VERBS = wordSet('study park shop garden farm drive row book store');

export class PlaceFinder {
  readonly #map: Gazetteer;
  readonly #cast: Cast;
  /** The town's own name is no place in it. */
  readonly #title: string;

  constructor(map: Gazetteer, cast: Cast, title = '') {
    [this.#map, this.#cast, this.#title] = [map, cast, keysOf(title).join(' ')];
  }

  /** Every place that a text names, in its order. */
  namedIn(text: string, words = wordsIn(text)): Placing[] {
    const found: Placing[] = [];
    const add = (placing: Placing): void => {
      if (!found.some((other) => overlaps(other, placing))) found.push(placing);
    };
    const exact = this.#exactNames(words);
    // "Tern Park Cafe" is one name, even where only "Tern Park" is spelt as on the map.
    const loose = this.#looseNames(text, words);
    for (const placing of [...exact, ...loose].sort((a, b) => b.end - b.start - (a.end - a.start))) add(placing);
    for (const placing of this.#commonNouns(text, words)) add(placing);
    return found.sort((a, b) => a.start - b.start);
  }

  #exactNames(words: readonly Word[]): Placing[] {
    const content = words.filter(isContent);
    const found: Placing[] = [];
    for (const [index, first] of content.entries()) {
      if (!this.#map.opensName(stem(first))) continue;
      for (let length = Math.min(LONGEST_NAME, content.length - index); length > 0; length--) {
        const run = content.slice(index, index + length);
        const named = this.#map.called(run.map(stem));
        if (!named || run.slice(1).some(({ isAfterBreak }) => isAfterBreak)) continue;
        const before = words[words.indexOf(first) - 1]?.key ?? '';
        const isPerson = length === 1 && this.#cast.isNameWord(first.key) && !/^(?:at|the|in)$/.test(before);
        if (length === 1 && (isPerson || (!first.isCapital && !LEADS.has(before)))) continue;
        found.push({ start: first.start, end: run.at(-1)?.end ?? first.end, named });
        break;
      }
    }
    return found;
  }

  /** Part of a name, which its writer marked as one: "the Anchor", "Hobbs", "Central Perk", "Keel's". */
  #looseNames(text: string, words: readonly Word[]): Placing[] {
    const found: Placing[] = [];
    for (let index = 0; index < words.length; index++) {
      const [before, first] = [words[index - 1], words[index]];
      const isLed = before !== undefined && !first?.isAfterBreak && /^(?:the|at)$/.test(before.key);
      if (
        !first ||
        !isContent(first) ||
        (index === 0 && (FOLLOWS.has(first.key) || LEADS.has(first.key))) ||
        !(
          first.isCapital ||
          (isLed &&
            (before.key === 'at' || /^(?:at|to|in)$/.test(words[index - 2]?.key ?? '')) &&
            !/\p{Lu}/u.test(text.slice(1)))
        )
      )
        continue;
      const run = [first];
      for (let next = words[index + 1]; next && !next.isAfterBreak; next = words[index + 1]) {
        const isJoint = /^(?:and|of)$/.test(next.key) && words[index + 2]?.isCapital === true;
        if (!isJoint && (!next.isCapital || FOLLOWS.has(next.key) || /days?$/.test(next.key))) break;
        run.push(next);
        index++;
      }
      const after = words[index + 1];
      const noun =
        after && !after.isAfterBreak && mentionsIn([after.key]).some(({ kind }) => kind !== 'other')
          ? after
          : undefined;
      const opensSentence = !before || /[.!?:]/.test(text.slice(before.end, first.start));
      const named = this.#bearing(noun ? [...run, noun] : run, isLed, opensSentence, text.slice(run.at(-1)?.end));
      if (named.length > 0) found.push({ start: first.start, end: (noun ?? run.at(-1) ?? first).end, named });
      // "Owner of Luigi's" is no name, and may yet end in one.
      else if (opensSentence && run[1]?.key === 'of') index = words.indexOf(run[1]);
    }
    return found;
  }

  #bearing(run: readonly Word[], isLed: boolean, opensSentence: boolean, following: string): readonly Place[] {
    const own = distinctive(run);
    const keys = run.filter(isContent).map(stem);
    const [head] = mentionsIn(run.map(({ key }) => key));
    const isPerson = !head && own.every(({ key }) => this.#cast.isNameWord(key));
    if (
      own.length === 0 ||
      keys.join(' ') === this.#title ||
      (keys.length === 1 && opensSentence && !OPENS_TIME.test(following))
    )
      return [];
    if (isPerson && !(isLed && run.at(-1)?.isPossessive)) return [];
    if (own.every(({ key }) => this.#cast.isNameWord(key)) && !isLed && !run[0]?.isPossessive) return [];
    const whole = this.#map.withWords(keys);
    if (whole.length > 0) return whole.length > 4 ? [] : whole;
    // "The Anchor pub" is The Drowned Anchor, and a word may be misspelt where two others agree.
    const sharing = this.#map.withWords(own.map(stem));
    if (sharing.length > 0)
      return sharing.length > 4 ? [] : sharing.filter(({ kind }) => kind === head?.kind || kind === 'other');
    const near =
      keys.length > 1 ? keys.flatMap((_, left) => this.#map.withWords(keys.toSpliced(left, 1)).slice(0, 9)) : [];
    return near.filter((place) =>
      keys.every((key) =>
        this.#map
          .keysOf(place)
          .some((other) => slipsBetween(key, other) <= (key.length > 6 ? 2 : Number(key.length > 3))),
      ),
    );
  }

  /** "At the bakery" names a place, and "school assignments" and "she gardens" do not. */
  #commonNouns(text: string, words: readonly Word[]): Placing[] {
    const nouns: { from: number; to: number; kind: PlaceKind; names: string }[] = mentionsIn(
      words.map(({ key }) => key),
    );
    for (const [from, word] of words.entries()) {
      const isHeadOfName =
        words[from - 1]?.key === 'the' &&
        this.#map.withWords([stem(word)]).some((place) => this.#map.keysOf(place).at(-1) === stem(word));
      if (isHeadOfName && !nouns.some((noun) => noun.from <= from + 1 && from < noun.to))
        nouns.push({ from, to: from + 1, kind: 'other', names: 'either' });
    }
    return nouns.flatMap(({ from, to, kind, names }): Placing[] => {
      const [first, last, after] = [words[from], words[to - 1], words[to]];
      if (!first || !last || kind === 'district' || !/^(?:building|room|either)$/.test(names)) return [];
      if (to - from === 1 && WARES.has(last.key)) return [];
      if (isHan(first)) {
        const isLed = to - from > 1 || /[在去到回开看守]/.test(text.charAt(first.start - 1));
        return isLed && !/^[长员主人生]/.test(after?.key ?? '')
          ? [{ start: first.start, end: last.end, named: [], noun: { keys: words.slice(from, to).map(stem), kind } }]
          : [];
      }
      const lead = [1, 2, 3].find(
        (back) => LEADS.has(words[from - back]?.key ?? '') || words[from - back]?.isPossessive,
      );
      const between = words.slice(from - (lead ?? 1) + 1, from + 1);
      const isLed =
        lead !== undefined && !between.some((word) => word.isAfterBreak || (word !== first && FOLLOWS.has(word.key)));
      // A book club or a running club is no nightclub.
      if (
        first.key === 'club' &&
        (between.length > 1 || /^(?:his|her|their|my)$/.test(words[from - 1]?.key ?? '')) &&
        !/^(?:jazz|night|dance|local)$/.test(words[from - 1]?.key ?? '')
      )
        return [];
      // "At the school gates" is at the school, and "in the school holidays" is not.
      const isThere =
        /^(?:at|in|to|inside|from)$/.test(words[from - (lead ?? 1) - 1]?.key ?? '') && !NO_PLACE.has(after?.key ?? '');
      if (last.key === 'bank' && /^(?:food|blood|river)$/.test(words[from - 1]?.key ?? '')) return [];
      // The big shop is something that one does.
      if (last.key === 'shop' && !isThere && /^(?:big|food|weekly)$/.test(words[from - 1]?.key ?? '')) return [];
      // "Her sister works" and "waters the plants" name no factory.
      if (/^(?:works|plants)$/.test(last.key) && !isThere) return [];
      const isFollowedWell =
        !after ||
        after.isAfterBreak ||
        FOLLOWS.has(after.key) ||
        isThere ||
        /^\d|days?$|(?<!morn|even)ing$|ed$|ly$/.test(after.key);
      const isSubject = words[from - (lead ?? 1)]?.key === 'the' && from === lead && /[^s]s$/.test(after?.key ?? '');
      const standsAlone =
        (from === 0 || first.isAfterBreak || /^(?:then|and)$/.test(words[from - 1]?.key ?? '')) &&
        !/[^s]s$/.test(last.key) &&
        (!/^(?:at|in|for|with|the|a|an|on|to|from|and)$/.test(after?.key ?? '') ||
          ((OPENS_TIME.test(text.slice(last.end)) ||
            /^ (?:in the (?:morning|afternoon|evening)|at (?:night|lunch|(?:the )?weekend))/.test(
              text.slice(last.end),
            ) ||
            /days?$/.test(words[to + 1]?.key ?? '')) &&
            !ALSO_VERBS.has(last.key)));
      if (!(isLed || standsAlone) || !(isFollowedWell || isSubject)) return [];
      const keys = (isLed ? words.slice(from - lead + 1, to) : words.slice(from, to)).map(stem);
      return [
        { start: (isLed ? between[0] : first)?.start ?? first.start, end: last.end, named: [], noun: { keys, kind } },
      ];
    });
  }
}
