import { RevokedToken, type Session, type Sessions } from '@gaigel/accounts';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';

/**
 * The caller's session, or null without a token. A bad token is kept as its refusal, so that its sender never
 * passes for an onlooker.
 */
export type Credentials = Session | Refusal | null;

export interface RequestContext {
  requestId: string;
  credentials: Credentials;
}

/** Verifies the value of the `Authorization` header, or of the socket's connection parameter of that name. */
export async function credentialsOf(sessions: Sessions, authorization: unknown): Promise<Credentials> {
  if (authorization === undefined || authorization === null || authorization === '') return null;
  const token =
    typeof authorization === 'string' ? /^Bearer +(\S+)$/i.exec(authorization.trim())?.[1] : undefined;
  return token ? sessions.verify(token) : new Refusal('UNAUTHENTICATED', 'Send the token as "Bearer TOKEN".');
}

function sessionOf(context: ExecutionContext): Session | null {
  return unlessRefused(GqlExecutionContext.create(context).getContext<RequestContext>().credentials);
}

export function callerOf(context: ExecutionContext): Session {
  const session = sessionOf(context);
  if (session === null)
    throw new Refusal('UNAUTHENTICATED', 'This needs a token. Get one with createGuest or signIn.');
  return session;
}

/** Gives a resolver the signed-in player's `Session`, and refuses anybody else. */
export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) => callerOf(context));

/** Works like `Caller`, for a mutation that revokes its own token. A retry of it gets a `RevokedToken`. */
export const RevokingCaller = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const { credentials } = GqlExecutionContext.create(context).getContext<RequestContext>();
  return credentials instanceof RevokedToken ? credentials : callerOf(context);
});

/** Gives a resolver the signed-in player's `Session`, or null without a token. */
export const MaybeCaller = createParamDecorator((_: unknown, context: ExecutionContext): Session | null =>
  sessionOf(context),
);

/** Gives a resolver the signed-in player's id, or null without a token. */
export const ViewerId = createParamDecorator(
  (_: unknown, context: ExecutionContext): string | null => sessionOf(context)?.playerId ?? null,
);
