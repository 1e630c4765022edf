import { isRecord, recordIn } from '../base/text.ts';
import { listIn, textIn } from './loose.ts';
import type { PauseReason } from './pause.ts';
import type { Exchange } from './types.ts';

/** What to do about a reply that is an error. `said` is the service's own words, as one line of plain text. */
export type Fault = { said: string } /** `mayBeContent` where some hosts refuse a prompt in the same way. */ & (
  | { remedy: 'stop'; reason: Extract<PauseReason, 'key' | 'model' | 'address' | 'quota'>; mayBeContent?: boolean }
  /** `crowded` when fewer requests at once would help. */
  | { remedy: 'wait'; crowded: boolean; afterMs: number | undefined }
  | { remedy: 'shorten' }
  /** The model's output was at fault, not the request. */
  | { remedy: 'ask-again' }
  /** The output cap was used up before there was an answer. */
  | { remedy: 'more-room' }
  /** A filter would not have the prompt or its reply. */
  | { remedy: 'refused'; twice?: boolean }
  /** The request was rejected. `param` and `said` may name the part to blame. */
  | { remedy: 'adapt'; param: string }
);

const LONGEST_QUOTE = 300;
const OUT_OF_MONEY = /insufficient_quota|credit_balance|billing_hard_limit|billing_not_active|(spend|usage)_limit/;
const OUT_OF_MONEY_IN_WORDS = /credit balance|(spend|spending|usage) (limit|cap)/i;
const TOO_LONG = /context[ _](length|size|window)|too (long|large)|too many tokens/i;
const CAP_USED_UP = /max[_ ](completion[_ ]|output[_ ])?tokens\b.{0,40}\b(reached|exhausted)/i;
/** The commonest words for it, which save the request that would otherwise find out. */
const FILTERED =
  /content[_ ]?(filter|policy|management policy|exists risk)|data_?inspection|inappropriate content|sensitive[_ ](word|content)|敏感/i;
const NO_SUCH_ROUTE = /endpoint|route|\b(path|url)\b|not found/i;
const BAD_KEY = /api[ _-]?key|authenticat/i;
const NO_SUCH_MODEL =
  /model_not_found|model_decommissioned|(invalid|unknown|valid|no such|no) models?\b|model\b.*\b(not (found|exist)|is required)/i;

/** An error may come bare, in an array, inside a choice, or as a string, and with any status. */
function errorIn({ status, body }: Exchange): Record<string, unknown> | null {
  const top = recordIn(Array.isArray(body) ? body[0] : body);
  const error = top.error || recordIn(listIn(top.choices)[0]).error;
  if (isRecord(error)) return error;
  if (error) return { message: String(error) };
  if (status < 400) return null;
  return typeof body === 'string' ? { message: body } : top;
}

function quote(error: Record<string, unknown>): string {
  const given = error.message ?? error.detail ?? '';
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  const words = /^\s*</.test(text) ? (/<title>([^<]*)/i.exec(text)?.[1] ?? 'a web page') : text;
  return words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_QUOTE);
}

/** For a page, which is often not allowed to read Retry-After. */
function delayIn(text: string): number | undefined {
  const [, amount, unit] = /(?:retryDelay":"|(?:try again|retry) in )([\d.]+)(ms|s)\b/i.exec(text) ?? [];
  return amount === undefined ? undefined : Number(amount) * (unit === 'ms' ? 1 : 1000);
}

/** Null for a good reply. Services reword their messages, so status and codes count first, and then single words. */
export function faultIn(exchange: Exchange): Fault | null {
  const error = errorIn(exchange);
  if (!error) return null;
  const codes = `${error.type} ${error.code}`;
  const inner =
    Number(error.code) >= 400 && Number(error.code) < 600 ? Number(error.code) : /rate_limit/.test(codes) ? 429 : null;
  const status = exchange.status >= 400 ? exchange.status : inner;
  const words = quote(error);
  const said = words.startsWith(`${status}`) ? words : [status, words].filter(Boolean).join(' ');
  const all = JSON.stringify(error);
  const afterMs = exchange.retryAfterMs ?? delayIn(all);

  if (status === 402 || OUT_OF_MONEY.test(codes)) return { said, remedy: 'stop', reason: 'quota' };
  if (status === 429) {
    const spent = /PerDay/.test(all) || (afterMs === undefined && /per.day|(spend|spending) (limit|cap)/i.test(words));
    return spent ? { said, remedy: 'stop', reason: 'quota' } : { said, remedy: 'wait', crowded: true, afterMs };
  }
  // Groq gives what was generated, which is nothing when reasoning took it all.
  if (CAP_USED_UP.test(`${words} ${textIn(error.failed_generation)}`) || error.failed_generation === '') {
    return { said, remedy: 'more-room' };
  }
  if (/^max_(completion_)?tokens$/.test(textIn(error.param)))
    return { said, remedy: 'adapt', param: textIn(error.param) };
  if (status === 413 || TOO_LONG.test(`${codes} ${words}`)) return { said, remedy: 'shorten' };
  // Groq and llama.cpp report output that their own parser rejects as an error.
  if (/json_validate_failed/.test(codes) || /failed to parse input/i.test(words)) return { said, remedy: 'ask-again' };
  if (
    ((status ?? 0) <= 500 && FILTERED.test(`${codes} ${words}`)) ||
    (status === 403 && /moderation|flagged/i.test(all))
  ) {
    return { said, remedy: 'refused' };
  }
  if (status === 408 || status === 409 || (status ?? 0) >= 500 || /server_error|overloaded/.test(codes)) {
    return { said, remedy: 'wait', crowded: status === 503 || status === 529, afterMs };
  }
  if (OUT_OF_MONEY_IN_WORDS.test(words)) return { said, remedy: 'stop', reason: 'quota' };
  if (error.param === 'model' || NO_SUCH_MODEL.test(`${codes} ${words}`))
    return { said, remedy: 'stop', reason: 'model' };
  if (status === 401 || BAD_KEY.test(`${codes} ${words}`)) return { said, remedy: 'stop', reason: 'key' };
  if (status === 403) return { said, remedy: 'stop', reason: 'key', mayBeContent: true };
  if (status === 404 && /\bmodel\b/i.test(words)) return { said, remedy: 'stop', reason: 'model' };
  if (status === 404 || status === 405) return { said, remedy: 'stop', reason: 'address' };
  if (status === null) return { said, remedy: 'stop', reason: 'address', mayBeContent: !NO_SUCH_ROUTE.test(words) };
  return { said, remedy: 'adapt', param: textIn(error.param) };
}
