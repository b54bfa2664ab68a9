import {
  cardName,
  CARDS,
  type CardsDealt,
  type Hand,
  type IllegalMove,
  legalMoves,
  moveBehind,
  OPTION_NAMES,
  type RefereedHand,
  resolveRules,
  suitName,
  suitOf,
  viewHand,
} from '@gaigel/rules';
import { formatEvent } from './event';
import { formatResult, formatScore } from './result';
import { hasTeams, listed, moveInWords, seatsOf, sideName } from './words';

/** Describes the hand from the deal on, trick by trick, as lines of text. */
export function formatHand({ hand, events, illegal }: RefereedHand): string[] {
  const view = viewHand(hand, 'open');
  const { players } = view.options;
  const lines: string[] = [];
  let trick = 0;
  let betweenTricks = true;

  for (const event of events) {
    if (event.type === 'CardsDealt') {
      lines.push(formatRules(event), ...formatDeal(event));
    } else if (event.type === 'HandEnded') {
      lines.push(formatResult(event, players));
    } else {
      // A call between two tricks ends the hand, so it starts no new one.
      const isCall = event.type === 'AusCalled' || event.type === 'SideChallenged';
      if (betweenTricks && !isCall && moveBehind(event) !== null) {
        lines.push(`Trick ${++trick}`);
        betweenTricks = false;
      }
      lines.push(`  ${formatEvent(event, players)}`);
      if (event.type === 'TrickTaken') betweenTricks = true;
    }
  }

  lines.push(formatScore(view, players));
  if (illegal) lines.push(formatIllegalMove(illegal, players));
  else if (view.turn !== null) lines.push('The hand is not over.', ...formatChoices(hand, players));
  return lines;
}

export function formatRules({ preset, options }: CardsDealt): string {
  const usual = resolveRules({ preset, players: options.players });
  const houseRules = OPTION_NAMES.filter((name) => usual.ok && usual.options[name] !== options[name]).map(
    (name) => `${name}: ${options[name]}`,
  );
  const departures = houseRules.length > 0 ? ` (${houseRules.join(', ')})` : '';
  return `${options.players} players, ${preset} rules${departures}.`;
}

export function formatDeal({ options: { players }, dealer, knock, trumpCard, hands }: CardsDealt): string[] {
  const teams = [0, 1].map(
    (side) => `${sideName(side, players)} is seats ${listed(seatsOf(side, players).map(String))}.`,
  );
  return [
    ...(hasTeams(players) ? [teams.join(' ')] : []),
    `Seat ${dealer} deals${knock ? ' after a knock' : ''} and turns ${cardName(trumpCard)}: ` +
      `${suitName(suitOf(trumpCard))} is trumps.`,
    ...hands.map((cards, seat) => {
      const sorted = cards.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));
      return `  Seat ${seat} holds ${sorted.map(cardName).join(', ')}.`;
    }),
  ];
}

export function formatIllegalMove({ index, seat, move, message }: IllegalMove, players: number): string {
  return `Illegal move at index ${index}: seat ${seat} may not ${moveInWords(move, players)}. ${message}`;
}

function formatChoices(hand: Hand, players: number): string[] {
  return [...Array(players).keys()].flatMap((seat) => {
    const choices = legalMoves(hand, seat).map((move) => moveInWords(move, players));
    return choices.length > 0 ? [`  Seat ${seat} may: ${choices.join(', ')}.`] : [];
  });
}
