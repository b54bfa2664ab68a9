import { nameKeyOf } from '@gaigel/accounts';
import type { Refusal } from '@gaigel/refusal';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { Limits } from './limits';
import { holderOf, type Sender } from './sender';

type Kind =
  | 'signUp'
  | 'register'
  | 'signIn'
  | 'passwordCheck'
  | 'moves'
  | 'signals'
  | 'chat'
  | 'hints'
  | 'reviews'
  | 'reports'
  | 'other';

/** A mutation that is not named here is `other`, so that a new one is limited from its first day. */
export const KIND_OF_MUTATION: Record<string, Kind> = {
  createGuest: 'signUp',
  register: 'register',
  registerBot: 'signUp',
  signIn: 'signIn',
  recoverAccount: 'signIn',
  createRecoveryCode: 'passwordCheck',
  changePassword: 'passwordCheck',
  eraseAccount: 'passwordCheck',
  move: 'moves',
  cut: 'moves',
  knock: 'moves',
  giveSalt: 'moves',
  signal: 'signals',
  chat: 'chat',
  askHint: 'hints',
  requestReview: 'reviews',
  reportName: 'reports',
  reportChatLine: 'reports',
  reportTable: 'reports',
  reportTournament: 'reports',
};

export function hashesPassword(mutation: string): boolean {
  return ['register', 'signIn', 'passwordCheck'].includes(KIND_OF_MUTATION[mutation] ?? 'other');
}

const MAX_NAME_KEY_LENGTH = 100;

/** Every spelling that could reach one account gives one key. */
function keyOfName(name: string): string {
  return `name ${nameKeyOf(name).slice(0, MAX_NAME_KEY_LENGTH)}`;
}

/** Runs before each mutation, on either transport. Its refusal becomes the mutation's `TryAgain`. */
@Injectable()
export class MutationRates implements CanActivate {
  constructor(private readonly limits: Limits) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType<GqlContextType>() !== 'graphql') return true;
    const call = GqlExecutionContext.create(context);
    const { parentType, fieldName } = call.getInfo<GraphQLResolveInfo>();
    if (parentType.name !== 'Mutation') return true;

    const refusal = await this.take(
      KIND_OF_MUTATION[fieldName] ?? 'other',
      call.getContext(),
      call.getArgs(),
    );
    if (refusal) throw refusal;
    return true;
  }

  private async take(kind: Kind, sender: Sender, args: { name: string }): Promise<Refusal | null> {
    const { rates } = this.limits;
    const { address } = sender;
    const { key, isPlayer } = holderOf(sender);
    switch (kind) {
      case 'signUp':
        return rates.signUp.take(address);
      case 'register':
        // Under a registered player's token, its answer tells whether the password is theirs.
        return (await rates.signUp.take(address)) ?? (isPlayer ? rates.signInName.take(key, address) : null);
      case 'signIn':
        return (await rates.signIn.take(address)) ?? rates.signInName.take(keyOfName(args.name), address);
      case 'passwordCheck':
        return (await rates.signIn.take(address)) ?? rates.signInName.take(key, address);
      case 'reports':
        // Each player has a quota too, but guests cost nothing to make.
        return rates.reports.take(address);
      default:
        return rates[kind].take(key);
    }
  }
}
