import { ACCOUNT_COLLECTIONS, accountCollection, claimOn } from '@gaigel/accounts';
import type { DocumentStore } from '@gaigel/store';
import { newAccount } from '../../../libs/services/accounts/account';
import { hashPassword } from '../../../libs/services/accounts/passwords';
import { idOf } from '../../../test/support/table-commits';

/** Every simulated player has this password. */
export const PASSWORD = 'simuliert';

const FIRST_NAMES = `Jörg Bärbel Günther Käthe Jürgen Rösle Frieder Mariele Hansjörg Gretel Eugen Lisbeth Gottlob
  Dörte Schorsch Annegret Märte Traudel Karle Hilde Rüdiger Irmgard Sepp Kätterle Björn Rickele Heiner Bäbe`;
const BOT_NAMES = 'Käpsele Tüftler Schaffer Bruddler Cleverle Grübler';

export interface SimulatedPlayer {
  id: string;
  name: string;
  isBot: boolean;
  /** This is how often the player takes any card rather than the club bot's. It sets the ratings apart. */
  carelessness: number;
}

function playersNamed(names: string, isBot: boolean) {
  return names.split(/\s+/).map((name, index): SimulatedPlayer => ({
    id: idOf('simulated', name),
    name: `${name}${isBot ? '-Bot' : ''} (sim.)`,
    isBot,
    carelessness: ((index * 5) % 7) / 10,
  }));
}

/** The regulars come first. */
export const PEOPLE = playersNamed(FIRST_NAMES, false);
export const BOTS = playersNamed(BOT_NAMES, true);

/** Writes the accounts straight into the store, since the API cannot date an account back. */
export async function registerCast(store: DocumentStore, since: number) {
  const passwordHash = await hashPassword(PASSWORD, 'password');
  await store.prepare(ACCOUNT_COLLECTIONS);
  const outcome = await store.commit(
    [...PEOPLE, ...BOTS].map(({ id, name, isBot }) => ({
      kind: 'insert' as const,
      collection: accountCollection,
      document: {
        ...newAccount({ name, isBot, login: { ...claimOn(name), passwordHash } }),
        _id: id,
        createdAt: new Date(since).toISOString(),
      },
    })),
  );
  if (outcome !== 'applied') throw new Error('This storage holds the simulated players already.');
}
