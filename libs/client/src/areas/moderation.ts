import {
  ModerationLogDocument,
  type ModerationLogQuery,
  type ModerationLogQueryVariables,
} from '../operations.generated';
import type { Api } from '../transport/api';

/** Reporting abuse, and what moderators do about it. */
export class Moderation {
  constructor(private readonly api: Api) {}

  /** For moderators. Newest first. */
  log(search: ModerationLogQueryVariables = {}): Promise<ModerationLogQuery['moderationLog']> {
    return this.api.query(ModerationLogDocument, search);
  }
}
