import { commitmentOf, cutOf, deckOf } from '@gaigel/fair-deal';
import { Refusal } from '@gaigel/refusal';
import { Scene, typesOf } from '../../../../test/support/table/scene';
import { resolveSettings } from '../resolve-settings';

const ended = ({ phase }: { phase: string }) => phase === 'ended';

describe.each([2, 3, 4, 6])('a match of %i', (players) => {
  const scene = Scene.started({ rules: { players }, seating: 'umschlagen' }, { seed: players }).playUntil(
    ended,
  );
  const deals = scene.ofType('CardsDealt');

  it('moves the deal on from the seat that drew the first ace', () => {
    const firstAce = scene.ofType('SeatsDrawn')[0]!.cards.find(({ card }) => card.endsWith('A'))!;
    expect(deals.map(({ dealer }) => dealer)).toEqual(
      deals.map((_, hand) => (firstAce.seat + hand) % players),
    );
    expect(scene.ofType('DeckCut').map(({ seat }) => (seat + 1) % players)).toEqual(
      deals.map(({ dealer }) => dealer),
    );
  });

  it('seats those who drew an ace on one side', () => {
    const aces = scene.ofType('SeatsDrawn')[0]!.cards.filter(({ card }) => card.endsWith('A'));
    const sides = aces.map(({ seat }) => scene.view(`p${seat}`).seats[scene.view(`p${seat}`).mySeat!]!.side);
    expect(sides).toEqual(new Array(players < 4 ? 1 : players / 2).fill(sides[0]));
  });

  it('deals every hand from the seed that it committed to before', () => {
    const proofs = scene.ofType('HandScored').map(({ proof }) => proof);
    const commitments = scene.ofType('SeedCommitted').map(({ commitment }) => commitment);
    expect(proofs.map(({ seed }) => commitmentOf(seed))).toEqual(commitments.slice(0, proofs.length));
    expect(proofs.map(deckOf)).toEqual(deals.map(({ deck }) => deck));
  });

  it('ends decided, and then deals no more', () => {
    expect(scene.table.outcome?.outcome).toBe('decided');
    expect(scene.view(null)).toMatchObject({ awaitedSeat: null, nextDeal: null });
    expect(scene.try('p0', { type: 'cut', cut: 3 })).toBe('WRONG_PHASE');
  });
});

describe('the cut', () => {
  it('belongs to the seat before the dealer', () => {
    const scene = Scene.started();
    expect(scene.try('p0', { type: 'cut', cut: 3 })).toBe('FORBIDDEN');
    expect([0, 48].map((cut) => scene.try('p2', { type: 'cut', cut }))).toEqual([
      'INVALID_INPUT',
      'INVALID_INPUT',
    ]);
    expect(scene.try('p2', { type: 'cut', cut: null })).toContainEqual(
      expect.objectContaining({ knock: true }),
    );
  });

  it('cannot be a knock where the table does without', () => {
    expect(Scene.started({ knocking: false }).try('p2', { type: 'cut', cut: null })).toBe('INVALID_INPUT');
  });

  it('follows from the seed for a house bot', () => {
    const { proof } = Scene.dealt({}, { bots: [2] }).table.hand!;
    expect(proof).toMatchObject({ cutBy: 'seed', cut: cutOf(proof!.seed) });
  });
});

describe('salts', () => {
  const salt = 'ab'.repeat(16);

  it('change the deck, and follow their player through Umschlagen', () => {
    const [plain, salted] = [false, true].map((salts) => {
      const scene = new Scene({ seating: 'umschlagen' }, 3);
      for (const player of ['p1', 'p2', 'p3']) scene.join(player);
      if (salts) scene.must('p1', { type: 'salt', salt, commitment: scene.table.nextSeed!.commitment });
      scene.must('p0', { type: 'start' });
      scene.step();
      return scene;
    }) as [Scene, Scene];
    expect(salted.table.hand!.proof!.seed).toBe(plain.table.hand!.proof!.seed);
    expect(salted.ofType('CardsDealt')[0]!.deck).not.toEqual(plain.ofType('CardsDealt')[0]!.deck);
    expect(salted.table.hand!.proof!.salts.indexOf(salt)).toBe(salted.view('p1').mySeat);
  });

  it('are taken once, in hex, and only for the coming deal', () => {
    const scene = Scene.started();
    const { commitment } = scene.table.nextSeed!;
    expect(scene.try('p1', { type: 'salt', salt: 'my name is Ann', commitment })).toBe('INVALID_INPUT');
    expect(typesOf(scene.try('p1', { type: 'salt', salt, commitment }))).toEqual(['SaltGiven']);
    expect(scene.try('p1', { type: 'salt', salt, commitment })).toBe('LIMIT_EXCEEDED');
    scene.step();
    expect(scene.try('p0', { type: 'salt', salt, commitment })).toBe('WRONG_PHASE');
  });
});

describe('leaving and closing', () => {
  it('hands the seat to a house bot, and the table to the next player', () => {
    const scene = Scene.dealt();
    expect(typesOf(scene.try('p0', { type: 'leave' }))).toEqual(['SeatVacated', 'SeatTaken', 'HostChanged']);
    expect(scene.view('p0')).toMatchObject({ mySeat: null, hostId: 'p1', hand: { cards: [] } });
    expect(scene.playUntil(ended).table.outcome?.outcome).toBe('decided');
  });

  it("concedes for the leaver's side where the table agreed on that", () => {
    const scene = Scene.dealt({ onLeave: 'concede' }).playUntil(({ movedSeats }) => movedSeats.length === 2);
    scene.must('p2', { type: 'leave' });
    expect(scene.table.outcome).toEqual({ outcome: 'conceded', ranking: [1, 0] });
    expect(scene.view('p0').hand).toMatchObject({ legalMoves: [], turn: null, proof: null });
  });

  it.each([
    ['its host closes it', (scene: Scene) => scene.must('p0', { type: 'close' }), 'host'],
    ['its last player leaves', (scene: Scene) => scene.must('p0', { type: 'leave' }), 'deserted'],
    ['it expires', (scene: Scene) => scene.wait(), 'expired'],
  ])("is nobody's win when %s", (_, end, cause) => {
    const scene = Scene.dealt({ winken: false }, { bots: [1, 2, 3] });
    expect(end(scene).slice(-2)).toEqual([
      { type: 'MatchEnded', outcome: 'aborted', ranking: [], abortedBy: [0] },
      { type: 'TableClosed', cause },
    ]);
    expect(scene.action).toBeNull();
  });
});

it.each([
  [{ rules: { players: 3 }, format: { kind: 'deckel', pool: 5 } }, 'format'],
  [{ format: { kind: 'striche', pool: 0 } }, 'pool'],
  [{ format: { kind: 'hands', hands: 101 } }, 'hands'],
  [{ clockSeconds: 1 }, 'clockSeconds'],
  [{ noticeChance: 1.5 }, 'noticeChance'],
  [{ rules: { handSize: 4 } }, 'handSize'],
] as const)('refuses the settings %j', (request, field) => {
  const refusal = resolveSettings(request);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ code: 'INVALID_INPUT', details: { field } });
});

describe('the cut for the first dealer', () => {
  it('is shown to whoever arrives until a trick has been taken', () => {
    const scene = Scene.started({ seating: 'highestCard' });
    const [drawn] = scene.ofType('SeatsDrawn');
    expect(drawn!.cards.length).toBeGreaterThanOrEqual(4);
    while (scene.ofType('TrickTaken').length === 0) {
      expect(scene.view('p1').seatDraw()).toEqual(drawn);
      scene.step();
    }
    expect(scene.view('p1').seatDraw()).toBeNull();
    expect(Scene.started().view('p1').seatDraw()).toBeNull();
  });
});
