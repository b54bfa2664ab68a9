import { cardName, type Move, type Opening, sideCount, sideOf, suitName } from '@gaigel/rules';

export const OPENING_NAMES: Record<Opening, string> = {
  hoeherHat: 'Höher hat',
  zweiteAlte: 'Zweite Alte',
  geElfen: 'Ge-Elfen',
  trumpLead: 'a trump lead',
  openLead: 'an open lead',
};

const LIST = new Intl.ListFormat('en-GB');

export function listed(items: string[]): string {
  return LIST.format(items);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Names a team, or the one seat that is a side by itself. */
export function sideName(side: number, players: number): string {
  return hasTeams(players) ? `Team ${side}` : `Seat ${side}`;
}

export function hasTeams(players: number): boolean {
  return sideCount(players) < players;
}

export function seatsOf(side: number, players: number): number[] {
  return [...Array(players).keys()].filter((seat) => sideOf(seat, players) === side);
}

/** Returns a phrase that completes the sentence "Seat 2 may …". */
export function moveInWords(move: Move, players: number): string {
  switch (move.verb) {
    case 'play':
      return `play ${cardName(move.card)}`;
    case 'meld':
      return `meld ${suitName(move.suit)}`;
    case 'meldDiss':
      return 'meld the Diß';
    case 'rob':
    case 'claim':
      return `${move.verb} the face-up card`;
    case 'aufSiebener':
      return 'announce auf Siebener';
    case 'aufDissle':
      return 'announce auf Dissle';
    case 'aufFarbe':
      return `announce auf Farbe in ${suitName(move.suit)}`;
    case 'aus':
      return 'call Aus';
    case 'challenge':
      return `challenge ${sideName(move.side, players).toLowerCase()}`;
    default:
      return `lead ${cardName(move.card)} as ${OPENING_NAMES[move.verb]}`;
  }
}
