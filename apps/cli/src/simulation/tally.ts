import type { DealVerdict } from '@gaigel/client';

/** What all tables of a simulation share: the hands left to deal, and the count of what was played. */
export class Tally {
  hands = 0;
  verified = 0;
  moves = 0;
  firstFault: string | null = null;

  constructor(
    private handsLeft: number,
    private readonly onHand: () => void,
  ) {}

  /** After a deal that does not verify, no further hand begins. */
  get hasHandsLeft(): boolean {
    return this.handsLeft > 0 && this.firstFault === null;
  }

  /** Call this before each cut, so that exactly the wanted number of hands begin. */
  takeHand(): boolean {
    if (!this.hasHandsLeft) return false;
    this.handsLeft--;
    return true;
  }

  /** Counts one finished hand, given each seat's verdict on its deal. */
  count(verdicts: DealVerdict[]): void {
    const failed = verdicts.find((verdict) => !verdict.verified);
    this.hands++;
    if (failed) this.firstFault ??= `The deal of hand ${failed.handId} does not verify. ${failed.message}`;
    else this.verified++;
    this.onHand();
  }
}
