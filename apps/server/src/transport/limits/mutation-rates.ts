import type { Refusal } from '@gaigel/refusal';
import type { RateName } from '@gaigel/settings';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Extensions, type GqlContextType, GqlExecutionContext } from '@nestjs/graphql';
import type { GraphQLField, GraphQLResolveInfo } from 'graphql';
import { Limits } from './limits';
import { holderOf, type Sender } from './sender';

/** Says how a mutation is counted. A feature declares its own, and puts them on its mutations with `@Rate`. */
export interface MutationRate {
  /** Counts one call, and returns a refusal if it is over a limit. */
  take(limits: Limits, sender: Sender, args: Record<string, unknown>): Promise<Refusal | null>;
  /** Only a few such mutations run at once for an address. */
  hashesPassword?: true;
}

/** Counts by player, or by address without a valid token. `counted` completes the sentence "Too many …". */
export function perCaller(setting: RateName, counted: string): MutationRate {
  return { take: (limits, sender) => limits.rate(setting, counted).take(holderOf(sender).key) };
}

export function perAddress(setting: RateName, counted: string): MutationRate {
  return { take: (limits, { address }) => limits.rate(setting, counted).take(address) };
}

const DEFAULT_RATE = perCaller('other', 'changes');

/** Declares a mutation's rate limit. All mutations without one share a default, so that none is unlimited. */
export function Rate(rate: MutationRate): MethodDecorator {
  return Extensions({ rate });
}

function rateOf({ extensions }: GraphQLField<unknown, unknown>): MutationRate {
  return (extensions.rate as MutationRate | undefined) ?? DEFAULT_RATE;
}

export function hashesPassword(mutation: GraphQLField<unknown, unknown>): boolean {
  return rateOf(mutation).hashesPassword ?? false;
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

    const rate = rateOf(parentType.getFields()[fieldName]!);
    const refusal = await rate.take(this.limits, call.getContext(), call.getArgs());
    if (refusal) throw refusal;
    return true;
  }
}
