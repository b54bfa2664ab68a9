import { idOf } from '@gaigel/rules';
import { Position } from '../../../../test/support/bots/positions';
import { beliefsOf, recall } from '../common/knowledge';
import { askBot, chooseMove } from '../index';
import { scorerFor } from './card-scorer';

// Herz is trumps throughout.

/** Seat 0 has taken the first trick and leads. Seat by seat, the last card of each hand is the one drawn. */
function secondTrick(hands: string[], faceUp: 'HU' | 'HK' = 'HU') {
  const first = ['EA', 'E7', 'EU', 'E7'];
  const dealt = hands.map((cards, seat) => `${first[seat]} ${cards.slice(0, -3)}`);
  const talon = hands.map((cards) => cards.slice(-2)).join(' ');
  const trick = hands.map((_, seat) => `${seat} ${seat ? 'play' : 'geElfen'} ${first[seat]}`);
  return new Position(dealt, faceUp, { talon }).play(trick.join(','));
}

it('feeds a trick that its partner holds, and starves one that it cannot take', () => {
  const hands = ['BA B7 SU SO EO', 'HT BU S7 EK SK', 'BO BU SU EO SO', 'ST S7 BK EK EU'];
  expect(secondTrick(hands).play('0 play BA, 1 play HT, 2 play BU').choice('club', 3)).toBe('play ST');
  expect(secondTrick(hands).play('0 play BA, 1 play BU, 2 play BU').choice('club', 3)).toBe('play S7');
});

it('trumps a fat trick with its lowest trump, and saves it on a lean one', () => {
  const hands = ['BA B7 SU SO EO', 'HA HU S7 EU SU'];
  expect(secondTrick(hands).play('0 play BA').choice('club', 1)).toBe('play HU');
  expect(secondTrick(['BA B7 SU SO EO', 'HA HT S7 EU SU']).play('0 play B7').choice('club', 1)).toBe(
    'play S7',
  );
});

it('keeps a pair that it cannot meld yet', () => {
  const position = (ober: string) =>
    new Position(['EA B7 BU SU S7', `BK ${ober} ST ET SA`], 'HU').play('0 geElfen EA');
  expect(position('SO').choice('club', 1)).toMatch(/BK|SO/);
  expect(position('BO').choice('club', 1)).toMatch(/ST|ET/);
});

it('counts cards: it takes with a Zehner once both Asse are gone, and not before', () => {
  const position = (gone: string) =>
    new Position([`EA ${gone}A B7 SU SU`, 'E7 BT S7 S7 EO', `${gone}A EU BU EO SO`, 'E7 EU BU SO BO'], 'HU', {
      talon: 'EK SK BK EK SK B7 BO BK',
    }).play(
      `0 geElfen EA, 1 play E7, 2 play EU, 3 play E7, 0 play ${gone}A, 1 play S7, 2 play ${gone}A, 3 play EU, 0 play B7`,
    );
  const scoreOfZehner = (gone: string) => {
    const knowledge = recall(position(gone).view(1));
    return scorerFor(knowledge.hand, 1, beliefsOf(knowledge)).scoreOfCard(idOf('BT'));
  };
  expect(scoreOfZehner('B')).toBeGreaterThan(scoreOfZehner('S') + 3);
});

it('counts points: it spends its best trump on a lean trick only if that makes 101', () => {
  const view = secondTrick(['BA BK SU SO EO', 'HA B7 S7 EU SU']).play('0 play BK').view(1);
  const { memory: _, ...glance } = { ...view, tricks: [1, 1] };
  expect(chooseMove({ ...glance, points: [11, 11] })).not.toEqual({ verb: 'play', card: 'HA' });
  expect(chooseMove({ ...glance, points: [11, 90] })).toEqual({ verb: 'play', card: 'HA' });
});

it('chooses an opening to suit its cards', () => {
  const opening = (cards: string, rules = {}) =>
    new Position([cards, 'BT BT ST ST ET'], 'HU', { rules }).choice('club', 0);
  expect(opening('EA B7 BU SU S7')).toBe('geElfen EA');
  expect(opening('HA HT B7 HK HO')).toBe('hoeherHat B7');
  expect(opening('HA HT H7 HK HO')).toMatch(/^trumpLead/);
  // A lost Zweite Alte would lose the hand here.
  expect(opening('EA B7 BU SU S7', { preset: 'wirtshaus' })).not.toMatch(/^zweiteAlte/);
});

it('plays for five when it holds four', () => {
  const position = new Position(['E7 B7 S7 S7 EA', 'EK BT ST SO BO'], 'HA', {
    rules: { preset: 'wikipedia' },
  });
  expect(position.choice('club', 0)).toBe('aufSiebener');
});

it("claims a card that makes its partner's forty, and takes it a round later if the partner has not", () => {
  const hands = ['H7 BA SU SO EO', 'B7 BU S7 EK SK', 'HO BU SU EO SO', 'ST S7 BK EK B7'];
  expect(secondTrick(hands, 'HK').choice('club', 0)).toBe('rob');
  const position = secondTrick(hands, 'HK').signal(2, { kind: 'koenigOrOber', suit: 'H' }, [0]);
  expect(position.choice('club', 0)).toBe('claim');
  expect(position.play('0 claim').choice('club', 0)).toMatch(/^play/);
  expect(position.play('0 play BA, 1 play B7, 2 play BU, 3 play B7').choice('club', 0)).toBe('rob');
});

it('signals what is true, each thing once', () => {
  const position = new Position(
    ['EU B7 BU SU S7', 'SA HO HT B7 E7', 'EU BO SO SU BU', 'EO BK ST S7 BK'],
    'HK',
  );
  const sent = [];
  for (;;) {
    const answer = askBot({ level: 'club', view: position.view(1, true), seed: 0 });
    if (!answer || !('signal' in answer)) break;
    sent.push(answer.signal);
    position.signal(1, answer.signal, [3]);
  }
  expect(sent).toEqual([
    { kind: 'ace', suit: 'S' },
    { kind: 'strongInTrumps', suit: null },
    { kind: 'koenigOrOber', suit: 'H' },
  ]);
  expect(askBot({ level: 'club', view: position.view(2, true), seed: 0 })).toBeNull();
});

it.each(['B', 'S'] as const)("leads to its partner's Ass in %s", (suit) => {
  const position = secondTrick(['B7 S7 HA ET ET', 'BU BU S7 EK SK', 'BA SA SU EO SO', 'ST BO BK EK B7']);
  expect(position.signal(2, { kind: 'ace', suit }, [0]).choice('club', 0)).toBe(`play ${suit}7`);
});

it.each([
  ['B', 'S'],
  ['S', 'B'],
] as const)("keeps its Zehner from an opponent's Ass in %s, if it noticed the signal", (suit, other) => {
  const position = secondTrick(['BT ST HA HT HA', 'BA SA S7 EK SK', 'BU BU SU EO SO', 'S7 BO BK EK B7']);
  const knowledge = recall(position.signal(1, { kind: 'ace', suit }, [3, 0]).view(0));
  const scorer = scorerFor(knowledge.hand, 0, beliefsOf(knowledge));
  expect(scorer.scoreOfCard(idOf(`${other}T`))).toBeGreaterThan(scorer.scoreOfCard(idOf(`${suit}T`)));
});
