import { randomInt, randomUUID } from 'node:crypto';
import { Refusal } from '@gaigel/refusal';
import { opaqueId } from '@gaigel/streams';
import type { Account } from './account';
import type { AccountRepository } from './account-repository';
import { nameKeyOf } from './names';
import type { Texts } from './texts';

interface ResetAccount extends Account {
  /** The name that a moderator last gave the account. */
  neutralName?: string;
}

function hasNeutralName({ name, neutralName }: ResetAccount): boolean {
  return name === neutralName;
}

/** Whether the player signs in with a name that a moderator has hidden. */
export function hasHiddenLogin(account: Account): boolean {
  return hasNeutralName(account) && account.login?.nameKey !== nameKeyOf(account.name);
}

/**
 * Replaces the name that others see, and returns the reference to a copy of the former one. The login stays
 * as it is, because a player who is signed out cannot know the new name, and so that nobody else can register
 * the former one meanwhile.
 */
export async function resetName(
  repository: AccountRepository,
  texts: Texts,
  playerId: string,
): Promise<string | undefined> {
  let formerName: string | undefined;
  await repository.update(playerId, (account): ResetAccount => {
    if (account === null) throw new Refusal('NOT_FOUND', 'There is no such player.');
    formerName = hasNeutralName(account) ? undefined : account.name;
    if (formerName === undefined) return account;
    const name = `Gaigler ${randomInt(10_000_000, 100_000_000)}`;
    return { ...account, name, neutralName: name };
  });
  if (formerName === undefined) return undefined;
  const ref = opaqueId('formerName', randomUUID());
  await texts.keep(ref, { authorId: playerId, kind: 'formerName', text: formerName });
  return ref;
}
