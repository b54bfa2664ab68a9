import type { DealProof, Witness } from '@gaigel/fair-deal';
import type { TableEvent, TableView } from '../types';
import type { Witnesses } from './deal-storage';

export interface RevealedDeal {
  handId: string;
  handNumber: number;
  witness: Witness;
  proof: DealProof;
}

/** Notes what one seat sees of each deal, until its proof is revealed. */
export class DealNotes {
  /** The hand that the events are about, and the tricks taken in it. */
  private running: { witness: Witness | undefined; tricks: number } = { witness: undefined, tricks: 0 };

  constructor(readonly witnesses: Witnesses) {}

  /** Gives the deals whose proofs have come with this update. */
  take(events: TableEvent[], view: TableView): RevealedDeal[] {
    const revealed = events.flatMap((event, index) => {
      if (event.__typename === 'HandScored') return this.reveal(event.handId, event.handNumber, event.proof);
      this.noteEvent(event, view, () => events.slice(index + 1));
      return [];
    });

    // After a reload the events so far are missing, and the view has to do.
    const { hand, nextDeal } = view;
    if (hand?.proof) revealed.push(...this.reveal(hand.id, hand.number, hand.proof));
    else if (hand) {
      const tricks = hand.tricks.reduce((sum, count) => sum + count, 0);
      this.running = { witness: this.noteCommitment(hand.number, hand.commitment), tricks };
    }
    if (nextDeal) this.noteCommitment(nextDeal.handNumber, nextDeal.commitment);
    if (view.phase === 'ended') this.witnesses.clear();
    return revealed;
  }

  private noteEvent(event: TableEvent, view: TableView, laterEvents: () => TableEvent[]): void {
    const { witness } = this.running;
    switch (event.__typename) {
      case 'SeedCommitted':
        this.noteCommitment(event.handNumber, event.commitment);
        break;
      case 'SeatsDrawn': {
        const first = this.witnesses.get(1);
        const started = laterEvents().find((later) => later.__typename === 'MatchStarted');
        if (first) first.umschlagen = { cards: event.cards, order: event.order, dealer: started?.dealer };
        break;
      }
      case 'DeckCut': {
        const cutFor = this.witnesses.get(event.handNumber);
        this.running = { witness: cutFor, tricks: 0 };
        if (!cutFor) break;
        const { seat, cut, standIn } = event;
        cutFor.cut = { seat, lifted: cut, standIn };
        cutFor.houseBots = houseBotsBefore(laterEvents(), view);
        break;
      }
      case 'CardsDealt': {
        const { dealer, knock, trumpCard, hands } = event;
        if (witness) witness.dealt = { dealer, knock, trumpCard, cards: hands[view.mySeat!] ?? [] };
        break;
      }
      case 'TrickTaken':
        this.running.tricks++;
        break;
      case 'CardsDrawn':
        event.draws.forEach(({ card }, place) => {
          const position = (this.running.tricks - 1) * view.seats.length + place;
          if (card !== null) witness?.draws.push({ position, card });
        });
        break;
      default:
    }
  }

  /** The first commitment to a hand is the one that binds the server. */
  private noteCommitment(handNumber: number, commitment: string): Witness {
    const witness = this.witnesses.get(handNumber) ?? { commitment, draws: [] };
    this.witnesses.set(handNumber, witness);
    return witness;
  }

  private reveal(handId: string, handNumber: number, proof: DealProof): RevealedDeal[] {
    const witness = this.witnesses.get(handNumber);
    this.witnesses.delete(handNumber);
    return witness ? [{ handId, handNumber, witness, proof }] : [];
  }
}

/** The view is the one after the later events, in which a bot may have replaced a player who left. */
function houseBotsBefore(laterEvents: TableEvent[], view: TableView): number[] {
  const takenLater = laterEvents.flatMap((event) => (event.__typename === 'SeatTaken' ? [event.seat] : []));
  return view.seats
    .filter(({ number, occupant }) => occupant?.botLevel && !takenLater.includes(number))
    .map(({ number }) => number);
}
