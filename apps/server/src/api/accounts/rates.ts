import { nameKeyOf } from '@gaigel/accounts';
import type { Refusal } from '@gaigel/refusal';
import type { Limits } from '../../transport/limits/limits';
import { type MutationRate, perAddress } from '../../transport/limits/mutation-rates';
import { holderOf, type Sender } from '../../transport/limits/sender';

const MAX_NAME_KEY_LENGTH = 100;

export const SIGN_UP_RATE = perAddress('signUp', 'sign-ups from this address');
const SIGN_INS = perAddress('signIn', 'sign-ins from this address');

function takeGuess(limits: Limits, account: string, { address }: Sender): Promise<Refusal | null> {
  return limits.guesses('signInName').take(account, address);
}

/** With a registered player's token, the answer reveals whether the password is theirs, so it counts as a guess. */
export const REGISTER_RATE: MutationRate = {
  hashesPassword: true,
  async take(limits, sender, args) {
    const { key, isPlayer } = holderOf(sender);
    return (
      (await SIGN_UP_RATE.take(limits, sender, args)) ?? (isPlayer ? takeGuess(limits, key, sender) : null)
    );
  },
};

/** Every spelling of a name that could reach one account counts against that account. */
export const SIGN_IN_RATE: MutationRate = {
  hashesPassword: true,
  take: async (limits, sender, args) =>
    (await SIGN_INS.take(limits, sender, args)) ??
    takeGuess(limits, `name ${nameKeyOf(args.name as string).slice(0, MAX_NAME_KEY_LENGTH)}`, sender),
};

export const PASSWORD_CHECK_RATE: MutationRate = {
  hashesPassword: true,
  take: async (limits, sender, args) =>
    (await SIGN_INS.take(limits, sender, args)) ?? takeGuess(limits, holderOf(sender).key, sender),
};
