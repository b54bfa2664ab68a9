import { type Card, PACK } from '@gaigel/rules';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { seededDraws, seededShuffle } from './seeded-draws';

/** All that is needed to recompute a deal. It becomes public when the hand ends. */
export interface DealProof {
  /** The SHA-256 of the seed, which was published before any salt or the cut was known. */
  commitment: string;
  seed: string;
  /** Each seat's salt, or null where none was given. */
  salts: (string | null)[];
  /** How many cards were lifted; null for a knock. */
  cut: number | null;
  /** Whether a person or client chose the cut, or it follows from the seed. */
  cutBy: 'player' | 'seed';
}

export const SEED_BYTES = 32;
export const SALT_BYTES = 16;
export const SALT_PATTERN = /^[0-9a-f]{32}$/;
export const MAX_CUT = 47;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

export function deckOf({ seed, salts, cut }: Pick<DealProof, 'seed' | 'salts' | 'cut'>): Card[] {
  const shuffled = seededShuffle(PACK, seed, `deck:${salts.map((salt) => salt ?? '').join(',')}`);
  const lifted = cut ?? 0;
  return [...shuffled.slice(lifted), ...shuffled.slice(0, lifted)];
}

export function lotsOf(seed: string, sides: number): number[] {
  return seededShuffle([...Array(sides).keys()], seed, 'lots');
}

/**
 * Returns the cut of a house bot or a stand-in. It follows from the seed, since the server must have no
 * choice once it knows the salts.
 */
export function cutOf(seed: string): number {
  return 1 + seededDraws(seed, 'cut')(MAX_CUT);
}
