// https://github.com/malfoyslastname/character-card-spec-v2 and https://github.com/kwaroran/character-card-spec-v3

import { fromBase64 } from '@exodus/bytes/base64.js';
import { refuseOversize } from '../../../base/decode.ts';
import { LIMITS } from '../../../base/limits.ts';
import { collecting, InputError } from '../../../base/problems.ts';
import { recordIn } from '../../../base/text.ts';
import { listText } from '../../../base/wording.ts';
import type { SourceFile } from '../../types.ts';
import { describe, splitDialogue, voiceIn, withoutMacros } from '../card-text.ts';
import { type Cast, eachFile, type Format, fieldsOf, jsonOf, type Member, textIn, textsIn } from '../format.ts';
import { addLabelled, personaNamed } from '../labels.ts';
import { isPng, textsInPng } from '../png-text.ts';

/** These steer a chat program, or set the scene of a chat in which "you" is the reader. */
const LEFT_OUT = {
  system_prompt: 'system prompt',
  post_history_instructions: 'closing instructions',
  scenario: 'scenario',
  character_book: 'lorebook',
};
const READ = ['description', 'personality', 'mes_example', 'first_mes'];

function encodedCard(name: string, bytes: Uint8Array): string | undefined {
  const texts = textsInPng(name, bytes);
  return texts.get('ccv3') ?? texts.get('chara');
}

function cardIn(file: SourceFile): unknown {
  const { name, content } = file;
  if (!isPng(content)) return jsonOf(file);
  refuseOversize(name, content.length, LIMITS.cardBytes);
  const encoded = encodedCard(name, content) ?? '';
  try {
    return jsonOf({ name, content: fromBase64(encoded.replace(/\s/g, '')) });
  } catch {
    throw new InputError({
      file: name,
      problem: 'the card inside this picture is damaged',
      fix: 'Download or export it again',
    });
  }
}

function readCard(file: SourceFile, cast: Cast): void {
  const card = recordIn(cardIn(file));
  const data = { ...card, ...recordIn(card.data) };
  refuseOversize(file.name, READ.map((field) => textIn(data[field])).join('').length, LIMITS.personaBytes);
  const member: Member = { from: { file: file.name }, fields: personaNamed(textIn(data.name)) };
  const { fields } = member;
  const called = textIn(data.nickname) || fields.name;
  const names = [called, fields.name];
  const unknown = new Set<string>();
  const resolved = (field: string): string => withoutMacros(textIn(data[field]), called, unknown);

  const description = splitDialogue(resolved('description'), names, false);
  describe(member, description.rest);
  addLabelled(member, 'Personality', resolved('personality'));
  addLabelled(member, 'Age', textIn(data.age));
  const samples = splitDialogue(resolved('mes_example'), names, true);
  fields.voice = {
    ...voiceIn([...samples.turns, ...description.turns, resolved('first_mes')], names),
    ...recordIn(fields.voice),
  };
  cast.members.push(member);

  const leftOut = Object.entries(LEFT_OUT).flatMap(([field, words]) => (textsIn(data[field]).length > 0 ? words : []));
  if (leftOut.length > 0) cast.notes.push(`Left out of ${fields.name}'s card: the ${listText(leftOut)}.`);
  if (unknown.size > 0)
    cast.notes.push(`Taken out of ${fields.name}'s card, as unknown macros: ${listText([...unknown])}.`);
}

export const characterCard: Format = {
  name: 'a Character Card',
  claims(file) {
    const { name, content } = file;
    // A picture that is cut short may have lost its card, which often comes last.
    if (isPng(content)) return collecting([], () => encodedCard(name, content) !== undefined) ?? true;
    const fields = fieldsOf(file);
    return /^chara_card/.test(textIn(fields.spec)) || 'first_mes' in fields || 'mes_example' in fields;
  },
  read: eachFile(readCard),
};
