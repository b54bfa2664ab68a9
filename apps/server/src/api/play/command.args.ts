import { CLOSED_STREAM_MEMORY_MS, MAX_KEY_LENGTH } from '@gaigel/streams';
import { ArgsType, ID } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';

export const KEY_MEANING =
  `Makes a retry safe: under the same key the request is carried out once, and answered as at first, until ` +
  `${CLOSED_STREAM_MEMORY_MS / 60_000} minutes after the table closes. Take a new random one, of up to ${MAX_KEY_LENGTH} ` +
  `characters, for each request.`;

export const SETTINGS_DIGEST_MEANING =
  'The `settingsDigest` of the settings that the player was shown. If they no longer hold, this fails with the reason `SETTINGS_CHANGED`.';

@ArgsType()
export class CommandArgs {
  @NonNullField(() => ID, 'The table.')
  tableId!: string;

  @NullableField(() => String, KEY_MEANING)
  key?: string | null;
}
