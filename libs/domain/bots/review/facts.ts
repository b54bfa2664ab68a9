import { type CardId, forehandOf, type Hand, pointsOfId, sideAt, type Suit } from '@gaigel/rules';

interface Trick {
  winner: number;
  points: number;
}

/** What happened in one playout, after the position in which a seat decided. */
export class Facts {
  private readonly side: number;

  constructor(
    private readonly start: Hand,
    private readonly seat: number,
    private readonly end: Hand,
  ) {
    this.side = sideAt(start, seat);
  }

  get isWon(): boolean {
    return this.end.result!.ranking[0] === this.side;
  }

  /** Whether the hand ended on points with the trick of the decision, before another card was played. */
  get endsWithTrick(): boolean {
    const { plays, rules, result } = this.end;
    return result!.reason === 'aus' && plays.length === (this.start.trickWinners.length + 1) * rules.players;
  }

  /** Who took the trick of the decision, or null if the hand ended first. */
  get taker(): 'self' | 'partner' | 'opponent' | null {
    const trick = this.trickAt(this.start.trickWinners.length);
    if (trick === null) return null;
    return trick.winner === this.seat ? 'self' : this.isOurs(trick) ? 'partner' : 'opponent';
  }

  /** The points in the trick of the decision. */
  get trickPoints(): number {
    return this.trickAt(this.start.trickWinners.length)?.points ?? 0;
  }

  /** Whether this is the seat's card in the trick of the decision. */
  playsNow(card: CardId): boolean {
    return this.end.plays[this.start.plays.length] === card;
  }

  /** Whether the seat played the card, now or later, into a trick that the opponents took. */
  loses(card: CardId): boolean {
    const trick = this.trickWith(card);
    return trick !== null && !this.isOurs(trick);
  }

  /** The points of the trick that the seat took with the card, now or later. */
  pointsTakenWith(card: CardId): number {
    const trick = this.trickWith(card);
    return trick?.winner === this.seat ? trick.points : 0;
  }

  /** Whether the seat went on to meld a pair of this suit. */
  melds(suit: Suit): boolean {
    return this.end.melds
      .slice(this.start.melds.length)
      .some((meld) => meld.seat === this.seat && meld.kind === 'pair' && meld.suit === suit);
  }

  private isOurs({ winner }: Trick): boolean {
    return sideAt(this.end, winner) === this.side;
  }

  private trickWith(card: CardId): Trick | null {
    const { plays, trickWinners, dealer, rules } = this.end;
    const { players } = rules;
    for (let index = this.start.trickWinners.length; index < trickWinners.length; index++) {
      const leader = trickWinners[index - 1] ?? forehandOf(dealer, players);
      const place = index * players + ((this.seat - leader + players) % players);
      if (place >= this.start.plays.length && plays[place] === card) return this.trickAt(index);
    }
    return null;
  }

  private trickAt(index: number): Trick | null {
    const { plays, trickWinners, rules } = this.end;
    const winner = trickWinners[index];
    if (winner === undefined) return null;
    const cards = plays.slice(index * rules.players, (index + 1) * rules.players);
    return { winner, points: cards.reduce((sum, card) => sum + pointsOfId(card), 0) };
  }
}
