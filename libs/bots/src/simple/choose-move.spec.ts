import {
  type Deal,
  type Hand,
  legalMoves,
  type Move,
  type SeatedMove,
  sideOf,
  STANDARD_OPTIONS,
  turnOf,
  viewHand,
  WINNING_POINTS,
} from '@gaigel/rules';
import fc from 'fast-check';
import {
  anyDeal,
  pick,
  playAtRandom,
  playHand,
  type Random,
  randomDeal,
  SEED,
  seededRandom,
  shuffled,
  upTo,
} from '../../../../test/rules/random-hands';
import { type BotView, chooseMove } from '../index';

type Player = (hand: Hand, seat: number) => Move | null;

const bot: Player = (hand, seat) => chooseMove(viewHand(hand, seat));

/** Melds, robs and calls a true Aus, but plays any card. */
function randomPlayer(random: Random): Player {
  return (hand, seat) => {
    const { points, options, legalMoves: moves } = viewHand(hand, seat);
    const has101 = points[sideOf(seat, options.players)]! >= WINNING_POINTS;
    const eager = moves.find(({ verb }) => verb === 'meld' || verb === 'rob' || (verb === 'aus' && has101));
    const cards = moves.filter((move) => 'card' in move);
    return eager ?? (cards.length > 0 ? pick(cards, random) : null);
  };
}

/** The seats are asked in a random order, as they would race at a real table. */
function play(deal: Deal, playerAt: (seat: number) => Player, random: Random) {
  return playHand(deal, (hand): SeatedMove | null => {
    for (const seat of shuffled(upTo(deal.options.players), random)) {
      const move = playerAt(seat)(hand, seat);
      if (move) return { seat, move };
    }
    return null;
  });
}

describe('the simple bot under any options', () => {
  it('finishes every hand without a forfeit and never übergaigelt', () => {
    fc.assert(
      fc.property(anyDeal, ({ deal, seed }) => {
        const { hand, events } = play(deal, () => bot, seededRandom(seed));
        expect(['aus', 'zweiteAlte', 'playedOut', 'fiveSevens']).toContain(
          viewHand(hand, 'open').result?.reason,
        );
        expect(events.filter((event) => event.type === 'CardPlayed' && event.uebergaigelt)).toEqual([]);
      }),
      { seed: SEED, numRuns: 500 },
    );
  });

  it('can take over any seat at any moment', () => {
    fc.assert(
      fc.property(anyDeal, ({ deal, seed }) => {
        for (const { before } of playAtRandom(deal, seed).steps) {
          const turn = turnOf(before)!;
          expect(legalMoves(before, turn)).toContainEqual(bot(before, turn));
        }
      }),
      { seed: SEED, numRuns: 200 },
    );
  });

  it.each([2, 3, 4, 6])('clearly beats random cards with %i players', (players) => {
    const random = seededRandom(SEED);
    const opponent = randomPlayer(random);
    const hands = 400;
    const wins = upTo(hands).filter(() => {
      const deal = randomDeal({ players }, random);
      const { hand } = play(deal, (seat) => (sideOf(seat, players) === 0 ? bot : opponent), random);
      return viewHand(hand, 'open').result?.ranking[0] === 0;
    });
    expect(wins.length / hands).toBeGreaterThan(0.6);
  });
});

describe('the simple bot, last to play with Herz as trumps', () => {
  const cards = ['EA', 'BU', 'HU', 'H7', 'ST'] as const;
  const plays: Move[] = cards.map((card) => ({ verb: 'play', card }));
  const after = (trick: BotView['cards'], rest: Partial<BotView> = {}) =>
    chooseMove({
      options: STANDARD_OPTIONS,
      seat: 3,
      cards: [...cards],
      trumps: 'H',
      talonSize: 20,
      opening: 'geElfen',
      announcement: null,
      trick: trick.map((card, seat) => ({ seat, card, faceDown: false, counts: true })),
      points: [20, 20],
      tricks: [1, 1],
      legalMoves: plays,
      ...rest,
    });

  it('feeds a partner', () => expect(after(['B7', 'BA', 'BO'])).toEqual({ verb: 'play', card: 'ST' }));
  it('takes a trick in suit', () => expect(after(['EK', 'E7', 'EU'])).toEqual({ verb: 'play', card: 'EA' }));
  it('trumps a fat trick', () => expect(after(['BA', 'B7', 'BT'])).toEqual({ verb: 'play', card: 'H7' }));
  it('lets a thin trick go', () => expect(after(['BK', 'B7', 'B7'])).toEqual({ verb: 'play', card: 'BU' }));

  it('melds the Diß before robbing with it', () => {
    const robbing: Move[] = [...plays, { verb: 'rob' }, { verb: 'aus' }];
    expect(after([], { legalMoves: [...robbing, { verb: 'meldDiss' }] })).toEqual({ verb: 'meldDiss' });
    expect(after([], { legalMoves: robbing })).toEqual({ verb: 'rob' });
  });

  it('calls Aus out of turn at 101, and not at 100', () => {
    expect(after([], { legalMoves: [{ verb: 'aus' }], points: [0, 101] })).toEqual({ verb: 'aus' });
    expect(after([], { legalMoves: [{ verb: 'aus' }], points: [101, 100] })).toBeNull();
  });

  it('ducks when it stands in for a seat that plays auf Dissle', () => {
    const announcement = { seat: 3, kind: 'aufDissle', suit: null, lapsed: false } as const;
    expect(after(['EK', 'E7', 'EU'], { announcement })).toEqual({ verb: 'play', card: 'ST' });
  });
});
