// Tells a language that the rules cannot read, so that it is named and nothing is made up from it.
import { maxBy } from 'es-toolkit';
import { wordSet } from '../language.ts';

const SCRIPTS = Object.entries({
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  ko: /\p{sc=Hangul}/gu,
  ru: /\p{sc=Cyrillic}/gu,
  ar: /\p{sc=Arabic}/gu,
  he: /\p{sc=Hebrew}/gu,
  hi: /\p{sc=Devanagari}/gu,
  th: /\p{sc=Thai}/gu,
  el: /\p{sc=Greek}/gu,
  und: /[^\P{L}\p{sc=Latin}\p{sc=Han}]/gu,
});

/** The commonest small words of each, but for those that English has too. */
const SMALL_WORDS = Object.entries({
  es: 'el la los las es en y de del que una un con por para su se le muy trabaja vive gusta encanta soy al las está tiene',
  pt: 'o os é em e de da que uma um com para seu sua não na muito trabalha mora gosta sou ao às ela ele',
  fr: 'le la les est et de des du que une un avec pour ses elle il dans au aux à ne pas travaille aime habite je suis',
  de: 'der das ist und ein eine einen mit für sie er im von zu nicht auf bei arbeitet wohnt ich bin um gern dem den',
  it: 'il lo la gli le è e di del della che una un con per suo sua non nel alla lavora vive ama piace sono',
  nl: 'de het en een van voor zij ze hij niet op bij werkt woont ik ben houdt naar om',
  sv: 'och är en ett på med för hon han inte av till som jobbar arbetar bor jag',
  pl: 'jest w z na się nie że od pracuje mieszka lubi jestem oraz',
  tr: 've bir bu ile için çok olarak her sever çalışıyor yaşıyor',
  id: 'dan yang di ke dari adalah dengan dia saya seorang bekerja suka tinggal',
}).map(([code, words]) => ({ code, words: wordSet(words) }));
const ENGLISH =
  wordSet(`the is are and of to at with his her their my your has who works lives loves likes for was i you she he it from
  but not up go have every bed wake eat`);

const PLAINLY_ENGLISH = / (?:the|and|at|with|that|his|her|up) /g;

/** Its code, or `und` where it cannot be told. Undefined for English and Chinese. */
export function foreignLanguageOf(text: string): string | undefined {
  if (/[^ -\u024f\u2010-\u2027]/.test(text)) {
    const letters = text.match(/\p{L}/gu)?.length ?? 0;
    // Japanese may be mostly Chinese characters.
    const [code] =
      SCRIPTS.find(([each, script]) => (text.match(script)?.length ?? 0) > letters * (each === 'ja' ? 0.15 : 0.4)) ??
      [];
    if (code) return code;
  }
  if ((text.match(PLAINLY_ENGLISH)?.length ?? 0) * 50 > text.length) return undefined;
  // Names are no evidence: "Ana de la Cruz", "Ben", "Dan".
  const words =
    text
      .replace(/(?<=\p{Lu}\p{L}+)(?: \p{Ll}{1,3}){1,2} \p{Lu}\p{L}+|(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu, '')
      .toLowerCase()
      .match(/\p{sc=Latin}+/gu) ?? [];
  const countIn = (known: Set<string>): number => words.filter((word) => known.has(word)).length;
  const english = countIn(ENGLISH);
  if (english * 5 >= words.length) return undefined;
  const likeliest = maxBy(SMALL_WORDS, (language) => countIn(language.words));
  if (likeliest && countIn(likeliest.words) >= Math.max(2, 2 * english, words.length / 6)) return likeliest.code;
  return english === 0 && words.filter((word) => /[^a-z]/.test(word)).length > Math.max(2, words.length / 4)
    ? 'und'
    : undefined;
}
