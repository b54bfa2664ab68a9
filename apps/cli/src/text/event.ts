import {
  cardName,
  type CardPlayed,
  type CardsDealt,
  type HandEnded,
  type HandEvent,
  suitName,
  type TrumpRobbed,
} from '@gaigel/rules';
import { counted, OPENING_NAMES, sideName } from './words';

/** Describes in one line an event between the deal and the end. */
export function formatEvent(event: Exclude<HandEvent, CardsDealt | HandEnded>, players: number): string {
  switch (event.type) {
    case 'CardPlayed':
      return formatCard(event);
    case 'TrickTaken':
      return `Seat ${event.seat} takes the trick: ${counted(event.points, 'point')}.`;
    case 'CardsDrawn': {
      const draws = event.draws.map(({ seat, card }) => `seat ${seat} ${cardName(card)}`).join(', ');
      return `Drawn: ${draws}.${event.draws.some(({ faceUp }) => faceUp) ? ' The talon is empty.' : ''}`;
    }
    case 'PairMelded':
      return `Seat ${event.seat} melds ${event.points} in ${suitName(event.suit)}.`;
    case 'DissMelded':
      return `Seat ${event.seat} melds the Diß for ${event.points}.`;
    case 'TrumpClaimed':
      return `Seat ${event.seat} lays the Diß under the talon and claims the face-up card.`;
    case 'TrumpRobbed':
      return formatRob(event);
    case 'FiveAnnounced':
      return event.suit === null
        ? `Seat ${event.seat} announces auf ${event.announcement === 'aufDissle' ? 'Dissle' : 'Siebener'}.`
        : `Seat ${event.seat} announces auf Farbe in ${suitName(event.suit)}.`;
    case 'AnnouncementLapsed':
      return `The announcement of seat ${event.seat} lapses.`;
    case 'BonusAwarded': {
      const earned = event.bonus === 'lastTrick' ? 'the last trick' : 'winning the Zweite Alte';
      return `${sideName(event.side, players)} gets ${event.points} more for ${earned}.`;
    }
    case 'AusCalled':
      return `Seat ${event.seat} calls Aus${event.upheld ? '' : ', short of 101'}.`;
    case 'SideChallenged': {
      const challenged = sideName(event.side, players).toLowerCase();
      return `Seat ${event.seat} challenges ${challenged}, ${event.upheld ? 'rightly' : 'wrongly'}.`;
    }
  }
}

function formatCard({ seat, card, opening, faceDown, counts, uebergaigelt }: CardPlayed): string {
  return [
    `Seat ${seat} ${opening ? 'leads' : 'plays'} ${cardName(card)}`,
    faceDown ? ' face down' : '',
    opening ? ` as ${OPENING_NAMES[opening]}` : '',
    counts ? '' : ', which does not count',
    uebergaigelt ? ' instead of calling Aus: übergaigelt' : '',
    '.',
  ].join('');
}

function formatRob({ seat, card, claimant, automatic }: TrumpRobbed): string {
  if (claimant === seat) {
    return `Seat ${seat} takes the claimed ${cardName(card)}${automatic ? ' before the last draw' : ''}.`;
  }
  const handedBack = claimant === null ? '' : `; seat ${claimant} gets its own back`;
  return `Seat ${seat} robs ${cardName(card)} with the Diß${handedBack}.`;
}
