import { type Deal, sideCount } from '@gaigel/rules';
import { commitmentOf, cutOf, type DealProof, deckOf, MAX_CUT, lotsOf, SALT_PATTERN } from './deal';
import { type DealFault, dealFault } from './faults';

const DIGEST_PATTERN = /^[0-9a-f]{64}$/;

function matches(pattern: RegExp, value: unknown): boolean {
  return typeof value === 'string' && pattern.test(value);
}

function whatIsMalformed(proof: unknown, players: number): string | null {
  if (typeof proof !== 'object' || proof === null) return 'The proof must be an object.';
  const { commitment, seed, salts, cut, cutBy } = proof as Record<keyof DealProof, unknown>;
  const must = (key: keyof DealProof, form: string): string => `In the proof, "${key}" must be ${form}.`;

  if (!matches(DIGEST_PATTERN, commitment)) return must('commitment', '64 lower-case hex digits');
  if (!matches(DIGEST_PATTERN, seed)) return must('seed', '64 lower-case hex digits');
  const isSalt = (salt: unknown): boolean => salt === null || matches(SALT_PATTERN, salt);
  if (!Array.isArray(salts) || salts.length !== players || !salts.every(isSalt)) {
    return must('salts', `a list of ${players}, each null or 32 lower-case hex digits`);
  }
  const isLift = typeof cut === 'number' && Number.isInteger(cut) && cut >= 1 && cut <= MAX_CUT;
  if (cut !== null && !isLift) return must('cut', `null or a whole number from 1 to ${MAX_CUT}`);
  return cutBy === 'player' || cutBy === 'seed' ? null : must('cutBy', '"player" or "seed"');
}

/** Checks a proof by itself. If it has no fault, the value is a `DealProof`. */
export function faultInProof(value: unknown, players: number): DealFault | null {
  const malformed = whatIsMalformed(value, players);
  if (malformed !== null) return dealFault('malformedProof', malformed);
  const { commitment, seed, cut, cutBy } = value as DealProof;
  if (commitmentOf(seed) !== commitment) return dealFault('wrongSeed');
  return cutBy === 'seed' && cut !== cutOf(seed) ? dealFault('cutNotFromSeed') : null;
}

/** Checks the deal of a hand record against the proof that came with it, which may be any JSON. */
export function faultInRecordedDeal(value: unknown, { options, knock, deck, lots }: Deal): DealFault | null {
  const fault = faultInProof(value, options.players);
  if (fault) return fault;
  const proof = value as DealProof;
  if (knock !== (proof.cut === null)) return dealFault('wrongKnock');
  if (deck.join() !== deckOf(proof).join()) return dealFault('wrongDeck');
  return lots.join() === lotsOf(proof.seed, sideCount(options.players)).join()
    ? null
    : dealFault('wrongLots');
}
