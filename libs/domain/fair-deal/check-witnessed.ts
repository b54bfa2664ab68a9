import { type Card, type CardsDealt, type Deal, dealHand, sideCount, suitOf } from '@gaigel/rules';
import { faultInProof } from './check-proof';
import { faultInSightings } from './check-sightings';
import { type DealProof, deckOf, lotsOf } from './deal';
import { type DealFault, dealFault, type DealFaultKind } from './faults';
import { SEAT_DRAWS } from './seat-draws';
import type { Witness } from './witness';

/** The witness's seat, and the rules of the table. */
export type Place = { seat: number } & Pick<Deal, 'preset' | 'options'>;

type Check = (proof: DealProof, witness: Witness, place: Place) => DealFaultKind | null;

/** The seat before the dealer cuts. */
export function cutterBy({ dealer }: Witness, players: number): number | undefined {
  return dealer === undefined ? undefined : (dealer + players - 1) % players;
}

const checkShown: Check = (_, { withheld }) => (withheld ? 'withheld' : null);

const checkCommitment: Check = (proof, witness) =>
  proof.commitment === witness.commitment ? null : 'commitmentChanged';

const checkSalts: Check = ({ salts }, { salt, houseBots = [] }, { seat }) => {
  if (salt?.acknowledged && salts[seat] !== salt.value) return 'saltMissing';
  // If the server could add a salt of its own, it could try decks until it likes one.
  return houseBots.some((bot) => salts[bot] !== null) ? 'saltOfHouseBot' : null;
};

const checkCut: Check = (proof, witness, { options }) => {
  const { cut, ownCut, houseBots = [] } = witness;
  if (cut === undefined) return null;
  if (proof.cut !== cut.lifted || cut.seat !== cutterBy(witness, options.players)) return 'wrongCut';
  // If a stand-in cut first, the seat's own request may have been accepted for a later hand, and is not
  // compared.
  if (ownCut !== undefined && !cut.standIn && ownCut !== cut.lifted) return 'wrongCut';
  const isServers = cut.standIn || houseBots.includes(cut.seat);
  return isServers && proof.cutBy !== 'seed' ? 'cutNotFromSeed' : null;
};

const checkCards: Check = (proof, { dealer, dealt, draws, sightings = [] }, { seat, preset, options }) => {
  const knock = proof.cut === null;
  const lots = lotsOf(proof.seed, sideCount(options.players));
  const { events } = dealHand({
    preset,
    options,
    dealer: dealer ?? 0,
    knock,
    deck: deckOf(proof),
    lots,
  });
  const { hands, trumpCard, talon } = events[0] as CardsDealt;

  if (dealt) {
    if (dealt.knock !== knock) return 'wrongKnock';
    if (dealt.trumpCard !== trumpCard) return 'wrongTrumpCard';
    if (sorted(dealt.cards) !== sorted(hands[seat]!)) return 'wrongCards';
  }
  // The last card is the face-up one, or the Diß for which it was robbed.
  const lastCards = [trumpCard, `${suitOf(trumpCard)}7`];
  const follow = draws.every(({ position, card }) =>
    position === talon.length ? lastCards.includes(card) : talon[position] === card,
  );
  return follow ? faultInSightings({ hands, trumpCard, talon }, sightings) : 'wrongDraw';
};

const checkUmschlagen: Check = ({ seed }, { umschlagen }, { options }) => {
  if (umschlagen === undefined) return null;
  const spelled = ({ cards, order, dealer }: NonNullable<Witness['umschlagen']>): string =>
    JSON.stringify([cards.map(({ seat, card }) => [seat, card]), order, dealer]);
  const drawn = SEAT_DRAWS[umschlagen.by ?? 'umschlagen'](seed, options.players);
  return spelled(umschlagen) === spelled(drawn) ? null : 'wrongUmschlagen';
};

function sorted(cards: (Card | null)[]): string {
  return [...cards].sort().join();
}

/** Checks all that a seat saw of a deal against the proof that was revealed after the hand. */
export function faultInWitnessedDeal(proof: DealProof, witness: Witness, place: Place): DealFault | null {
  const inProof = faultInProof(proof, place.options.players);
  if (inProof) return inProof;
  for (const check of [checkShown, checkCommitment, checkSalts, checkCut, checkCards, checkUmschlagen]) {
    const kind = check(proof, witness, place);
    if (kind !== null) return dealFault(kind);
  }
  return null;
}
