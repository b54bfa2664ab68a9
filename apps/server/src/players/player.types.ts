import { GraphQLISODateTime, ID, ObjectType } from '@nestjs/graphql';
import { resultOf } from '../graphql/failures';
import { Always } from '../graphql/fields';

@ObjectType('Player', { description: 'A person, or a program with an account.' })
export class PlayerType {
  @Always(() => ID, 'Public. It gives no right to act as this player.')
  id!: string;

  @Always(() => String, 'As the player typed it. Show it as text, never as markup.')
  name!: string;

  @Always(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @Always(() => GraphQLISODateTime, 'When the player first came.')
  createdAt!: Date;
}

@ObjectType({ description: 'A player and the token to act as them.' })
export class SignedIn {
  @Always(
    () => String,
    'Send `Bearer TOKEN` as the `Authorization` header, or as the socket parameter `authorization`.',
  )
  token!: string;

  @Always(() => GraphQLISODateTime, 'When the token stops working.')
  expiresAt!: Date;

  @Always(() => PlayerType, 'Whose token it is.')
  player!: PlayerType;
}

export const SignInResult = resultOf('SignInResult', SignedIn);
