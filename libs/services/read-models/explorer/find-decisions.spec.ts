import { PACK, parseHandRecord, refereeRecord, type Suit } from '@gaigel/rules';
import type { TableEvent } from '@gaigel/table';
import type { ArchivedHand, ArchivedOccupant } from '../common/finished-hand';
import { findDecisions } from './find-decisions';

const PERSON: ArchivedOccupant = { kind: 'player', playerId: 'ann', isBot: false };
const HOUSE_BOT: ArchivedOccupant = { kind: 'houseBot', level: 'club' };

interface Script {
  /** By seat. Seat 0 is forehand, and Herz is trumps. */
  hands: string[];
  /** The next cards to be drawn. */
  talon?: string;
  /** The moves of a stand-in end in `*`. */
  moves?: string;
  rules?: object;
  cut?: Partial<TableEvent>;
  hand?: Partial<ArchivedHand>;
}

function decisionsIn({ hands, talon = '', moves = '', rules, cut, hand }: Script) {
  const top = `${hands.join(' ')} HT ${talon}`.trim().split(' ');
  const rest: string[] = [...PACK];
  for (const card of top) rest.splice(rest.indexOf(card), 1);
  const made = moves.split(', ').filter(Boolean);
  const record = parseHandRecord({
    format: 'gaigel-hand/1',
    rules: { players: hands.length, ...rules },
    dealer: hands.length - 1,
    knock: true,
    deck: [...top, ...rest],
    moves: made.map((move) => move.replace('*', '')),
  });
  if (!record.ok) throw new Error(record.message);
  const { events, illegal } = refereeRecord(record);
  if (illegal) throw new Error(`${made[illegal.index]}: ${illegal.message}`);

  const played: TableEvent[] = [...events];
  made.forEach((move, index) => {
    const place = refereeRecord({ ...record, moves: record.moves.slice(0, index) }).events.length;
    if (move.endsWith('*')) played[place] = { ...played[place]!, standIn: true };
  });
  if (cut) played.unshift({ type: 'DeckCut', seat: 0, cut: 7, ...cut } as TableEvent);
  return findDecisions({
    hand: { trumps: 'H' as Suit, occupants: hands.map(() => PERSON), ...hand } as ArchivedHand,
    events: played.map((event) => ({ at: '', event })),
  });
}

/** All but the opening, as `seat kind choice`. */
const choicesIn = (script: Script) =>
  decisionsIn(script)
    .filter(({ kind }) => kind !== 'opening')
    .map(({ seat, kind, choice }) => `${seat} ${kind} ${choice}`);

const WEAK = 'E7 B7 S7 S7 SU';

describe('an opening', () => {
  it('has its kind of card, and the trumps and aces that were held before it', () => {
    expect(decisionsIn({ hands: ['EA HA HU BK BU', WEAK], moves: '0 geElfen EA' })).toEqual([
      {
        kind: 'opening',
        step: 2,
        seat: 0,
        by: 'people',
        choice: 'geElfen',
        card: 'ace',
        trumpsHeld: 2,
        acesHeld: 2,
      },
    ]);
  });

  it.each([
    ['two ranks to choose from', 'EK BU HA HA HU', '0 hoeherHat BU', {}, ['hoeherHat unter']],
    ['one rank in two suits', 'EU BU HA HA HU', '0 hoeherHat BU', {}, []],
    ['one ace, face up or down', 'EA HK HA HA HU', '0 zweiteAlte EA', {}, ['zweiteAlte ace']],
    ['one ace without Ge-Elfen', 'EA HK HA HA HU', '0 zweiteAlte EA', { geElfen: false }, []],
    ['trumps only', 'HK HK HA HA HU', '0 trumpLead HA', {}, []],
    ['an open lead of trumps', 'EU HK HA HA HU', '0 openLead HA', { openLead: true }, ['openLead trump']],
    ['an announcement instead', 'EK BU EA HA HU', '0 aufDissle, 0 play BU', { aufDissle: true }, []],
    ['a stand-in', 'EK BU HA HA HU', '0 hoeherHat BU*', {}, []],
  ])('with %s', (_, cards, moves, rules, expected) => {
    const found = decisionsIn({ hands: [cards, WEAK], moves, rules });
    expect(found.map(({ choice, card }) => `${choice} ${card}`)).toEqual(expected);
  });

  it.each<[ArchivedOccupant, string]>([
    [HOUSE_BOT, 'bots'],
    [{ kind: 'player', playerId: 'robot', isBot: true }, 'bots'],
    [{ kind: 'anonymous', isBot: true }, 'bots'],
    [{ kind: 'anonymous', isBot: false }, 'people'],
  ])('by %j counts for %s', (occupant, by) => {
    const hand = { occupants: [occupant, by === 'bots' ? PERSON : HOUSE_BOT] };
    const found = decisionsIn({ hands: ['EA HA HU BK BU', WEAK], moves: '0 geElfen EA', hand });
    expect(found).toMatchObject([{ by }]);
  });
});

describe('robbing', () => {
  const deal = { hands: ['EA EA BA H7 BU', WEAK], talon: 'EU ET EU ET' };
  const FIRST_TRICK = '0 geElfen EA, 1 play E7';

  it.each([
    ['0 rob', ['0 rob rob']],
    ['0 claim, 0 play EA, 1 play B7, 0 rob', ['0 rob claim']],
    ['0 claim, 0 rob, 0 play EA', ['0 rob rob']],
    ['0 play EA, 1 play B7, 0 play BA, 1 play S7, 0 rob', ['0 rob wait']],
    ['0 play H7', ['0 rob wait']],
    ['0 aus', []],
    ['0 rob*', []],
    ['0 play EA*, 1 play B7, 0 rob', []],
  ])('is settled by the first turn that allows it: %s', (moves, expected) => {
    expect(choicesIn({ ...deal, moves: `${FIRST_TRICK}, ${moves}` })).toEqual(expected);
  });

  it('is no choice before the first trick, unless the rules allow it', () => {
    expect(choicesIn({ ...deal, moves: FIRST_TRICK })).toEqual([]);
    expect(choicesIn({ ...deal, moves: FIRST_TRICK, rules: { robNeedsTrick: false } })).toEqual([
      '0 rob wait',
    ]);
  });

  it('is no choice for one who has announced instead', () => {
    const rules = { robNeedsTrick: false, aufDissle: true };
    expect(choicesIn({ ...deal, rules, moves: '0 aufDissle, 0 play BU' })).toEqual([]);
  });

  it('names the step of the move, and the same cards for either choice', () => {
    for (const move of ['0 rob', '0 claim', '0 play EA']) {
      const [, found] = decisionsIn({ ...deal, moves: `${FIRST_TRICK}, ${move}` });
      expect(found).toMatchObject({ step: 6, trumpsHeld: 1, acesHeld: 2 });
    }
  });
});

describe('a meld', () => {
  const deal = { hands: ['EA BK BO HK HO', WEAK], talon: 'EA ET EU ET' };
  const FIRST_TRICK = '0 geElfen EA, 1 play E7';

  it.each([
    ['0 meld B, 0 meld H', ['0 meldTwenty meld', '0 meldForty meld']],
    ['0 meld H, 0 play EA', ['0 meldForty meld', '0 meldTwenty wait']],
    ['0 play EA, 0 meld H, 1 play B7, 0 meld B, 0 play EU', ['0 meldTwenty wait', '0 meldForty wait']],
    ['0 meld H*, 0 play EA', ['0 meldTwenty wait']],
    ['1 challenge 0', []],
  ])("is made now if it comes before the seat's next card: %s", (moves, expected) => {
    expect(choicesIn({ ...deal, moves: `${FIRST_TRICK}, ${moves}` })).toEqual(expected);
  });

  it('counts once for two plain pairs', () => {
    const script = { ...deal, hands: ['EA BK BO SK SO', WEAK] };
    expect(choicesIn({ ...script, moves: `${FIRST_TRICK}, 0 meld S, 0 play EA` })).toEqual([
      '0 meldTwenty meld',
    ]);
  });

  const partners = {
    hands: ['EA EU EU ET ET', WEAK, 'BK BO BU BU SU', 'E7 B7 EK EK SK'],
    talon: 'SA SA BA BA',
  };
  const TRICK_OF_FOUR = '0 zweiteAlte EA, 1 play E7, 2 play SU, 3 play E7';

  it('is as prompt on the own turn as out of turn', () => {
    for (const moves of ['2 meld B, 0 play EU, 1 play B7', '0 play EU, 1 play B7, 2 meld B'])
      expect(choicesIn({ ...partners, moves: `${TRICK_OF_FOUR}, ${moves}` })).toEqual(['2 meldTwenty meld']);
  });

  it("can be put off in the first trick, if that is the partner's for sure", () => {
    const moves = '0 geElfen EA, 1 play E7, 2 play SU, 3 play E7, 2 meld B';
    expect(choicesIn({ ...partners, moves })).toEqual(['2 meldTwenty wait']);
  });

  it('is not put off by one whom the rules do not let meld', () => {
    const moves = `${TRICK_OF_FOUR}, 0 play EU, 1 play B7, 2 play BU`;
    expect(choicesIn({ ...partners, moves })).toEqual(['2 meldTwenty wait']);
    expect(choicesIn({ ...partners, moves, rules: { meldTiming: 'onLead' } })).toEqual([]);
  });

  it('does not count if it reaches 101', () => {
    const hands = ['EA EA BA BA HK', 'ET ET BT BT S7'];
    const two = '0 geElfen EA, 1 play ET, 0 play EA, 1 play ET';
    expect(choicesIn({ hands, talon: 'EU EU HO SU', moves: `${two}, 0 meld H` })).toEqual([
      '0 meldForty meld',
    ]);
    const three = `${two}, 0 play BA, 1 play BT`;
    expect(choicesIn({ hands, talon: 'EU EU BU SU HO SU', moves: `${three}, 0 meld H` })).toEqual([]);
  });
});

describe('a cut', () => {
  const hands = ['EA HA HU BK BU', WEAK];

  it('comes before any card is seen', () => {
    expect(decisionsIn({ hands, cut: { seat: 1, cut: null } })).toEqual([
      {
        kind: 'cut',
        step: 1,
        seat: 1,
        by: 'people',
        choice: 'knock',
        card: null,
        trumpsHeld: null,
        acesHeld: null,
      },
    ]);
    expect(choicesIn({ hands, cut: {} })).toEqual(['0 cut cut']);
  });

  it.each<[string, Partial<Script>]>([
    ['a table without knocking', { cut: {}, hand: { withoutKnocking: true } }],
    ['a house bot', { cut: {}, hand: { occupants: [HOUSE_BOT, PERSON] } }],
    ['a stand-in', { cut: { standIn: true } }],
    ['an imported hand', {}],
  ])('is no choice for %s', (_, script) => {
    expect(choicesIn({ hands, ...script })).toEqual([]);
  });
});
