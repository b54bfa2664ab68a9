// This is the game that both peers serve. It has Gaigel's shape: 48 cards, five in a hand, a draw after each trick,
// following suit once the talon is gone, and a new deal at 101. A card is a number from 1 to 48, because with a card
// 0, Colyseus's clients now and then lose track of an array.
export const SEATS = 4;
export const PACK = Array.from({ length: 48 }, (_, index) => index + 1);
const HAND_SIZE = 5;
const POINTS_BY_RANK = [0, 2, 3, 4, 10, 11];
const POINTS_TO_WIN = 101;

const suitOf = (card) => card % 4;
const rankOf = (card) => Math.floor((card - 1) / 8);

export function legalCards(cards, { trick, talonSize }) {
  const held = [...cards];
  if (talonSize > 0 || trick.length === 0) return held;
  const following = held.filter((card) => suitOf(card) === suitOf(trick[0]));
  return following.length > 0 ? following : held;
}

/** `talon` is a shuffled pack. */
export function deal(table, talon) {
  for (const { cards } of table.seats) {
    cards.splice(0, cards.length);
    cards.push(...talon.splice(-HAND_SIZE));
  }
  table.trumpCard = talon[0];
  table.talonSize = talon.length;
  table.points[0] = table.points[1] = 0;
  table.turn = table.handsPlayed % SEATS;
}

export function isLegal(table, seat, card) {
  return seat === table.turn && legalCards(table.seats[seat].cards, table).includes(card);
}

function takeTrick(table, talon, leader) {
  const trick = [...table.trick];
  const strengths = trick.map((card) => {
    const suit = suitOf(card);
    return rankOf(card) + (suit === suitOf(table.trumpCard) ? 20 : suit === suitOf(trick[0]) ? 10 : 0);
  });
  const taker = (leader + strengths.indexOf(Math.max(...strengths))) % SEATS;
  table.points[taker % 2] += trick.reduce((sum, card) => sum + POINTS_BY_RANK[rankOf(card)], 0);
  table.trick.splice(0, SEATS);
  for (let step = 0; step < SEATS && talon.length > 0; step++)
    table.seats[(taker + step) % SEATS].cards.push(talon.pop());
  table.talonSize = talon.length;
  return taker;
}

/** Tells whether the card has ended the hand. */
export function play(table, talon, card) {
  const { cards } = table.seats[table.turn];
  cards.splice(cards.indexOf(card), 1);
  table.lastCard = card;
  table.trick.push(card);
  table.turn = (table.turn + 1) % SEATS;
  if (table.trick.length < SEATS) return false;

  table.turn = takeTrick(table, talon, table.turn);
  // The pack holds 240 points, so one side gets there.
  if (table.points[table.turn % 2] < POINTS_TO_WIN) return false;
  table.handsPlayed++;
  return true;
}
