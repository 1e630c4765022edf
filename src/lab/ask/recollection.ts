// A town drops news once it is no longer worth telling. Asked whether they ever heard it, people must still know.

import type { PersonId } from '../../scenario/types.ts';
import { withRenames } from '../../sim/renaming.ts';
import { isRoutine } from '../../sim/society/gatherings.ts';
import type { Frame, Held, Invitation, Person, TownState } from '../../sim/types.ts';

interface Heard {
  /** By the claim's id, and by the gathering's. */
  news: Map<string, Held>;
  invitations: Map<string, Invitation>;
}

const heardOf = ({ news, invitations }: Pick<Person, 'news' | 'invitations'>): Heard => ({
  news: new Map(news.map((held) => [held.claim.id, held])),
  invitations: new Map(invitations.map((invitation) => [invitation.gathering.id, invitation])),
});

const listsOf = ({ news, invitations }: Heard): Pick<Person, 'news' | 'invitations'> => ({
  news: [...news.values()],
  invitations: [...invitations.values()],
});

/** All the news and gatherings that each person has heard of in a run. */
export class Recollection {
  #heard: Map<PersonId, Heard>;

  constructor(start: TownState) {
    this.#heard = new Map(start.people.map((person) => [person.name, heardOf(person)]));
  }

  /** Takes each frame in turn. */
  add({ changes }: Pick<Frame, 'changes'>): void {
    for (const change of changes) {
      if (change.kind === 'heard') this.#of(change.person).news.set(change.held.claim.id, change.held);
      else if (change.kind === 'invited' && !isRoutine(change.invitation.gathering))
        this.#of(change.person).invitations.set(change.invitation.gathering.id, change.invitation);
      else if (change.kind === 'replied') {
        const { invitations } = this.#of(change.person);
        const earlier = invitations.get(change.gathering);
        if (earlier) invitations.set(change.gathering, { ...earlier, ...change.now });
      } else if (change.kind === 'scenario' && change.renamed) {
        const { renamed } = change;
        const people = [...this.#heard].map(([name, heard]) => withRenames({ name, ...listsOf(heard) }, renamed));
        this.#heard = new Map(people.map((person) => [person.name, heardOf(person)]));
      }
    }
  }

  /** The town after the latest frame, with what each person has dropped put back. */
  restore(state: TownState): TownState {
    const people = state.people.map((person) => {
      const [earlier, now] = [this.#of(person.name), heardOf(person)];
      const news = new Map([...earlier.news, ...now.news]);
      return { ...person, ...listsOf({ news, invitations: new Map([...earlier.invitations, ...now.invitations]) }) };
    });
    return { ...state, people };
  }

  #of(name: PersonId): Heard {
    const heard = this.#heard.get(name) ?? heardOf({ news: [], invitations: [] });
    this.#heard.set(name, heard);
    return heard;
  }
}
