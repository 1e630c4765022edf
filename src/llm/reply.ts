import { recordIn } from '../base/text.ts';
import { countIn, listIn, textIn } from './loose.ts';
import { splitThought } from './thoughts.ts';
import { estimateTokens } from './tokens.ts';
import type { TokenLogprobs, Usage } from './types.ts';

/** A chat completion, with the answer told apart from any reasoning. */
export interface ChatReply {
  raw: string;
  answer: string;
  /** Some servers and models put the whole answer here by mistake. */
  reasoning: string;
  reasoned: boolean;
  looped: boolean;
  refusal: string | null;
  finish: string | null;
  logprobs: TokenLogprobs[] | null;
}

/** A model in a loop writes the same few characters up to the cap. */
const LOOP = { length: 40, mostKinds: 3 };

function contentOf(content: unknown): string {
  if (!Array.isArray(content)) return textIn(content);
  return content.map((part) => (recordIn(part).type === 'text' ? textIn(recordIn(part).text) : '')).join('');
}

function logprobsOf(logprobs: unknown): TokenLogprobs[] | null {
  const chance = (item: unknown): { token: string; logprob: number } => ({
    token: textIn(recordIn(item).token),
    logprob: Number(recordIn(item).logprob ?? Number.NEGATIVE_INFINITY),
  });
  const tokens = listIn(recordIn(logprobs).content);
  if (tokens.length === 0) return null;
  return tokens.map((item) => ({ ...chance(item), top: listIn(recordIn(item).top_logprobs).map(chance) }));
}

export function chatReplyIn(body: Record<string, unknown>): ChatReply {
  const choice = recordIn(listIn(body.choices)[0]);
  const message = recordIn(choice.message);
  const content = contentOf(message.content);
  const { thought, answer } = splitThought(content);
  const reasoning = textIn(message.reasoning_content) || textIn(message.reasoning) || thought;
  const { total_tokens, prompt_tokens, completion_tokens, completion_tokens_details } = recordIn(body.usage);
  const hiddenTokens =
    countIn(recordIn(completion_tokens_details).reasoning_tokens) ||
    Number(total_tokens) - Number(prompt_tokens) - Number(completion_tokens);
  const finish = textIn(choice.finish_reason) || null;
  // A service may neither show reasoning nor count it apart. Then the cap is reached with little or nothing to see.
  const isUnseen = finish === 'length' && (!answer || Number(completion_tokens) > 3 * estimateTokens(content) + 30);
  const filtered = ['content_filter', 'sensitive', 'refusal'].includes(finish ?? '')
    ? "the service's content filter withheld the reply"
    : null;
  return {
    raw: content || textIn(message.refusal) || reasoning,
    answer,
    reasoning,
    reasoned: Boolean(reasoning) || hiddenTokens > 0 || answer !== content.trim() || isUnseen,
    looped: content.length >= LOOP.length && new Set(content.slice(-LOOP.length)).size <= LOOP.mostKinds,
    refusal: textIn(message.refusal) || filtered,
    finish,
    logprobs: logprobsOf(choice.logprobs),
  };
}

/** `cost` is set only where the service itself states it. */
export function usageIn(body: Record<string, unknown>, reckonedTokens: number): Usage {
  const usage = recordIn(body.usage);
  // No real prompt has no tokens: a server that says so does not count.
  const prompt = countIn(usage.prompt_tokens) || undefined;
  const output = prompt && countIn(usage.completion_tokens);
  const promptTokens = prompt ?? reckonedTokens;
  const { cached_tokens, cache_write_tokens } = recordIn(usage.prompt_tokens_details);
  const cachedTokens = Math.min(countIn(cached_tokens) ?? countIn(usage.prompt_cache_hit_tokens) ?? 0, promptTokens);
  const cacheWriteTokens = Math.min(countIn(cache_write_tokens) ?? 0, promptTokens - cachedTokens);
  return {
    promptTokens,
    cachedTokens,
    ...(cacheWriteTokens > 0 && { cacheWriteTokens }),
    // Hidden reasoning is billed as output, and may show only in the total.
    replyTokens: Math.max(
      output ?? estimateTokens(chatReplyIn(body).raw),
      (countIn(usage.total_tokens) ?? 0) - promptTokens,
    ),
    estimated: output === undefined,
    cost: countIn(usage.cost) ?? null,
  };
}
