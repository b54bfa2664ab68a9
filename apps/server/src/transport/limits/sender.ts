import { Refusal } from '@gaigel/refusal';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import type { RequestContext } from '../graphql/caller';
import type { Task } from '../scheduling/task';

/** The part of every operation's context that says who sent it. */
export interface Sender extends RequestContext {
  address: string;
  task: Task;
}

/** Gives a resolver the `Task` that its operation runs in. */
export const CurrentTask = createParamDecorator(
  (_: unknown, context: ExecutionContext): Task =>
    GqlExecutionContext.create(context).getContext<Sender>().task,
);

/** The player or address that a limit counts against. */
export interface Holder {
  isPlayer: boolean;
  key: string;
}

/** Returns the player as the holder, or the address if there is no valid token. */
export function holderOf({ credentials, address }: Pick<Sender, 'credentials' | 'address'>): Holder {
  return credentials === null || credentials instanceof Refusal
    ? { isPlayer: false, key: `address ${address}` }
    : { isPlayer: true, key: credentials.playerId };
}
