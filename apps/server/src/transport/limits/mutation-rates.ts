import { nameKeyOf } from '@gaigel/accounts';
import type { Refusal } from '@gaigel/refusal';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import type { GraphQLField, GraphQLResolveInfo } from 'graphql';
import { limitsOfField, type RateKind } from '../graphql/field-limits';
import { Limits } from './limits';
import { holderOf, type Sender } from './sender';

function rateKindOf(mutation: GraphQLField<unknown, unknown>): RateKind {
  return limitsOfField(mutation).rate ?? 'other';
}

export function hashesPassword(mutation: GraphQLField<unknown, unknown>): boolean {
  return ['register', 'signIn', 'passwordCheck'].includes(rateKindOf(mutation));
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
      rateKindOf(parentType.getFields()[fieldName]!),
      call.getContext(),
      call.getArgs(),
    );
    if (refusal) throw refusal;
    return true;
  }

  private async take(kind: RateKind, sender: Sender, args: { name: string }): Promise<Refusal | null> {
    const { rates } = this.limits;
    const { address } = sender;
    const { key, isPlayer } = holderOf(sender);
    switch (kind) {
      case 'signUp':
        return rates.signUp.take(address);
      case 'register':
        // With a registered player's token, the answer reveals whether the password is theirs, so it counts as a
        // guess.
        return (await rates.signUp.take(address)) ?? (isPlayer ? rates.signInName.take(key, address) : null);
      case 'signIn':
        return (await rates.signIn.take(address)) ?? rates.signInName.take(keyOfName(args.name), address);
      case 'passwordCheck':
        return (await rates.signIn.take(address)) ?? rates.signInName.take(key, address);
      case 'reports':
        // Reports are counted by address. Each player has a quota too, but guests cost nothing to create.
        return rates.reports.take(address);
      default:
        return rates[kind].take(key);
    }
  }
}
