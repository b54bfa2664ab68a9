import type { DealStorage, FollowedTable, TableUpdate } from '@gaigel/client';
import { commitmentOf, cutOf } from '@gaigel/fair-deal';
import { Caller } from '../../support/api';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig, playUntil } from '../../support/client-rig';
import { tamperingSocket } from '../../support/tampering-socket';

const suite = serverForSuite();
const rig = clientRig(suite);

const OTHER_SEED = 'ab'.repeat(32);
const OTHER_SALT = 'cd'.repeat(16);
const anotherCard = (card: string) => (card === 'EA' ? 'BA' : 'EA');
const tricksAt = ({ view }: FollowedTable) => view.hand?.tricks.reduce((sum, count) => sum + count) ?? 0;

function browserStorage() {
  const items = new Map<string, string>();
  const storage: DealStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
  return { items, storage };
}

/** A bot could be confused by a view that was folded from false events, but the legal moves are true. */
const anyCardAt = ({ view }: FollowedTable) => view.hand?.legalMoves.find(({ card }) => card);

async function firstVerdict(tables: FollowedTable[], moveAt?: typeof anyCardAt) {
  await playUntil(tables, () => tables.every(({ verdicts }) => verdicts.length > 0), moveAt);
  return tables[0]!.verdicts[0]!;
}

describe('a seated client', () => {
  it.each([2, 3, 4, 6])(
    'verifies the deals of a match of %i with Umschlagen and house bots',
    async (players) => {
      const { items, storage } = browserStorage();
      const settings = {
        seating: 'umschlagen',
        format: { hands: 2 },
        rules: { preset: 'wirtshaus', players },
      } as const;
      const [table] = await rig.seat([await rig.guest({ storage })], settings);
      const updates: TableUpdate[] = [];
      table.onUpdate((update) => updates.push(update));

      await playUntil([table], () => table.view.phase === 'ended');

      expect(table.verdicts.slice(0, 2)).toMatchObject([
        { handNumber: 1, verified: true, withOwnSalt: true, unaskedCut: false },
        { handNumber: 2, verified: true, withOwnSalt: true, unaskedCut: false },
      ]);
      expect(updates.flatMap(({ verdicts }) => verdicts)).toEqual(table.verdicts);
      expect(items.size).toBe(0);
    },
  );

  it('remembers its salt over a reload', async () => {
    const { storage } = browserStorage();
    const before = await rig.guest({ storage });
    const tables = await rig.deal(before, await rig.guest());
    await playUntil(tables, () => tables.every((table) => tricksAt(table) >= 1));
    before.close();

    const reloaded = await rig.client({ token: before.token, storage }).follow(tables[0].id);
    const otherDevice = await rig.client({ token: before.token }).follow(tables[0].id);

    expect(await firstVerdict([reloaded, tables[1]])).toMatchObject({ verified: true, withOwnSalt: true });
    expect(await until(() => otherDevice.verdicts[0])).toMatchObject({ verified: true, withOwnSalt: false });
  });

  it('checks a hand that ended while it was away', async () => {
    const { storage } = browserStorage();
    const before = await rig.guest({ storage });
    const [mine, theirs] = await rig.deal(before, await rig.guest());
    before.close();
    const otherDevice = await rig.client({ token: before.token }).follow(mine.id);
    await playUntil(
      [otherDevice, theirs],
      () => theirs.verdicts.length > 0 || otherDevice.verdicts.length > 0,
    );

    const reloaded = await rig.client({ token: before.token, storage }).follow(mine.id);

    expect(reloaded.verdicts).toMatchObject([{ handNumber: 1, verified: true, withOwnSalt: true }]);
  });

  it('says so when its salt came too late for the deal', async () => {
    const [cutter, late] = [await rig.guest(), await rig.guest()];
    const { tableId } = await cutter.tables.create({ settings: { showPoints: true, rules: { players: 2 } } });
    await late.tables.join(tableId);
    await cutter.tables.start(tableId);
    await new Caller(suite.url, cutter.token).must('cut', { tableId, lift: 3 });

    const tables = [await late.follow(tableId), await cutter.follow(tableId)];

    expect(await firstVerdict(tables)).toMatchObject({ verified: true, withOwnSalt: false });
  });

  it('flags a cut in its name that it did not make', async () => {
    const cutter = await rig.guest();
    const tables = await rig.seat([cutter, await rig.guest()]);
    await new Caller(suite.url, cutter.token).must('cut', { tableId: tables[0].id, lift: 3 });

    expect(await firstVerdict(tables)).toMatchObject({ verified: true, unaskedCut: true });
    expect(tables[1].verdicts[0]).toMatchObject({ verified: true, unaskedCut: false });
  });

  it('refuses a message that would close its socket', async () => {
    const player = await rig.guest();
    const tables = await rig.seat([player], { rules: { players: 2 } });

    for (const text of ['a'.repeat(70_000), 'ß'.repeat(35_000)])
      await expect(player.chat.post(tables[0].id, text)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });

    expect(await firstVerdict(tables)).toMatchObject({ verified: true });
  });

  it('plays on with a storage that fails', async () => {
    const fail = () => {
      throw new Error('The storage is full.');
    };
    const player = await rig.guest({ storage: { getItem: () => '{', setItem: fail, removeItem: fail } });

    expect(await firstVerdict(await rig.seat([player], { rules: { players: 2 } }))).toMatchObject({
      withOwnSalt: true,
    });
  });
});

describe('a client whose messages are tampered with', () => {
  const inProof = (change: (proof: any) => unknown) => ({ HandScored: ({ proof }: any) => change(proof) });
  /** Alters the hand in every view. An unknown event makes the client ask for one before each move and at the end. */
  const inHand = (change: (hand: any) => unknown) => ({
    update: ({ firstTable, events, cursor, legalMoves }: any) => {
      if (firstTable?.hand) change(firstTable.hand);
      else if (!firstTable && (legalMoves.length > 0 || events.some(({ result }: any) => result)))
        events.push({ __typename: 'Unknown', cursor });
    },
  });
  /** Hides the events of a type. Their cursors stay, since the player waits for the cursor of each of their moves. */
  const without = (type: string) => ({
    update: (update: any) =>
      (update.events = update.events.map((event: any) =>
        event.__typename === type ? { __typename: 'Unknown', cursor: event.cursor } : event,
      )),
  });
  const playsAce = (play: any) => play.seat === 1 && (play.card &&= 'EA');
  const anotherCut = (cut: number) => (cut % 47) + 1;

  // The client plays against house bots. At two seats it cuts the first hand, and at three the bot at seat 1 does.
  it.each<[string, string, number, Record<string, (event: any) => unknown>]>([
    ['another seed', 'wrongSeed', 2, inProof((proof) => (proof.seed = OTHER_SEED))],
    [
      'another seed with its commitment',
      'commitmentChanged',
      2,
      inProof((proof) => Object.assign(proof, { seed: OTHER_SEED, commitment: commitmentOf(OTHER_SEED) })),
    ],
    ['a dropped salt', 'saltMissing', 2, inProof((proof) => (proof.salts[0] = null))],
    ['a salt at another seat', 'saltMissing', 2, inProof((proof) => proof.salts.reverse())],
    ['a salt for a house bot', 'saltOfHouseBot', 2, inProof((proof) => (proof.salts[1] = OTHER_SALT))],
    ['a salt too many', 'malformedProof', 2, inProof((proof) => proof.salts.push(OTHER_SALT))],
    [
      'a cut other than the announced',
      'wrongCut',
      2,
      inProof((proof) => (proof.cut = anotherCut(proof.cut))),
    ],
    [
      'a cut other than its own',
      'wrongCut',
      2,
      { DeckCut: (event) => (event.cut = 5), ...inProof((proof) => (proof.cut = 5)) },
    ],
    [
      "a bot's cut that the server chose",
      'cutNotFromSeed',
      3,
      inProof((proof) => (proof.cut = anotherCut(cutOf(proof.seed)))),
    ],
    [
      "a bot's cut passed off as a player's",
      'cutNotFromSeed',
      3,
      inProof((proof) => (proof.cutBy = 'player')),
    ],
    ['a knock that was none', 'wrongKnock', 2, { CardsDealt: (event) => (event.knock = true) }],
    [
      'another card dealt',
      'wrongCards',
      2,
      { CardsDealt: ({ hands: [own] }) => (own[0] = anotherCard(own[0])) },
    ],
    [
      'another trump card',
      'wrongTrumpCard',
      2,
      { CardsDealt: (event) => (event.trumpCard = anotherCard(event.trumpCard)) },
    ],
    [
      'another card drawn',
      'wrongDraw',
      2,
      { CardsDrawn: ({ draws }) => draws.forEach((draw: any) => (draw.card &&= anotherCard(draw.card))) },
    ],
    [
      "other cards in a bot's play",
      'wrongPlay',
      2,
      {
        CardPlayed: playsAce,
        TrickTaken: ({ plays }) => plays.forEach(playsAce),
        ...inHand(({ trick, lastTrick, pastTricks }) =>
          [trick, lastTrick?.plays ?? [], ...pastTricks.map(({ plays }: any) => plays)]
            .flat()
            .forEach(playsAce),
        ),
      },
    ],
    [
      'another card in its view',
      'wrongCards',
      2,
      inHand(({ cards, lastTrick }) => lastTrick && (cards[0] &&= anotherCard(cards[0]))),
    ],
    [
      'a card too few in its view',
      'wrongCards',
      2,
      inHand(({ cards, lastTrick }) => lastTrick && cards.pop()),
    ],
    ['a cut put down to another seat', 'wrongCut', 2, { DeckCut: (event) => (event.seat = 1) }],
    ['a cut for an unknown hand', 'withheld', 2, { DeckCut: (event) => (event.handNumber = 99) }],
    ['a proof for an unknown hand', 'withheld', 2, { HandScored: (event) => (event.handNumber = 99) }],
    ['a view of an unknown hand', 'withheld', 2, inHand((hand) => (hand.number = 99))],
    ['a missing cut', 'withheld', 2, without('DeckCut')],
    ['a missing deal', 'withheld', 2, without('CardsDealt')],
    ['missing tricks', 'withheld', 2, without('TrickTaken')],
    ['a hidden card in a trick', 'withheld', 2, { TrickTaken: ({ plays }) => (plays[0].card = null) }],
    [
      'a missing proof',
      'withheld',
      2,
      {
        update: (update) => {
          without('HandScored').update(update);
          inHand((hand) => (hand.proof = null)).update(update);
        },
      },
    ],
  ])('catches %s', async (_, fault, players, changes) => {
    const player = await rig.guest({ webSocket: tamperingSocket(changes) });

    expect(await firstVerdict(await rig.seat([player], { rules: { players } }), anyCardAt)).toMatchObject({
      verified: false,
      fault,
    });
  });

  it.each<[string, Record<string, (event: any) => unknown>]>([
    ['cards', { SeatsDrawn: ({ cards: [first] }) => (first.card = anotherCard(first.card)) }],
    ['seats', { SeatsDrawn: ({ order }) => order.reverse() }],
    ['dealer', { MatchStarted: (event) => (event.dealer = (event.dealer + 1) % 4) }],
  ])('catches Umschlagen with other %s', async (_, changes) => {
    const player = await rig.guest({ webSocket: tamperingSocket(changes) });
    const tables = await rig.seat([player], { seating: 'umschlagen', rules: { players: 4 } });

    expect(await firstVerdict(tables)).toMatchObject({ verified: false, fault: 'wrongUmschlagen' });
  });
});
