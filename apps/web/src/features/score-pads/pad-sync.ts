import { type GaigelClient, hasReason, isFailure } from '@gaigel/client';
import type { KeptPad, KeptPads, Receipt } from './kept-pads';
import { inputOf } from './sheets';

const RETRY_MS = 5000;

/** How the server's copy of a pad stands. In the three states that end in "-ing", something waits to be sent. */
export type SharingState = Receipt['state'] | 'sharing' | 'saving' | 'unsharing';

export function sharingStateOf({ request, change }: KeptPad, receipt: Receipt | null): SharingState {
  if (!request) return 'unshared';
  if (!receipt || receipt.change < request.change) return request.kind === 'share' ? 'sharing' : 'unsharing';
  return receipt.state === 'shared' && receipt.change < change ? 'saving' : receipt.state;
}

/**
 * Brings the server's copies in line with the pads of this device. It sends whole sheets, each on top of a known
 * revision, so neither a repeat nor a second tab can double a hand or put an older sheet over a newer one.
 */
export class PadSync {
  private readonly running = new Map<string, Promise<void>>();
  private readonly failures = new Map<string, { change: number; error: unknown }>();

  constructor(
    private readonly pads: KeptPads,
    private readonly client: Pick<GaigelClient, 'scorePads' | 'state'>,
    private readonly onFailure: () => void,
  ) {}

  /** Returns the error with which the server has refused the pad as it is now, if it has. */
  failureOf({ id, change }: KeptPad): unknown {
    const failure = this.failures.get(id);
    return failure?.change === change ? failure.error : undefined;
  }

  /** Sends what waits. It never rejects. */
  async sendAll(): Promise<void> {
    await Promise.all(this.pads.all().map(({ id }) => this.inTurn(id, false)));
  }

  /** Also sends a pad that seems to be up to date, since the server may have forgotten it or been restored. */
  check(id: string): Promise<void> {
    return this.inTurn(id, true);
  }

  private inTurn(id: string, isCheck: boolean): Promise<void> {
    const turn = (this.running.get(id) ?? Promise.resolve()).then(() => this.send(id, isCheck));
    this.running.set(id, turn);
    return turn;
  }

  private async send(id: string, isCheck: boolean): Promise<void> {
    for (let mustCheck = isCheck; this.client.state === 'connected'; mustCheck = false) {
      const pad = this.pads.find(id);
      if (pad === null || this.failureOf(pad)) return;
      try {
        if (!(await this.step(pad, mustCheck))) return;
      } catch (error) {
        if (isFailure(error, 'NO_CONNECTION', 'UNAVAILABLE', 'RATE_LIMITED', 'STOPPED')) {
          setTimeout(() => void this.inTurn(id, mustCheck), RETRY_MS);
          return;
        }
        this.failures.set(id, { change: pad.change, error });
        this.onFailure();
      }
    }
  }

  /** Takes the next step, and returns false if none was due. */
  private async step(pad: KeptPad, mustCheck: boolean): Promise<boolean> {
    const { id, secret, change, request } = pad;
    const receipt = this.pads.receiptOf(id);
    const state = sharingStateOf(pad, receipt);
    if (state === 'unsharing') {
      await this.client.scorePads.delete(secret);
      if (request?.kind === 'delete') this.pads.remove(id);
      else this.pads.keepReceipt(id, { change, state: 'unshared' });
      return true;
    }
    if (state !== 'sharing' && state !== 'saving' && !(state === 'shared' && mustCheck)) return false;
    this.pads.keepReceipt(id, await this.upload(pad, state === 'sharing' ? undefined : receipt?.revision));
    // Another tab may have deleted the pad meanwhile, and nobody else still knows its secret.
    if (this.pads.find(id) === null) await this.client.scorePads.delete(secret);
    return true;
  }

  private async upload(pad: KeptPad, knownRevision: number | undefined): Promise<Receipt> {
    const { scorePads } = this.client;
    let { sheet, change } = pad;
    try {
      // Sharing leaves a copy that is there already as it is, so the sheet is saved in any case.
      let revision = knownRevision ?? (await scorePads.share(pad.secret, inputOf(sheet))).revision;
      for (;;) {
        // The sheet is read after the revision is known, so it is at least as new as the one that it replaces.
        const latest = this.pads.find(pad.id);
        if (latest && latest.request?.change === pad.request?.change) ({ sheet, change } = latest);
        try {
          ({ revision } = await scorePads.save(pad.secret, revision, inputOf(sheet)));
          return { change, state: 'shared', revision };
        } catch (error) {
          if (!hasReason(error, 'SCORE_PAD_CHANGED')) throw error;
          ({ revision } = await scorePads.get(pad.id));
        }
      }
    } catch (error) {
      if (isFailure(error, 'NOT_FOUND')) return { change, state: 'forgotten' };
      if (hasReason(error, 'SCORE_PAD_TAKEN_DOWN')) return { change, state: 'takenDown' };
      throw error;
    }
  }
}
