import { attemptOf } from './attempt';

const move = (text: string) => {
  const [verb, what] = text.split(' ');
  return {
    verb,
    card: verb === 'play' ? what : null,
    suit: verb === 'meld' ? what : null,
    side: null,
  } as any;
};
const option = (text: string, flags: object = {}) => ({ move: move(text), followUp: [], ...flags });
const outcomes = (alternatives: object[], ...tries: string[]) =>
  tries.map((text) => attemptOf({ alternatives } as any, move(text)).outcome);

it('accepts any good move, but no meld in answer to a question about the card', () => {
  const alternatives = [
    option('play H7', { isAdvised: true, isGood: true }),
    option('meld E', { isGood: true, followUp: [move('play H7')] }),
    option('play B7', { isGood: true }),
    option('play BU'),
    option('play HT', { isMade: true }),
  ];
  expect(
    outcomes(alternatives, 'play H7', 'play B7', 'meld E', 'play BU', 'play HT', 'aus', 'play SA'),
  ).toEqual([...['found', 'found', 'whichCard', 'worse', 'again', 'falseCall', 'notAllowed']]);
});

it('accepts a meld where that is the advice', () => {
  const meld = option('meld E', { isAdvised: true, isGood: true, followUp: [move('play EK')] });
  expect(outcomes([meld, option('play EK', { isMade: true })], 'meld E')).toEqual(['found']);
});
