import { padIdOf, padRefusal, type PadSheet } from '@gaigel/client';

const PAD_KEY = 'gaigel.pad.';
const RECEIPT_KEY = 'gaigel.pad-receipt.';

/** A pad as its keeper's device holds it. This copy decides, and the server's only follows it. */
export interface KeptPad {
  id: string;
  secret: string;
  sheet: PadSheet;
  /** Counts the keeper's changes, including those of `request`. */
  change: number;
  changedAt: number;
  /** What the keeper last asked of the server, and with which change. A pad that was never shared has none. */
  request?: { kind: 'share' | 'unshare' | 'delete'; change: number };
}

/** The server's last answer about a pad. */
export interface Receipt {
  /** The change that it answers. */
  change: number;
  state: 'shared' | 'unshared' | 'forgotten' | 'takenDown';
  /** The server's revision, while the pad is shared. */
  revision?: number;
}

/** The part of `localStorage` that the pads need. */
export interface PadStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/**
 * The pads of this device. Tabs share the storage and have no lock, so every change begins with a fresh read, and
 * receipts have keys of their own: a tab in the background can never write over a tap.
 */
export class KeptPads {
  constructor(
    private readonly storage: PadStorage,
    private readonly onWrite: () => void,
  ) {}

  /** Lists the pads, last changed first, including deleted ones that the server has yet to hear of. */
  all(): KeptPad[] {
    return Array.from({ length: this.storage.length }, (_, index) => this.storage.key(index) ?? '')
      .filter((key) => key.startsWith(PAD_KEY))
      .flatMap((key) => this.find(key.slice(PAD_KEY.length)) ?? [])
      .sort((one, other) => other.changedAt - one.changedAt);
  }

  find(id: string): KeptPad | null {
    return this.read<KeptPad>(PAD_KEY + id, ({ sheet }) => padRefusal(sheet) === null);
  }

  receiptOf(id: string): Receipt | null {
    return this.read<Receipt>(RECEIPT_KEY + id, ({ change }) => change > 0);
  }

  create(secret: string, sheet: PadSheet): string {
    const id = padIdOf(secret);
    this.write(PAD_KEY + id, { id, secret, sheet, change: 1, changedAt: Date.now() });
    return id;
  }

  /** An edit that no table could have played, such as a shorter pool than the hands need, is thrown as a refusal. */
  edit(id: string, edit: (sheet: PadSheet) => PadSheet): void {
    const pad = this.find(id);
    if (pad === null) return;
    const sheet = edit(pad.sheet);
    const refusal = padRefusal(sheet);
    if (refusal) throw refusal;
    if (sheet !== pad.sheet)
      this.write(PAD_KEY + id, { ...pad, sheet, change: pad.change + 1, changedAt: Date.now() });
  }

  /** A deleted pad stays for as long as the server may have a copy, since only its secret can delete that. */
  ask(id: string, kind: NonNullable<KeptPad['request']>['kind']): void {
    const pad = this.find(id);
    if (pad === null) return;
    const change = pad.change + 1;
    if (kind === 'delete' && !pad.request) this.remove(id);
    else this.write(PAD_KEY + id, { ...pad, change, request: { kind, change } });
  }

  keepReceipt(id: string, receipt: Receipt): void {
    // Another tab may have removed the pad while the request was under way.
    if (this.find(id)) this.write(RECEIPT_KEY + id, receipt);
  }

  remove(id: string): void {
    this.storage.removeItem(PAD_KEY + id);
    this.storage.removeItem(RECEIPT_KEY + id);
    this.onWrite();
  }

  /** A damaged entry is passed over and left as it is, so that it cannot keep the other pads from opening. */
  private read<Value>(key: string, isSound: (value: Value) => boolean): Value | null {
    try {
      const value = JSON.parse(this.storage.getItem(key) ?? 'null') as Value | null;
      return value && isSound(value) ? value : null;
    } catch {
      return null;
    }
  }

  private write(key: string, value: KeptPad | Receipt): void {
    this.storage.setItem(key, JSON.stringify(value));
    this.onWrite();
  }
}
