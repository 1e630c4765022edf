// https://github.com/microsoft/TinyTroupe: one NAME.agent.json for each person.
import { firstName } from '../../../base/names.ts';
import { isRecord, recordIn } from '../../../base/text.ts';
import type { SourceFile } from '../../types.ts';
import { type Cast, eachFile, type Format, fieldsOf, type Member, textIn, textsIn } from '../format.ts';
import { addLabelled, isBlank, personaNamed } from '../labels.ts';
import { lowered, statementsIn } from '../prose.ts';

/** The Big Five are given in prose that opens with a level. Longer names come first. */
const LEVELS: [RegExp, number][] = [
  [/^very low/i, 0.1],
  [/^very high/i, 0.9],
  [/^(?:(?:medium|moderate)(?:ly)?[ -](?:to )?low|low[ -](?:to )?(?:medium|moderate))/i, 0.4],
  [/^(?:medium|moderate)(?:ly)?[ -](?:to )?high/i, 0.6],
  [/^low/i, 0.25],
  [/^high/i, 0.75],
  [/^(?:medium|moderate|average)/i, 0.5],
];
const BIG_FIVE = ['openness', 'conscientiousness', 'extraversion', 'agreeableness', 'neuroticism'];
const ROUTINES: Record<string, string> = {
  morning: 'In the morning',
  workday: 'On workdays',
  evening: 'In the evening',
  weekend: 'At weekends',
};

const phrasesIn = (value: unknown): string[] => textsIn(value).map((text) => lowered(text).replace(/\.$/, ''));

function bigFiveIn(value: unknown): Record<string, number> {
  const levels = BIG_FIVE.map((trait) => [
    trait,
    LEVELS.find(([words]) => words.test(textIn(recordIn(value)[trait])))?.[1],
  ]);
  return Object.fromEntries(levels.filter(([, level]) => level !== undefined));
}

function workIn(occupation: unknown, prose: string): unknown {
  const { title, organization } = isRecord(occupation) ? occupation : { title: occupation, organization: '' };
  const [as, employer] = [textIn(title), textIn(organization).split(',')[0] ?? ''];
  if (/^(?:unemployed|retired)\b/i.test(as)) return false;
  // An employer is not where someone sits who works remotely.
  const at = /\b(?:works?|working) (?:remotely|from home)\b/i.test(prose) ? 'home' : employer;
  return { ...(!isBlank(as) && { as: as.toLowerCase() }), ...(!isBlank(at) && { at }) };
}

/** Behaviours have no subject: "Wakes at 6:00 AM", "Often hums". */
function withSubject(behaviour: string, name: string): string {
  const opensWithVerb =
    /^(?:(?:Often|Always|Never|Sometimes|\p{L}+ly) )?\p{L}+(?<!ing|mes|noon|day)s\b(?<!Mornings|Evenings|Afternoons|Weekends)/u.test(
      behaviour,
    );
  return opensWithVerb ? `${name} ${lowered(behaviour)}` : behaviour;
}

function behavioursIn(value: unknown, name: string): string[] {
  const { routines, ...others } = isRecord(value) ? value : { routines: undefined, value };
  const timed = Object.entries(isRecord(routines) ? routines : { '': routines }).flatMap(([when, lines]) =>
    textsIn(lines).map((line) => {
      const said = withSubject(line, name);
      return Object.hasOwn(ROUTINES, when) ? `${ROUTINES[when]}, ${said === line ? lowered(line) : said}` : said;
    }),
  );
  return [...timed, ...textsIn(others).map((line) => withSubject(line, name))];
}

function relationshipIn(entry: unknown): string[] {
  const { name, description } = recordIn(entry);
  if (!textIn(name)) return textsIn(entry);
  const about = textIn(description);
  return statementsIn(
    /^(?:your|an?|the)\b/i.test(about) ? `${textIn(name)} is ${lowered(about)}` : `${textIn(name)}: ${about}`,
  );
}

function readPerson(file: SourceFile, cast: Cast): void {
  const {
    name,
    age,
    occupation,
    style,
    long_term_goals,
    personality,
    preferences,
    behaviors,
    relationships,
    other_facts,
    ...rest
  } = recordIn(fieldsOf(file).persona);
  const member: Member = { from: { file: file.name }, fields: personaNamed(textIn(name)) };
  const { fields } = member;
  const { big_five, ...traits } = isRecord(personality) ? personality : { big_five: undefined, personality };
  const { interests, likes, dislikes, ...tastes } = recordIn(preferences);
  fields.description.push(
    ...textsIn([recordIn(occupation).description, traits]).flatMap(statementsIn),
    ...behavioursIn(behaviors, firstName(fields.name)),
    ...[relationships ?? []].flat().flatMap(relationshipIn),
    ...textsIn(other_facts).flatMap(statementsIn),
  );
  Object.assign(fields, {
    work: workIn(occupation, fields.description.join(' ')),
    likes: phrasesIn([interests, likes]),
    avoids: phrasesIn(dislikes),
    goals: phrasesIn(long_term_goals).map((wants) => ({ wants })),
    personality: bigFiveIn(big_five),
    voice: { manner: textsIn(style).join(' ') },
  });
  for (const [key, value] of Object.entries({ age, ...rest, ...tastes })) {
    for (const text of textsIn(value)) addLabelled(member, key.replaceAll('_', ' '), text);
  }
  cast.members.push(member);
}

export const tinyTroupe: Format = {
  name: 'a TinyTroupe person',
  claims: (file) => fieldsOf(file).type === 'TinyPerson',
  read: eachFile(readPerson),
};
