import { RevokedToken, type Session, type Sessions } from '@gaigel/accounts';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { GqlExecutionContext } from '@nestjs/graphql';

/** Null without a token. A bad token is kept as its refusal, so that it never passes for an onlooker. */
export type Credentials = Session | Refusal | null;

export interface RequestContext {
  requestId: string;
  credentials: Credentials;
}

/** From the `Authorization` header, or the socket's connection parameter of that name. */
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

/** The signed-in player's `Session`; anybody else is refused. */
export const Caller = createParamDecorator((_: unknown, context: ExecutionContext) => callerOf(context));

/** Like `Caller`, for a mutation that revokes its own token: its retry comes with a `RevokedToken`. */
export const RevokingCaller = createParamDecorator((_: unknown, context: ExecutionContext) => {
  const { credentials } = GqlExecutionContext.create(context).getContext<RequestContext>();
  return credentials instanceof RevokedToken ? credentials : callerOf(context);
});

/** The signed-in player's `Session`, or null without a token. */
export const MaybeCaller = createParamDecorator((_: unknown, context: ExecutionContext): Session | null =>
  sessionOf(context),
);

/** The signed-in player's id, or null without a token. */
export const ViewerId = createParamDecorator(
  (_: unknown, context: ExecutionContext): string | null => sessionOf(context)?.playerId ?? null,
);
