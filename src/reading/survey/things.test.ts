import { expect, test } from 'vitest';
import { isOneWay, namingIn, thingsNamed, wordsOfNews } from './things.ts';

const NEWS = [
  ['crush', 'Ada has a crush on Ben.'],
  ['quarrel', 'Ada and Ben had words.'],
  ['made-up', 'Ada and Ben have made up.'],
  ['incident', 'Ada made up a limerick for Ben.'],
  ['goal', 'Ada wants to finish a novel and win a prize.'],
  ['goal-lost', 'Ada wanted to finish a novel, and it has not worked out.'],
];
const things = NEWS.map(([kind, text]) => {
  const claim = { kind, text, about: [] };
  return {
    id: kind,
    words: wordsOfNews(claim),
    isOneWay: isOneWay(claim),
    isWish: kind === 'goal',
    isGathering: false,
  };
});
const town = {
  namesIn: (text) => ({
    people: [...text.matchAll(/Ada|Ben/g)].map(({ index }) => ({ start: index, end: index + 3 })),
    places: [],
  }),
};

test.each([
  ['Ada has a crush on Ben', ['crush']],
  ['Ben has a crush on Ada', []],
  ['Ben had a quarrel with Ada', ['quarrel']],
  ['Ada and Ben have made up', ['made-up']],
  ['Ben made it up with Ada', ['made-up']],
  ['Ada made up a limerick', ['incident']],
  ['the novel of Ada', ['goal', 'goal-lost']],
  ["the novel of Ada didn't work out", ['goal-lost']],
  ['the novel of Ada has worked out', []],
  ['Ada won a prize', []],
])('"%s" surely names %j', (text, ids) => expect(thingsNamed(namingIn(text, town), things).sure).toEqual(ids));
