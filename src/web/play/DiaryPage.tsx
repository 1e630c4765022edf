import { groupBy, partition, sortBy } from 'es-toolkit';
import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { gatheringName, guestsWho, reasonText, rollsIn, STATUS_WORDS, whenText } from '../../chronicle/gatherings.ts';
import { namerOf } from '../../chronicle/words.ts';
import { minuteOf, todayIn } from '../../sim/clock.ts';
import { RULE_SETS } from '../../sim/rules.ts';
import { tenseOf } from '../../sim/society/conditions.ts';
import { isLive } from '../../sim/society/gatherings.ts';
import type { Invitation, Person, TownState } from '../../sim/types.ts';
import { openDialog } from '../store/index.ts';
import { Button, capitalised, listText, momentText, placeText } from '../ui/index.ts';
import { arrange } from './actions.ts';

const MOST_NAMED = 12;

const isPast = ({ gathering }: Invitation, state: TownState): boolean =>
  tenseOf(gathering, { date: todayIn(state), minute: minuteOf(state.tick + 1) }) === 'past';

export const isOpenInvitation = (invitation: Invitation, state: TownState): boolean =>
  isLive(invitation) && !isPast(invitation, state);

export const unansweredBy = ({ invitations }: Person, state: TownState): Invitation[] =>
  invitations.filter((invitation) => invitation.status === 'invited' && isOpenInvitation(invitation, state));

/** What the player hosts, is asked to, and has heard. */
export function DiaryPage({ person, state }: { person: Person; state: TownState }): ReactNode {
  const named = namerOf(state.people);
  const invitations = sortBy(
    person.invitations.filter(({ status, reason }) => status !== 'called-off' || reason),
    [({ gathering }) => gathering.date, ({ gathering }) => gathering.from],
  );
  const [past, ahead] = partition(invitations, (invitation) => isPast(invitation, state));
  return (
    <>
      {RULE_SETS[state.settings.rules].society && (
        <div>
          <Button icon={PartyPopper} onClick={() => openDialog({ kind: 'host' })}>
            Host something
          </Button>
        </div>
      )}
      <ul aria-label="Your gatherings" className="diary">
        {[...ahead, ...past.toReversed()].map((invitation) => (
          <Entry key={invitation.gathering.id} {...{ invitation, person, state }} />
        ))}
      </ul>
      <h3>What you know</h3>
      {person.news.length === 0 && <p className="muted">No news yet. Ask someone what is new.</p>}
      <ul aria-label="What you know" className="diary">
        {person.news.toReversed().map(({ claim, teller, tick }) => (
          <li key={claim.id}>
            {claim.text}{' '}
            <span className="muted">
              {claim.secret && 'A secret. '}
              {teller && `From ${named(teller)}. `}
              {momentText(tick)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

function Entry({ invitation, person, state }: { invitation: Invitation; person: Person; state: TownState }): ReactNode {
  const { gathering, status, expects } = invitation;
  const named = namerOf(state.people);
  const roll = rollsIn(state).get(gathering.id);
  const isHost = gathering.host === person.name && gathering.origin === 'host';
  const whyNot = (name: string): string => {
    const theirs = roll?.members.get(name);
    const reason = theirs?.status === 'declined' && reasonText(theirs, name);
    return reason ? `, ${reason}` : '';
  };
  const guests = (['came', 'going', 'invited', 'declined', 'missed'] as const).flatMap((each) =>
    Object.entries(groupBy(roll ? guestsWho(roll, each) : [], whyNot)).map(
      ([reason, names]) => `${STATUS_WORDS[each]}${reason}: ${listText(names.map(named), MOST_NAMED)}.`,
    ),
  );
  const reply = (going: boolean): unknown =>
    arrange({ kind: 'rsvp', person: person.name, gathering: gathering.id, going });
  return (
    <li>
      <b>{capitalised(isHost ? gathering.what : gatheringName(gathering, named))}</b>
      {!isHost && gathering.origin === 'promise' && expects.length > 0 && ` with ${listText(expects.map(named))}`},{' '}
      {whenText(gathering, todayIn(state))} <span className="muted">at {placeText(gathering.place)}</span>
      {isHost ? (
        <p>{guests.join(' ') || 'Nobody knows of it yet. Invite people as you talk to them.'}</p>
      ) : (
        <p className="picks">
          {STATUS_WORDS[status]}
          {isOpenInvitation(invitation, state) && status !== 'going' && <Button onClick={() => reply(true)}>Go</Button>}
          {isOpenInvitation(invitation, state) && status !== 'declined' && (
            <Button onClick={() => reply(false)}>Decline</Button>
          )}
        </p>
      )}
    </li>
  );
}
