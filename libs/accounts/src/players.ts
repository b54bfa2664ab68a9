import { randomBytes } from 'node:crypto';
import type { Collection, DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import { cleanText, LONGEST_TEXT } from './typed-text';

export interface Player {
  id: string;
  name: string;
  isBot: boolean;
  createdAt: Date;
}

interface PlayerDocument {
  _id: string;
  name: string;
  isBot: boolean;
  createdAt: string;
}

export const playerCollection: Collection<PlayerDocument> = {
  name: 'players',
  scope: 'private',
  indexes: [],
};

function playerOf({ _id, name, isBot, createdAt }: PlayerDocument): Player {
  return { id: _id, name, isBot, createdAt: new Date(createdAt) };
}

export class Players {
  // It only batches: a subscription lives too long to keep a name.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.findMany(ids), { cache: false });

  constructor(private readonly store: DocumentStore) {}

  find(id: string): Promise<Player | null> {
    return this.loader.load(id);
  }

  async createGuest(name: string): Promise<Player> {
    const document: PlayerDocument = {
      _id: randomBytes(10).toString('hex'),
      name: cleanText(name, 'name', LONGEST_TEXT.name),
      isBot: false,
      createdAt: new Date().toISOString(),
    };
    await this.store.commit([{ kind: 'insert', collection: playerCollection, document }]);
    return playerOf(document);
  }

  private async findMany(ids: readonly string[]): Promise<(Player | null)[]> {
    const found = await this.store.find(playerCollection, { where: { _id: { in: [...new Set(ids)] } } });
    const byId = new Map(found.map((document) => [document._id, playerOf(document)]));
    return ids.map((id) => byId.get(id) ?? null);
  }
}
