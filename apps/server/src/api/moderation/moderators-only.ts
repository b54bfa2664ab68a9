import { Moderators } from '@gaigel/moderation';
import {
  applyDecorators,
  type CanActivate,
  type ExecutionContext,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import { Mutation, Query, type ReturnTypeFunc } from '@nestjs/graphql';
import { callerOf } from '../../transport/graphql/caller';
import { ModerationResult } from './action.types';

@Injectable()
class ModeratorGuard implements CanActivate {
  constructor(private readonly moderators: Moderators) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.moderators.require(callerOf(context).playerId);
    return true;
  }
}

/** Declares a query that is refused without the moderator role, on either transport. */
export function ModeratorQuery(type: ReturnTypeFunc, description: string): MethodDecorator {
  return applyDecorators(
    Query(type, { description: `For moderators only. ${description}` }),
    UseGuards(ModeratorGuard),
  );
}

/**
 * Declares a mutation that is refused without the moderator role. Its resolver returns the result of
 * `ModerationLog.record`.
 */
export function ModeratorMutation(description: string): MethodDecorator {
  return applyDecorators(
    Mutation(() => ModerationResult, { description: `For moderators only. ${description}` }),
    UseGuards(ModeratorGuard),
  );
}
