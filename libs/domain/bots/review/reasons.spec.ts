import {
  actionOf,
  type Card,
  cloneHand,
  legalMoves,
  type Move,
  parseMove,
  resolveRules,
  stepHand,
} from '@gaigel/rules';
import { playLevels, Position } from '../../../../test/support/bots/positions';
import { shuffledDeal } from '../arena/bot-hand';
import { cardMoves } from '../common/basic-moves';
import { Rng } from '../common/rng';
import { judgeDecision } from './decision';
import { reasonFor } from './reasons';
import { type MadeMove, timelineOf } from './timeline';
import { Trial } from './trial';

// Herz is trumps throughout.

const lastMoveOf = (position: Position) => timelineOf(position.history).moves.at(-1)!;
const deal = (hands: string[], talon: string, faceUp: Card = 'HU') => new Position(hands, faceUp, { talon });

const reasonAfter = (position: Position, advice: string) =>
  compare(
    lastMoveOf(position),
    advice.split(', ').map((text) => (parseMove(`0 ${text}`) as any).move),
  );

/** Club bots play on, so that no training changes the figures. */
function compare(made: MadeMove, advice: Move[]) {
  const own = [actionOf(made.move)];
  const advised = advice.map(actionOf);
  const trial = new Trial(made, new Rng(1), 'club').play([own, advised], 2000);
  expect(trial.gapBetween(advised, own).mean).toBeGreaterThan(0.01);
  return reasonFor({ made, advised, robMatters: false }, trial.endsOf(own), trial.endsOf(advised));
}

/** Seat 1 holds these cards, and answers the lead to the second trick. */
const answering = (cards: string, lead: Card, answer: Card) => {
  const [drawn, ...dealt] = cards.split(' ');
  return deal([`EA ${lead} EU EU SO`, `E7 ${dealt.join(' ')}`], `EK ${drawn}`).play(
    `0 geElfen EA, 1 play E7, 0 play ${lead}, 1 play ${answer}`,
  );
};

it('says that a Zehner was given away', () => {
  const reason = reasonAfter(answering('BT B7 S7 SU BU', 'BA', 'BT'), 'play S7');
  expect(reason).toMatchObject({ kind: 'gaveAwayCard', card: 'BT', made: 1 });
  expect(reason!.advised).toBeLessThan(0.7);
});

it('does not say so if the Zehner takes the trick, or the advice gives away as much', () => {
  expect(reasonAfter(answering('HT BA S7 SU BU', 'BK', 'HT'), 'play BA')?.kind).toBe('needlessTrump');
  expect(reasonAfter(answering('HT ST SA SA BT', 'HA', 'HT'), 'play BT')?.kind).not.toBe('gaveAwayCard');
});

it('says that a pair was broken up, or that its meld was missed if it could be melded', () => {
  expect(reasonAfter(answering('SK SO B7 SU HA', 'BA', 'SK'), 'play B7')).toMatchObject({
    kind: 'brokePair',
    card: 'SK',
  });
  const leading = deal(['EA HK HO B7 SU', 'E7 BU BU SO SK'], 'S7 EK').play(
    '0 geElfen EA, 1 play E7, 0 play HO',
  );
  expect(reasonAfter(leading, 'meld H, play B7')).toMatchObject({
    kind: 'missedMeld',
    card: 'HO',
    advised: 1,
  });
});

it('does not say so of a spare König, which leaves the pair whole', () => {
  expect(reasonAfter(answering('SK SK SO BA SU', 'BT', 'SK'), 'play BA')).toMatchObject({
    kind: 'leftTrick',
    points: 14,
    made: 1,
    advised: 0,
  });
});

it('says that a trump was spent too early', () => {
  const reason = reasonAfter(answering('HO S7 SU BU E7', 'B7', 'HO'), 'play S7');
  expect(reason).toMatchObject({ kind: 'spentTrump', card: 'HO', made: 3 });
});

it("says that points were kept out of a partner's trick", () => {
  const hands = ['EK S7 SU SO BU', 'EA SK BK BO BU', 'EU S7 SU SO B7', 'E7 ST BT B7 EO'];
  const position = deal(hands, 'EK EO EU SK').play(
    '0 hoeherHat EK, 1 play BU, 2 play S7, 3 play E7, 0 play S7, 1 play SK, 2 play SU, 3 play B7',
  );
  expect(reasonAfter(position, 'play BT')).toMatchObject({
    kind: 'withheldPoints',
    card: 'BT',
    made: 6,
    advised: 16,
  });
});

describe('near 101', () => {
  const { preset, options } = resolveRules({ players: 2 }) as any;

  /** Finds the last card of a trick where one card lets `side` go out, and another lets nobody. */
  function choiceThatLetsOut(side: 'own' | 'other') {
    for (let seed = 0; ; seed++) {
      const { history } = playLevels(shuffledDeal(preset, options, new Rng(seed)), () => 'club', seed);
      for (const made of timelineOf(history).moves) {
        const { seat, before } = made;
        const points = before.hand.sides.map((each) => each.points);
        if (before.hand.plays.length % 2 === 0 || Math.min(...points) < 85 || Math.max(...points) > 100)
          continue;
        const outAfter = (move: Move) => {
          const hand = cloneHand(before.hand);
          stepHand(hand, seat, actionOf(move));
          const out = hand.sides.findIndex((each) => each.points > 100);
          return out < 0 ? 'nobody' : out === seat ? 'own' : 'other';
        };
        const cards = cardMoves(legalMoves(before.hand, seat));
        const [ending, open] = [side, 'nobody'].map((who) => cards.find((move) => outAfter(move) === who));
        if (ending && open) return { made, ending, open };
      }
    }
  }

  it('says that the trick would have finished the hand', () => {
    const { made, ending, open } = choiceThatLetsOut('own');
    expect(compare({ ...made, move: open }, [ending])).toMatchObject({ kind: 'missedFinish', advised: 1 });
  });

  it('says that the opponents were let out', () => {
    const { made, ending, open } = choiceThatLetsOut('other');
    expect(compare({ ...made, move: ending }, [open])).toMatchObject({ kind: 'letThemOut', made: 1 });
  });
});

it('gives no reason where no fact explains the loss', () => {
  // The Zehner should have taken this trick, but the trick that is left has no points.
  expect(reasonAfter(answering('BT B7 SU S7 SA', 'B7', 'S7'), 'play BT')).toBeNull();
});

it('says that the hope of a pair was given up', () => {
  expect(reasonAfter(answering('SK B7 SU BU E7', 'BA', 'SK'), 'play B7')).toMatchObject({
    kind: 'gaveUpMeld',
    card: 'SK',
  });
});

describe('with the Diß in hand', () => {
  const judged = (position: Position) => judgeDecision(lastMoveOf(position), 600)!;

  it('says that a rob was missed', () => {
    const position = deal(['EA H7 HK B7 SU', 'E7 BU BU SO SK'], 'S7 EK', 'HO');
    expect(judged(position.play('0 geElfen EA, 1 play E7, 0 play H7')).reason).toMatchObject({
      kind: 'missedRob',
      card: 'HO',
    });
  });

  it('does not blame the rob for what the card lost', () => {
    const position = deal(['EA H7 BT B7 SU', 'E7 SA BA SO SK'], 'S7 EK EU EU', 'HA');
    position.play('0 geElfen EA, 1 play E7, 0 play S7, 1 play SA, 1 play BA, 0 play BT');
    expect(judged(position).reason).toMatchObject({ kind: 'gaveAwayCard', card: 'BT' });
  });
});
