import { mapValues } from 'es-toolkit';
import { isRecord } from '../base/text.ts';

/** Each family of models marks its reasoning in its own way, and a server that does not know the marks passes them on. */
const TAG = String.raw`(?:\w+:)?(?:think|thinking|thought|thoughts|reasoning|analysis|scratchpad)`;
const MARKS: [begins: string, ends: string][] = [
  [`<${TAG}>`, `</${TAG}>`],
  [String.raw`\[THINK\]`, String.raw`\[/THINK\]`],
  ['◁think▷', '◁/think▷'],
  [String.raw`<\|(?:begin_of_thought|START_THINKING)\|>`, String.raw`<\|(?:end_of_thought|END_THINKING)\|>`],
  // Gemma 4.
  [String.raw`<\|channel>`, String.raw`<channel\|>`],
  // gpt-oss, with its special tokens and with them stripped.
  [
    String.raw`(?:<\|start\|>assistant)?<\|channel\|>(?:analysis|commentary)`,
    String.raw`<\|channel\|>final.{0,40}?<\|message\|>|assistantfinal`,
  ],
];
const BEGINS = new RegExp(String.raw`^\s*(?:${MARKS.map(([begins]) => begins).join('|')})`, 'i');
const ENDS = new RegExp(MARKS.map(([, ends]) => ends).join('|'), 'i');
const AROUND_ANSWER = /<\|(?:return|end|(?:begin|end)_of_solution|(?:START|END)_RESPONSE)\|>/g;

export const holdsThought = (text: string): boolean => ENDS.test(text);

/** The opening mark may have been part of the prompt, and the closing one may have been cut off. `thought` is finished. */
export function splitThought(content: string): { thought: string; answer: string } {
  const parts = content.split(ENDS);
  const rest = parts.pop() ?? '';
  const answer = BEGINS.test(rest) ? '' : rest.replace(AROUND_ANSWER, '');
  return { thought: parts.join('').replace(BEGINS, '').trim(), answer: answer.trim() };
}

function unthinking(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unthinking);
  if (isRecord(value)) return mapValues(value, unthinking);
  if (typeof value !== 'string' || !holdsThought(value)) return value;
  const { thought, answer } = splitThought(value);
  return answer || (BEGINS.test(value) ? '' : thought);
}

/** A JSON value with the reasoning taken out of its texts. Nothing if it holds none: it is then a draft inside a thought. */
export const withoutThoughtsInside = (value: unknown): unknown[] =>
  holdsThought(JSON.stringify(value)) ? [unthinking(value)] : [];
