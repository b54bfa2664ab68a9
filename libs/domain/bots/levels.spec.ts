import {
  type Deal,
  legalMoves,
  moveBehind,
  PRESET_NAMES,
  PRESETS,
  turnOf,
  decideMove,
  dealHand,
  evolveHand,
  type Hand,
} from '@gaigel/rules';
import fc from 'fast-check';
import { FEW_PLAYOUTS, momentsOf, playLevels, Position } from '../../../test/support/bots/positions';
import { anyDeal, randomDeal, SEED, seededRandom, upTo } from '../../../test/support/rules/random-hands';
import { askBot, BOT_LEVELS, type BotView, botViewOf, type HistoryEvent } from './index';

const FAIR_ENDS = ['aus', 'zweiteAlte', 'playedOut', 'fiveSevens', 'aufSiebener', 'aufFarbe'];
const TABLES = PRESET_NAMES.flatMap((preset) =>
  PRESETS[preset].playerCounts.map((players) => ({ preset, players })),
);

/** Replays the moves on another deck; null if one is not legal there. */
function replayed(deal: Deal, history: HistoryEvent[]) {
  const dealt = dealHand(deal);
  const events: HistoryEvent[] = dealt.events;
  let { hand } = dealt;
  for (const { next } of momentsOf(history)) {
    if (next.type === 'SignalSent') {
      events.push(next);
      continue;
    }
    const { seat, move } = moveBehind(next)!;
    const decision = decideMove(hand, seat, move);
    if (!decision.ok) return null;
    events.push(...decision.events);
    hand = decision.events.reduce<Hand>(evolveHand, hand);
  }
  return { hand, history: events };
}

/** Leaves out the cards in the moves. It is worked out without the bot's view, which is under test. */
function cardsShownTo(seat: number, history: HistoryEvent[]) {
  const cards = history.flatMap((event) => {
    if (event.type === 'CardsDealt') return [event.trumpCard, ...event.hands[seat]!];
    return event.type === 'CardsDrawn'
      ? event.draws.filter((draw) => draw.seat === seat).map(({ card }) => card)
      : [];
  });
  return cards.join();
}

describe.each(BOT_LEVELS)('%s', (level) => {
  // `playBotHand` throws on an illegal move and on a pass.
  function expectProperEnd(deal: Deal, seed: number) {
    const { hand } = playLevels(deal, () => level, seed);
    expect([...FAIR_ENDS, ...(level === 'random' ? ['firstTrickTrump'] : [])]).toContain(hand.result!.reason);
    if (level !== 'beginner') expect(hand.sides.filter((side) => side.uebergaigelt)).toEqual([]);
  }

  it('finishes a hand under every preset, at every table', () => {
    TABLES.forEach((rules, seed) => expectProperEnd(randomDeal(rules, seededRandom(seed)), seed));
  });

  it('finishes a hand under any options', () => {
    fc.assert(
      fc.property(anyDeal, ({ deal, seed }) => expectProperEnd(deal, seed)),
      { seed: SEED, numRuns: level === 'expert' ? 6 : 25 },
    );
  });

  it.each([2, 3, 4, 6])(
    'makes the same move when the cards that it has not seen are swapped, at %i',
    (players) => {
      const random = seededRandom(players);
      const deal = randomDeal({ players }, random);
      const moments = momentsOf(playLevels(deal, () => 'club', players).history);
      let compared = 0;
      for (const real of moments
        .filter(({ next }) => next.type === 'CardPlayed')
        .filter((_, index) => index % 5 === 1)) {
        const seat = turnOf(real.hand)!;
        let other = { hand: real.hand, history: real.history, deck: deal.deck };
        for (const [one, another] of upTo(15).map(() => [random(48), random(48)] as const)) {
          const deck = other.deck.with(one, other.deck[another]!).with(another, other.deck[one]!);
          const swapped = replayed({ ...deal, deck }, real.history);
          if (swapped && cardsShownTo(seat, swapped.history) === cardsShownTo(seat, real.history))
            other = { ...swapped, deck };
        }
        if (JSON.stringify(other.hand.seats) === JSON.stringify(real.hand.seats)) continue;
        const [before, after] = [real, other].map(({ hand, history }) =>
          botViewOf(hand, history, seat, false),
        );
        expect(after).toEqual(before);
        const ask = (view: BotView) => askBot({ level, view, seed: players, playouts: FEW_PLAYOUTS });
        expect(ask(after!)).toEqual(ask(before!));
        compared++;
      }
      expect(compared).toBeGreaterThan(1);
    },
  );

  it('melds out of turn, and robs', () => {
    const position = new Position(
      ['EA B7 BU SU S7', 'E7 BT ST SO BO', 'EU SK SO H7 B7', 'EO BU ST S7 BK'],
      'HA',
    );
    position.play('0 geElfen EA, 1 play E7, 2 play EU, 3 play EO');
    expect(position.choice(level, 2)).toBe('meld S');
    position.play('2 meld S, 0 play B7, 1 play BO');
    expect(upTo(5).map((seed) => position.choice(level, 2, seed))).toContain('rob');
  });
});

describe('random', () => {
  it('plays any legal card, and never challenges, announces or signals', () => {
    const position = new Position(['E7 B7 S7 S7 EA', 'EK BT ST SO BO'], 'HA', {
      rules: { preset: 'wikipedia' },
    });
    const choices = new Set(upTo(100).map((seed) => position.choice('random', 0, seed)));
    expect([...choices].sort()).toEqual([
      'geElfen EA',
      'hoeherHat B7',
      'hoeherHat E7',
      'hoeherHat S7',
      'zweiteAlte EA',
    ]);
    expect(askBot({ level: 'random', view: position.view(0, true), seed: 0 })).toHaveProperty('move');
    position.play('0 geElfen EA, 1 play EK');
    expect(legalMoves(position.hand, 1)).toEqual([{ verb: 'challenge', side: 0 }]);
    expect(position.choice('random', 1)).toBeNull();
  });
});

describe('beginner', () => {
  const lastToPlay = () =>
    new Position(['EA B7 BU SU S7', 'E7 BT ST SO BO', 'EU BA H7 SU B7', 'EO BU ST S7 BK'], 'HA');

  it('plays plausibly, but not always the best card', () => {
    const position = new Position(['EA B7 BU SU S7', 'E7 BT SU BK HA'], 'HU').play('0 geElfen EA');
    const choices = upTo(200).map((seed) => position.choice('beginner', 1, seed));
    const count = (move: string) => choices.filter((choice) => choice === move).length;
    expect(count('play E7')).toBeGreaterThan(3 * count('play BT'));
    expect(count('play E7')).toBeLessThan(180);
  });

  it('overlooks the Diß now and then', () => {
    const position = lastToPlay().play('0 geElfen EA, 1 play E7, 2 play EU, 3 play EO, 0 play B7, 1 play BO');
    const robs = upTo(100).filter((seed) => position.choice('beginner', 2, seed) === 'rob').length;
    expect(robs).toBeGreaterThan(50);
    expect(robs).toBeLessThan(90);
  });

  it('übergaigelt now and then, and a club player catches it at once, but never challenges wrongly', () => {
    const hands = upTo(60).map((seed) =>
      playLevels(
        randomDeal({ players: 2 }, seededRandom(seed)),
        (seat) => (seat ? 'club' : 'beginner'),
        seed,
      ),
    );
    const overlooked = hands.filter(({ hand }) => hand.sides[0]!.uebergaigelt);
    expect(overlooked.length).toBeGreaterThan(0);
    expect(overlooked.length).toBeLessThan(10);
    for (const { hand } of overlooked)
      expect(hand.result).toMatchObject({ reason: 'uebergaigelt', ranking: [1, 0] });
    expect(hands.filter(({ hand }) => hand.result!.reason === 'falseChallenge')).toEqual([]);
  });
});

describe('expert', () => {
  it('answers as a club player when it is stopped at once', () => {
    const { history } = playLevels(randomDeal({}, seededRandom(3)), () => 'club', 3);
    for (const moment of momentsOf(history).slice(0, 20)) {
      const view = botViewOf(moment.hand, moment.history, turnOf(moment.hand)!, true);
      const request = { level: 'expert', view, seed: 1, playouts: 1e12 } as const;
      expect(askBot(request, () => true)).toEqual(askBot({ ...request, level: 'club' }));
    }
  });

  it('keeps to its budget, and stops in mid-search when it is told to', () => {
    // The three sevens are much alike, so that no card takes a clear lead.
    const view = new Position(['E7 B7 S7 HA HT', 'BU BT ST SO BO'], 'HU').view(0);
    // It asks once before it begins, and then before each sample, on which it plays out two cards or more.
    const samplesDrawn = (playouts: number, stopAfter = Infinity) => {
      let asked = 0;
      expect(askBot({ level: 'expert', view, seed: 1, playouts }, () => asked++ > stopAfter)).toHaveProperty(
        'move',
      );
      return asked - 1;
    };
    expect(samplesDrawn(60)).toBeLessThanOrEqual(30);
    expect(samplesDrawn(240)).toBeGreaterThan(30);
    expect(samplesDrawn(1e12, 10)).toBeLessThan(15);
  });

  it('takes its request as plain data', () => {
    const { history } = playLevels(randomDeal({}, seededRandom(4)), () => 'club', 4);
    const moment = momentsOf(history).findLast(({ next }) => next.type === 'CardPlayed')!;
    const view = botViewOf(moment.hand, moment.history, turnOf(moment.hand)!, true);
    const request = { level: 'expert', view, seed: 1, playouts: 200 } as const;
    expect(askBot(JSON.parse(JSON.stringify(request)))).toEqual(askBot(request));
  });
});
