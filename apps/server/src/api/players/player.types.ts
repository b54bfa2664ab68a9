import { ID, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { COSTS, CostToLookUp } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

@ObjectType('Player', { description: 'A person, or a program with an account.' })
@CostToLookUp(COSTS.batchedLookUp)
export class PlayerType {
  @NonNullField(() => ID, "The player's id. It is public, and gives no right to act as this player.")
  id!: string;

  @NonNullField(() => String, 'The name as the player typed it. Show it as text, never as markup.')
  name!: string;

  @NonNullField(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether the name is reserved for this player. Show the difference, because a guest who had the name first keeps it.',
  )
  isRegistered!: boolean;

  @NonNullField(() => DateTime, 'The time at which the player was created.')
  createdAt!: Date;
}

@ObjectType({ description: 'A player and the token to act as them.' })
export class SignedIn {
  @NonNullField(
    () => String,
    'Send `Bearer TOKEN` as the `Authorization` header, or as the socket parameter `authorization`.',
  )
  token!: string;

  @NonNullField(() => DateTime, 'When the token stops working.')
  expiresAt!: Date;

  @NonNullField(() => PlayerType, 'The player whom the token belongs to.')
  player!: PlayerType;

  @NullableField(
    () => String,
    'A new code for `recoverAccount`, from registering, `changePassword` or `recoverAccount`. It replaces any other, and only its hash is kept: show it now.',
  )
  recoveryCode!: string | null;
}

@ObjectType({ description: 'A new recovery code. The former one no longer works.' })
export class RecoveryCodeCreated {
  @NonNullField(
    () => String,
    'The code for `recoverAccount`. Show it now, because the server keeps only its hash.',
  )
  recoveryCode!: string;
}

@ObjectType({ description: 'Every token of the player has been revoked.' })
export class SignedOut {
  @NullableField(() => SignedIn, 'A new token for a player without a password, who has no other way back in.')
  replacement!: SignedIn | null;
}

@ObjectType({ description: 'The account is gone.' })
export class AccountErased {
  @NonNullField(() => ID, 'The id that the account had.')
  playerId!: string;
}

export const SignInResult = resultOf('SignInResult', SignedIn);
export const SignOutResult = resultOf('SignOutResult', SignedOut);
export const RecoveryCodeResult = resultOf('RecoveryCodeResult', RecoveryCodeCreated);
export const RenameResult = resultOf('RenameResult', PlayerType);
export const EraseAccountResult = resultOf('EraseAccountResult', AccountErased);
