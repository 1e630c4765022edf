// A team, a choir or a club, and the hours that are told of it afterwards.
import { saysWhen } from '../../prose/marks.ts';
import type { Statement } from '../../prose/statement.ts';
import { pursuitOf } from '../tastes.ts';
import { habitFrame } from './habits.ts';
import { type Frame, isCurrent } from './reading.ts';

const GROUP =
  /\b(?:an?|the|his|her|their) ((?:[\w'’-]+ ){0,3}?)(team|side|league|crew|squad|club|society|band|choir|orchestra|troupe|group|circle|class|course)$/i;

/** What a member does. "Is in a netball team" says it only by the team's name. */
function deedAsMember({ deed, object }: Statement): string | undefined {
  const [, kind = '', noun] = GROUP.exec(deed ?? object) ?? [];
  if (!noun || (deed && !/^(?:belong|join|have)\b/.test(deed))) return noun && deed;
  const isPlayed = /^(?:team|side|league)$/.test(noun) || kind.endsWith('ing ');
  return (isPlayed ? pursuitOf(kind.trim()) : undefined) ?? `go to the ${kind}${noun}`;
}

/** In "is a nurse, and sings in a choir that meets on Tuesdays", those are the days of the singing and not of the job. */
export const groupFrame: Frame = (statement, reading) => {
  const { besidesWork: member, focus } = reading;
  const { thing, isRelative, marks, times, places, negated } = statement;
  if (thing !== 'it' || !member) return false;
  const isMember = isCurrent(member) && !member.negated && (member.sense === 'do' || member.sense === 'be');
  const deed = isMember ? deedAsMember(member) : undefined;
  if (focus?.kind === 'work' && (deed || isRelative)) reading.focus = undefined;
  // A habit that has been noted already takes further hours as any other does.
  if (!deed || negated || !marks.some(saysWhen) || (focus?.kind === 'habit' && focus.clue.does === deed)) return false;
  const where = places.length > 0 ? places : member.places.filter((place) => reading.around.town.map.isPublic(place));
  return habitFrame({ ...member, sense: 'do', deed, marks, times, places: where }, reading);
};
