import { ID, ObjectType } from '@nestjs/graphql';
import { Always } from '../graphql/fields';
import { connectionType } from '../graphql/paging';
import { TextKindEnum } from '../players/my-data.types';

@ObjectType('ModeratedPlayer', { description: 'A player as moderators see them, a banned one too.' })
export class ModeratedPlayerType {
  @Always(() => ID, "The player's id.")
  id!: string;

  @Always(() => String, 'The name that they have now. Show it as text, never as markup.')
  name!: string;

  @Always(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @Always(() => Boolean, 'Whether they have a password.')
  isRegistered!: boolean;

  @Always(() => Boolean, 'Whether they are banned.')
  isBanned!: boolean;
}

export const ModeratedPlayerConnection = connectionType('ModeratedPlayer', ModeratedPlayerType);

@ObjectType('ModeratedText', {
  description: 'A typed text as moderators see it, also if it was removed or its author is banned.',
})
export class ModeratedTextType {
  @Always(() => ID, 'What `removeText` takes.', 'id')
  _id!: string;

  @Always(() => TextKindEnum, 'Where it was typed.')
  kind!: string;

  @Always(() => String, 'Show it as text, never as markup.')
  text!: string;
}
