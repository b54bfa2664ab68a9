import { accountCollection } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import type { Collection, DocumentStore } from '@gaigel/store';

interface Appointment {
  /** The player's id. */
  _id: string;
  appointedAt: string;
}

export const moderatorCollection: Collection<Appointment> = {
  name: 'moderators',
  scope: 'private',
  indexes: [],
};

/** Stores who has the moderator role. It is read each time, so a dismissal takes effect at once on every node. */
export class Moderators {
  constructor(private readonly store: DocumentStore) {}

  async has(playerId: string): Promise<boolean> {
    return (await this.store.get(moderatorCollection, playerId)) !== null;
  }

  async require(playerId: string): Promise<void> {
    if (!(await this.has(playerId)))
      throw new Refusal('FORBIDDEN', 'Only a moderator may do this.', { reason: 'NOT_MODERATOR' });
  }

  /** Lists the moderators, the longest serving first. */
  async all(): Promise<{ playerId: string; appointedAt: Date }[]> {
    const found = await this.store.find(moderatorCollection, {
      sort: { field: 'appointedAt', direction: 'asc' },
    });
    return found.map(({ _id, appointedAt }) => ({ playerId: _id, appointedAt: new Date(appointedAt) }));
  }

  /** If the player is already a moderator, the date of their appointment stays. */
  async add(playerId: string): Promise<void> {
    const document: Appointment = { _id: playerId, appointedAt: new Date().toISOString() };
    await this.store.commit([{ kind: 'insert', collection: moderatorCollection, document }]);
  }

  /** An erased player has no token with which to use the role, so this only tidies up. */
  async removeErased(): Promise<void> {
    for (const { playerId } of await this.all()) {
      const account = await this.store.get(accountCollection, playerId);
      if (account === null || account.status === 'erased') await this.remove(playerId);
    }
  }

  async remove(playerId: string): Promise<void> {
    await this.store.commit([{ kind: 'remove', collection: moderatorCollection, where: { _id: playerId } }]);
  }
}
