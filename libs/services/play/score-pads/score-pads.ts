import { isDeepStrictEqual } from 'node:util';
import { invalidInput, Refusal } from '@gaigel/refusal';
import { PAD_SECRET_BYTES, padIdOf, type PadSheet } from '@gaigel/score-pads';
import type { DocumentStore } from '@gaigel/store';
import { isExpired, isShown, packSheet, type PadDocument, type SharedPad, sharedPadOf } from './documents';
import { noSuchPad, type PadQuotas, PadRepository } from './pad-repository';

const SECRET_LENGTH = 2 * PAD_SECRET_BYTES;
const SECRET = new RegExp(`^[0-9a-f]{${SECRET_LENGTH}}$`);

/** Who shares a pad, and how many they may. */
export interface PadSharer {
  /** A digest of their address. */
  holder: string;
  quotas: PadQuotas;
}

function idOf(secret: string): string {
  if (!SECRET.test(secret))
    throw invalidInput('secret', `The secret must be ${SECRET_LENGTH} random hex digits in lower case.`);
  return padIdOf(secret);
}

/** Only the keeper learns that a moderator has taken a pad down. */
function requireKept(document: PadDocument | null): Required<PadDocument> {
  if (isShown(document)) return document;
  if (document === null || isExpired(document)) throw noSuchPad();
  throw new Refusal('FORBIDDEN', 'A moderator has taken this score pad down.', {
    reason: 'SCORE_PAD_TAKEN_DOWN',
  });
}

/**
 * The server's copies of score pads. A keeper always sends the whole sheet, so no repeat can count a hand twice.
 * The caller must have checked the sheet and its names. Every method may reject with a `Refusal`.
 */
export class ScorePads {
  private constructor(readonly repository: PadRepository) {}

  static async open(store: DocumentStore): Promise<ScorePads> {
    const repository = new PadRepository(store);
    await repository.prepare();
    return new ScorePads(repository);
  }

  async get(id: string): Promise<SharedPad> {
    const document = await this.repository.get(id);
    if (!isShown(document)) throw noSuchPad();
    return sharedPadOf(document);
  }

  /** Returns a pad that is shared already as it is, so that a late repeat cannot undo a later change. */
  async share(secret: string, checked: PadSheet, { holder, quotas }: PadSharer): Promise<SharedPad> {
    const _id = idOf(secret);
    const sheet = packSheet(checked);
    // Each conflict means that another pad was stored or removed, so some caller always gets on.
    for (;;) {
      const stored = await this.repository.get(_id);
      if (stored && !isExpired(stored)) return sharedPadOf(requireKept(stored));
      if (stored) await this.repository.remove(stored);
      const now = Date.now();
      const document = { _id, revision: 1, sharedAt: now, changedAt: now, sheet };
      if (await this.repository.insert(document, holder, quotas)) return sharedPadOf(document);
    }
  }

  /** Replaces the sheet of the given revision. A sheet that is there already succeeds whatever the revision. */
  async save(secret: string, revision: number, checked: PadSheet): Promise<SharedPad> {
    const id = idOf(secret);
    const sheet = packSheet(checked);
    for (;;) {
      const stored = requireKept(await this.repository.get(id));
      if (isDeepStrictEqual(stored.sheet, sheet)) return sharedPadOf(stored);
      if (stored.revision !== revision) {
        throw new Refusal('WRONG_PHASE', `The score pad is at revision ${stored.revision} by now.`, {
          reason: 'SCORE_PAD_CHANGED',
        });
      }
      const document = { ...stored, revision: revision + 1, changedAt: Date.now(), sheet };
      if (await this.repository.replace(stored, document)) return sharedPadOf(document);
    }
  }

  /** Returns the pad's id, whether or not the server had it. The mark of a pad that was taken down stays. */
  async delete(secret: string): Promise<string> {
    const id = idOf(secret);
    for (;;) {
      const stored = await this.repository.get(id);
      if (stored?.sheet === undefined || (await this.repository.remove(stored))) return id;
    }
  }

  /** Deletes what is written on the pad, and bars its link until that expires. It is safe to repeat. */
  async takeDown(id: string): Promise<void> {
    for (;;) {
      const stored = await this.repository.get(id);
      if (stored === null) throw noSuchPad();
      const { revision, sharedAt } = stored;
      const mark = { _id: id, revision: revision + 1, sharedAt, changedAt: Date.now() };
      if (await this.repository.replace(stored, mark)) return;
    }
  }
}
