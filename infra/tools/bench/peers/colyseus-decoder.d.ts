import type { TrickView } from './trick-game';

export interface Decoder {
  state: TrickView;
  decode(message: Uint8Array, place: { offset: number }): unknown;
}

export function decoderFor(joined: Uint8Array): Decoder;
