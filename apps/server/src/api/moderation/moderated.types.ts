import { ID, ObjectType } from '@nestjs/graphql';
import { NonNullField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { TextKindEnum } from '../players/my-data.types';

@ObjectType('ModeratedPlayer', { description: 'A player as moderators see them, a banned one too.' })
export class ModeratedPlayerType {
  @NonNullField(() => ID, "The player's id.")
  id!: string;

  @NonNullField(() => String, 'The name that they have now. Show it as text, never as markup.')
  name!: string;

  @NonNullField(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @NonNullField(() => Boolean, 'Whether they have a password.')
  isRegistered!: boolean;

  @NonNullField(() => Boolean, 'Whether they are banned.')
  isBanned!: boolean;
}

export const ModeratedPlayerConnection = connectionType('ModeratedPlayer', ModeratedPlayerType);

@ObjectType('ModeratedText', {
  description: 'A typed text as moderators see it, also if it was removed or its author is banned.',
})
export class ModeratedTextType {
  @NonNullField(() => ID, 'What `removeText` takes.', 'id')
  _id!: string;

  @NonNullField(() => TextKindEnum, 'Where it was typed.')
  kind!: string;

  @NonNullField(() => String, 'Show it as text, never as markup.')
  text!: string;
}
