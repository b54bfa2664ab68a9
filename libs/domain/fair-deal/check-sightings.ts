import { type Card, type CardsDealt, suitOf } from '@gaigel/rules';
import type { DealFaultKind } from './faults';
import type { Sighting } from './witness';

type Dealt = Pick<CardsDealt, 'hands' | 'trumpCard' | 'talon'>;

/**
 * Tracks the cards that each seat may hold. Where the witness missed something, they are more than the seat
 * does hold.
 */
class Holdings {
  private readonly piles: Card[][];
  private readonly diss: Card;
  private readonly rounds: number;
  private readonly played = new Map<string, Card | null>();
  private roundsDrawn = 0;
  private lastCard: Card;
  private claimant: number | null = null;

  constructor(
    private readonly dealt: Dealt,
    private readonly winners: Map<number, number>,
  ) {
    this.piles = dealt.hands.map((cards) => [...cards]);
    this.diss = `${suitOf(dealt.trumpCard)}7`;
    this.lastCard = dealt.trumpCard;
    this.rounds = (dealt.talon.length + 1) / dealt.hands.length;
  }

  allowForUnseenRob(): void {
    for (const pile of this.piles) pile.push(this.dealt.trumpCard);
    this.lastCard = this.diss;
  }

  /** Applies a sighting, and returns whether it is possible after those applied before. */
  apply(sighting: Sighting): boolean {
    this.drawUpTo(sighting.trick);
    switch (sighting.kind) {
      case 'played':
        return this.play(sighting);
      case 'claimed':
        this.claimant = sighting.seat;
        return remove(this.piles[sighting.seat], this.diss);
      case 'robbed':
        return this.rob(sighting);
      case 'held':
        return this.holds(sighting);
      default:
        return true;
    }
  }

  private drawUpTo(trick: number): void {
    const players = this.piles.length;
    for (; this.roundsDrawn < Math.min(trick, this.rounds); this.roundsDrawn++) {
      const top = this.roundsDrawn * players;
      const cards = [...this.dealt.talon, this.lastCard].slice(top, top + players);
      const winner = this.winners.get(this.roundsDrawn);
      if (winner === undefined) for (const pile of this.piles) pile.push(...cards);
      else cards.forEach((card, place) => this.piles[(winner + place) % players]?.push(card));
    }
  }

  /** A card is seen more than once: as it is played, perhaps face down, and in its trick. */
  private play({ trick, seat, card }: Sighting & { kind: 'played' }): boolean {
    const known = this.played.get(`${trick}:${seat}`);
    if (known) return card === null || card === known;
    this.played.set(`${trick}:${seat}`, card);
    return card === null || remove(this.piles[seat], card);
  }

  private rob({ seat, card }: Sighting & { kind: 'robbed' }): boolean {
    if (card !== this.lastCard || this.roundsDrawn === this.rounds) return false;
    if (this.claimant !== null) this.piles[this.claimant]?.push(this.diss);
    this.claimant = null;
    this.lastCard = this.diss;
    this.piles[seat]?.push(card);
    return remove(this.piles[seat], this.diss);
  }

  private holds({ trick, seat, cards }: Sighting & { kind: 'held' }): boolean {
    const laidDown = trick + Number(this.played.has(`${trick}:${seat}`)) + Number(this.claimant === seat);
    const rest = [...this.piles[seat]!];
    const count = this.dealt.hands[seat]!.length + this.roundsDrawn - laidDown;
    return cards.length === count && cards.every((card) => remove(rest, card));
  }
}

function remove(pile: Card[] | undefined, card: Card): boolean {
  if (!pile?.includes(card)) return false;
  pile.splice(pile.indexOf(card), 1);
  return true;
}

/** Follows each seat's cards from the deal through its draws and robs. */
export function faultInSightings(dealt: Dealt, sightings: Sighting[]): DealFaultKind | null {
  const winners = new Map(
    sightings.flatMap((each) => (each.kind === 'taken' ? [[each.trick, each.seat] as const] : [])),
  );
  let holdings = new Holdings(dealt, winners);
  for (const [index, sighting] of sightings.entries()) {
    let due = [sighting];
    if (sighting.kind === 'resumed') {
      // Claims and robs may have been missed, so only the finished tricks carry over.
      holdings = new Holdings(dealt, winners);
      if (sighting.faceUpCard !== dealt.trumpCard) holdings.allowForUnseenRob();
      due = sightings
        .slice(0, index)
        .filter(({ kind, trick }) => kind === 'played' && trick < sighting.trick);
    }
    const impossible = due.find((each) => !holdings.apply(each));
    if (impossible) return impossible.kind === 'held' ? 'wrongCards' : 'wrongPlay';
  }
  return null;
}
