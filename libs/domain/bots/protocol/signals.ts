import { type Signal, SIGNALS_PER_HAND, SUIT_SIGNALS, SUITS } from '@gaigel/rules';
import type { Observation } from '../common/bot-view';

const SIGNALS: Signal[] = [
  ...SUIT_SIGNALS.flatMap((kind) => SUITS.map((suit) => ({ kind, suit }))),
  { kind: 'strongInTrumps', suit: null },
];

export const SIGNAL_FORMS = [...SUIT_SIGNALS.map((kind) => `signal ${kind} SUIT`), 'signal strongInTrumps'];

export function spellSignal({ kind, suit }: Signal): string {
  return suit ? `signal ${kind} ${suit}` : `signal ${kind}`;
}

/** Reads a spelled signal, in upper or lower case and with any spacing. */
export function signalIn(text: string): Signal | null {
  const plain = text.trim().replace(/\s+/g, ' ').toLowerCase();
  const signal = SIGNALS.find((each) => spellSignal(each).toLowerCase() === plain);
  return signal ? { ...signal } : null;
}

/** Returns how many more signals a seat may send, given what it has seen of a hand with signals. */
export function signalsLeftFor(seat: number, seen: readonly Observation[]): number {
  return SIGNALS_PER_HAND - seen.filter((event) => event.type === 'SignalSent' && event.seat === seat).length;
}
