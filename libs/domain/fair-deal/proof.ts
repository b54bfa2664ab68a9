/** All that is needed to work a deal out again. Public once the hand has ended. */
export interface DealProof {
  /** SHA-256 of the seed, published before any salt or the cut was known. */
  commitment: string;
  seed: string;
  /** By seat; null where none was given. */
  salts: (string | null)[];
  /** How many cards were lifted; null for a knock. */
  cut: number | null;
  /** Whether a person or client chose the cut, or it follows from the seed. */
  cutBy: 'player' | 'seed';
}
