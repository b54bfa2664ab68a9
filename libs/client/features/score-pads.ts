import { PAD_SECRET_BYTES } from '@gaigel/score-pads';
import { randomHex } from '../common/random';
import {
  DeleteScorePadDocument,
  SaveScorePadDocument,
  ScorePadDocument,
  ScorePadUpdatesDocument,
  ShareScorePadDocument,
} from '../graphql/operations.generated';
import type { ScorePad, ScorePadInput } from '../graphql/types';
import type { Api } from '../transport/api';
import { followLatest, type Live } from '../transport/live';

/** Shares and follows the scores of tables with real cards. Nothing here needs an account. */
export class ScorePads {
  constructor(private readonly api: Api) {}

  /** Makes the secret for a new pad. Keep it, since nothing else can change or delete the pad. */
  newSecret(): string {
    return randomHex(PAD_SECRET_BYTES);
  }

  get(id: string): Promise<ScorePad> {
    return this.api.query(ScorePadDocument, { id });
  }

  /** Follows a pad. It ends with `NOT_FOUND` once the pad is no longer shared. */
  follow(id: string): Promise<Live<ScorePad>> {
    return followLatest(this.api, ScorePadUpdatesDocument, { id });
  }

  /** A pad that is shared already is returned unchanged. */
  share(secret: string, sheet: ScorePadInput): Promise<ScorePad> {
    return this.api.mutate(ShareScorePadDocument, { secret, sheet });
  }

  /** Replaces the sheet of this revision. If the pad has moved on, it fails with the reason `SCORE_PAD_CHANGED`. */
  save(secret: string, revision: number, sheet: ScorePadInput): Promise<ScorePad> {
    return this.api.mutate(SaveScorePadDocument, { secret, revision, sheet });
  }

  async delete(secret: string): Promise<void> {
    await this.api.mutate(DeleteScorePadDocument, { secret });
  }
}
