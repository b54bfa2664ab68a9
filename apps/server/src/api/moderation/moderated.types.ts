import { ID, ObjectType } from '@nestjs/graphql';
import { NonNullField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { TextKindEnum } from '../players/my-data.types';

@ObjectType('ModeratedPlayer', { description: 'A player as moderators see them, even if they are banned.' })
export class ModeratedPlayerType {
  @NonNullField(() => ID, "The player's id.")
  id!: string;

  @NonNullField(() => String, "The player's current name. Show it as text, never as markup.")
  name!: string;

  @NonNullField(() => Boolean, 'Whether a program plays under this account.')
  isBot!: boolean;

  @NonNullField(() => Boolean, 'Whether the player has a password.')
  isRegistered!: boolean;

  @NonNullField(() => Boolean, 'Whether the player is banned.')
  isBanned!: boolean;
}

export const ModeratedPlayerConnection = connectionType('ModeratedPlayer', ModeratedPlayerType);

@ObjectType('ModeratedText', {
  description: 'A typed text as moderators see it, also if it was removed or its author is banned.',
})
export class ModeratedTextType {
  @NonNullField(() => ID, "The text's id, which `removeText` takes.", 'id')
  _id!: string;

  @NonNullField(() => TextKindEnum, 'Where the text was typed.')
  kind!: string;

  @NonNullField(() => String, 'The text as it was typed. Show it as text, never as markup.')
  text!: string;
}
