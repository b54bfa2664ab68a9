import { ID, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../graphql/date-time';
import { resultOf } from '../graphql/failures';
import { Always, Maybe } from '../graphql/fields';

@ObjectType('Player', { description: 'A person, or a program with an account.' })
export class PlayerType {
  @Always(() => ID, 'Public. It gives no right to act as this player.')
  id!: string;

  @Always(() => String, 'As the player typed it. Show it as text, never as markup.')
  name!: string;

  @Always(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @Always(
    () => Boolean,
    'Whether the name is reserved for them. Show the difference: a guest who had it first keeps it.',
  )
  isRegistered!: boolean;

  @Always(() => DateTime, 'When the player first came.')
  createdAt!: Date;
}

@ObjectType({ description: 'A player and the token to act as them.' })
export class SignedIn {
  @Always(
    () => String,
    'Send `Bearer TOKEN` as the `Authorization` header, or as the socket parameter `authorization`.',
  )
  token!: string;

  @Always(() => DateTime, 'When the token stops working.')
  expiresAt!: Date;

  @Always(() => PlayerType, 'Whose token it is.')
  player!: PlayerType;

  @Maybe(
    () => String,
    'A new code for `recoverAccount`, from registering, `changePassword` or `recoverAccount`. It replaces any other, and only its hash is kept: show it now.',
  )
  recoveryCode!: string | null;
}

@ObjectType({ description: 'A new recovery code. The former one no longer works.' })
export class RecoveryCodeCreated {
  @Always(() => String, 'For `recoverAccount`. Only its hash is kept: show it now.')
  recoveryCode!: string;
}

@ObjectType({ description: 'Every token of the player has been revoked.' })
export class SignedOut {
  @Maybe(() => SignedIn, 'A new token for a player without a password, who has no other way back in.')
  replacement!: SignedIn | null;
}

@ObjectType({ description: 'The account is gone.' })
export class AccountErased {
  @Always(() => ID, 'The id that it had.')
  playerId!: string;
}

export const SignInResult = resultOf('SignInResult', SignedIn);
export const SignOutResult = resultOf('SignOutResult', SignedOut);
export const RecoveryCodeResult = resultOf('RecoveryCodeResult', RecoveryCodeCreated);
export const RenameResult = resultOf('RenameResult', PlayerType);
export const EraseAccountResult = resultOf('EraseAccountResult', AccountErased);
