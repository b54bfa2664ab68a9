import { Refusal } from '@gaigel/refusal';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';
import type { RequestContext } from '../graphql/caller';
import type { Task } from '../scheduling/task';

/** The context of every operation. */
export interface Sender extends RequestContext {
  address: string;
  task: Task;
}

/** The `Task` that the operation runs in. */
export const CurrentTask = createParamDecorator(
  (_: unknown, context: ExecutionContext): Task =>
    GqlExecutionContext.create(context).getContext<Sender>().task,
);

/** Whom a limit counts against. */
export interface Holder {
  isPlayer: boolean;
  key: string;
}

/** The player, or without a good token the address. */
export function holderOf({ credentials, address }: Pick<Sender, 'credentials' | 'address'>): Holder {
  return credentials === null || credentials instanceof Refusal
    ? { isPlayer: false, key: address }
    : { isPlayer: true, key: `player ${credentials.playerId}` };
}
