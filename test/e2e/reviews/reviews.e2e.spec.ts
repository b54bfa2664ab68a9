import { freePort } from '../../../infra/services/ports';
import { readVectors, VECTOR_FILES } from '../../support/rules/vectors';
import { Caller } from '../../support/api';
import { apiTest } from '../../support/api-test';
import { Company } from '../../support/company';
import { onCluster } from '../../support/deployment';
import { runGaigel } from '../../support/gaigel';
import { scrapeMetrics } from '../../support/metrics';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';

const suite = serverForSuite({ GAIGEL_REVIEW_SAMPLES: '20', GAIGEL_REVIEW_QUEUE: '4' });
const { client, guest } = clientRig(suite);
const finished = VECTOR_FILES.flatMap(readVectors).filter(({ expect }) => expect.result);
const long = finished.filter(({ moves }) => moves.length > 30);
const codeOf = (answer: Promise<unknown>) => answer.then(String, (error) => error.code);

async function imported(...records: any[]) {
  const importer = await guest();
  const ids = (await importer.imports.add(records, { seat: 0 })).map(({ handId }) => handId!);
  for (const id of ids) await until(() => importer.archive.hand(id, { wait: true }).catch(() => null));
  return { importer, ids };
}

/** Deals a hand for two players. In `finish`, whoever takes the first trick calls a false Aus. */
async function shortHand(settings: object) {
  const company = await Company.deal(suite.url, { rules: { players: 2 }, ...settings });
  const { id } = (await company.host.table(company.tableId)).hand;
  const finish = async () => {
    const { hand } = await company.playUntil(({ hand }) => hand.tricks.includes(1));
    const seat: number = hand.tricks.indexOf(1);
    const caller = company.players[seat]!;
    await caller.move(await caller.table(company.tableId), { aus: true });
    const own = client({ token: caller.token! });
    await until(() => own.archive.hand(id, { wait: true }).catch(() => null));
    return { own, seat, playerId: caller.id };
  };
  return { id, finish, host: client({ token: company.host.token! }) };
}

apiTest(
  'reviews an imported hand as the command does, with progress, and at the steps of its replay',
  async () => {
    const record = finished.find(
      ({ expect, moves }) => expect.result.reason === 'uebergaigelt' && moves.length > 12,
    );
    const { importer, ids } = await imported(record);
    const [id] = ids as [string];
    const onlooker = client();
    expect([await onlooker.reviews.find(id), (await onlooker.reviews.follow(id)).value.state]).toEqual([
      null,
      'none',
    ]);

    const told: { state: string; share: number }[] = [];
    const review = await onlooker.reviews.get(id, (progress) => told.push(progress));
    expect([told[0]!.state, told.at(-1)]).toEqual(['queued', { state: 'done', share: 1, ahead: 0 }]);
    expect(told.map(({ share }) => share)).toEqual(told.map(({ share }) => share).sort());
    expect((await onlooker.reviews.request(id)).state).toBe('done');

    const { stdout } = await runGaigel(['review', '--json', '--samples', '20', '-'], {
      input: JSON.stringify(record),
    });
    const { missed, seats, ...offline } = JSON.parse(stdout);
    expect(review).toMatchObject(offline);
    expect(review.seats).toEqual(
      seats.map(({ lesson, ...seat }: any) => ({
        ...seat,
        lesson: { ...lesson, costliest: lesson.costliest && review.moves[lesson.costliest.index] },
      })),
    );
    expect(review.seats.map(({ lesson }) => lesson!.costliest?.decision!.reason?.kind)).toContain(
      'missedAus',
    );
    expect(review.missed.map(({ step }) => step)).toEqual(
      missed.map(({ index }: any) => review.moves[index]!.step),
    );
    expect(review.missed.map(({ move }) => move.verb)).toContain('aus');
    const { events } = await onlooker.archive.replay(id);
    for (const { step, seat, move } of review.moves)
      expect(events[step - 1]).toMatchObject({ seat, ...(move.card && { card: move.card }) });

    expect(await importer.reviews.accuracyOf(importer.id)).toMatchObject({ value: null, handsSearched: 0 });
    expect(
      await importer.reviews.accuracyOf(importer.id, { filter: { includeImported: true } }),
    ).toMatchObject({
      decisions: review.seats[0]!.decisions,
      handsSearched: 1,
    });
  },
);

apiTest('gives nothing of a running hand, and of a private one only to its players', async () => {
  const { id, finish, host } = await shortHand({ visibility: 'private' });
  const codesFor = ({ reviews }: typeof host) =>
    Promise.all(
      [
        reviews.request(id),
        reviews.find(id),
        reviews.follow(id),
        reviews.couldHaveWon(id, { seat: 0, step: 2 }),
      ].map(codeOf),
    );
  const refused = Array(4).fill('NOT_FOUND');
  expect(await codesFor(host)).toEqual(refused);

  const { own, seat, playerId } = await finish();
  const { accuracy, decisions } = (await own.reviews.get(id)).seats[seat]!;
  expect([await codesFor(await guest()), await codesFor(client())]).toEqual([refused, refused]);
  expect(await own.reviews.accuracyOf(playerId)).toEqual({
    value: expect.closeTo(accuracy!),
    hands: 1,
    decisions,
    handsSearched: 1,
    hasOlderHands: false,
  });
  expect((await own.reviews.accuracyOf(playerId, { filter: { players: 4 } })).hands).toBe(0);
  expect((await client().reviews.accuracyOf(playerId)).hands).toBe(0);
});

apiTest('says whether a seat could have won, and refuses a seat or step that the hand lacks', async () => {
  const { id, finish } = await shortHand({ visibility: 'public' });
  const { own, seat } = await finish();
  const { step } = (await own.reviews.get(id)).moves.at(-1)!;
  const { verdict, chance, line } = await own.reviews.couldHaveWon(id, { seat, step: step - 1 });
  if (verdict !== 'unsettled') expect([chance, line.length > 0]).toEqual([+(verdict === 'forcedWin'), true]);
  for (const [field, where] of [
    ['step', { seat, step }],
    ['step', { seat, step: 0 }],
    ['seat', { seat: 2, step: 2 }],
  ] as const)
    await expect(own.reviews.couldHaveWon(id, where)).rejects.toMatchObject({ code: 'INVALID_INPUT', field });

  const won = long.find(({ expect }) => expect.result.reason === 'aus');
  const [wonId] = (await imported(won)).ids as [string];
  const { events } = await own.archive.replay(wonId);
  const call = events.find((event) => event.__typename === 'AusCalled')!;
  expect(
    await own.reviews.couldHaveWon(wonId, { seat: call.seat, step: Number(call.cursor) - 1 }),
  ).toMatchObject({
    verdict: 'forcedWin',
    line: [{ seat: call.seat, move: { verb: 'aus' } }],
  });
});

it("finds a player's costliest decision in a match, and shows a private match only to its players", async () => {
  const settings = { rules: { players: 2 }, format: { hands: 2 }, visibility: 'private' };
  const company = await Company.deal(suite.url, settings);
  const { matchId } = await company.host.table(company.tableId, 'matchId');
  // A tie plays on.
  while ((await company.endHandEarly()).phase !== 'ended') await company.step();
  const { reviews, archive } = client({ token: company.host.token! });
  const before = await until(() => reviews.findMatchLesson(matchId, 0).catch(() => null));
  const hands = (await archive.hands({ matchId })).nodes.toSorted((a, b) => a.number - b.number);
  const lostFirst = hands.toSorted((a, b) => b.result.ranking[0]! - a.result.ranking[0]!).map(({ id }) => id);
  expect(before).toEqual({ handsReviewed: 0, handsToReview: lostFirst, lesson: null, costliestHandId: null });

  for (const seat of [0, 1]) {
    const { handsReviewed, lesson, costliestHandId } = await reviews.getMatchLesson(matchId, seat);
    const worst = await Promise.all(
      hands.map(async ({ id }) => (await reviews.find(id))!.seats[seat]!.lesson!.costliest),
    );
    const losses = worst.map((made) => made?.decision!.loss ?? 0);
    const place = losses.indexOf(Math.max(...losses));
    expect([handsReviewed, lesson!.costliest, costliestHandId]).toEqual([
      hands.length,
      worst[place],
      worst[place] && hands[place]!.id,
    ]);
  }
  expect(await codeOf(reviews.findMatchLesson(matchId, 2))).toBe('INVALID_INPUT');
  expect(await codeOf((await guest()).reviews.findMatchLesson(matchId, 0))).toBe('NOT_FOUND');
});

it('keeps reviews and accuracy through a rebuild and a restart, and forgets an erased player', async () => {
  const { id, finish } = await shortHand({ visibility: 'public' });
  const { own, playerId } = await finish();
  const onlooker = client();
  const review = await onlooker.reviews.get(id);
  const accuracy = await onlooker.reviews.accuracyOf(playerId);
  expect([review.moves.at(-1)!.move.verb, accuracy.hands]).toEqual(['aus', 1]);

  expect((await runGaigel(['rebuild'], { env: suite.site.env })).code).toBe(0);
  await suite.server.restart();
  expect([await onlooker.reviews.find(id), await onlooker.reviews.accuracyOf(playerId)]).toEqual([
    review,
    accuracy,
  ]);

  await own.account.erase();
  expect(await onlooker.reviews.accuracyOf(playerId)).toMatchObject({ value: null, hands: 0, decisions: 0 });
});

it('shares the queue between nodes, gives one address half of it, limits rates, leaves the bots their threads, and finishes what a stopped node began', async () => {
  const [first, second, third] = (await imported(...long.slice(-3))).ids as [string, string, string];
  await suite.server.stop();
  const port = await freePort();
  const slow = await suite.site.startServer({
    GAIGEL_METRICS_PORT: String(port),
    GAIGEL_REVIEW_SAMPLES: '5000',
    GAIGEL_RATES: 'true',
    GAIGEL_RATE_REVIEWS: '4/600',
    GAIGEL_RATE_QUESTIONS: '1/600',
  });
  const caller = new Caller(slow.url);
  const request = async (id: string) =>
    (
      await caller.query(
        `mutation { requestReview(handId: "${id}") { ... on Failure { code } ... on ReviewProgress { ahead } } }`,
      )
    ).requestReview;
  const outcomes = [];
  for (const id of [first, second, second, third, third]) outcomes.push(await request(id));
  expect(outcomes).toEqual([
    { ahead: 0 },
    { ahead: 1 },
    { ahead: 1 },
    { code: 'LIMIT_EXCEEDED' },
    { code: 'RATE_LIMITED' },
  ]);
  const question = `{ couldHaveWon(handId: "${first}", seat: 9, step: 2) { verdict } }`;
  expect([await caller.errorOf(question), await caller.errorOf(question)]).toEqual([
    'INVALID_INPUT',
    'RATE_LIMITED',
  ]);
  await (await client({ url: slow.url }).reviews.follow(first)).until(({ state }) => state === 'running');
  const metrics = await scrapeMetrics(`http://127.0.0.1:${port}/metrics`);
  expect(metrics['gaigel_search_jobs{state="running"}']).toBe(0);

  // SQLite takes one server at a time.
  if (!onCluster) await slow.stop();
  await suite.server.start();
  const { reviews } = client();
  const progress = await reviews.follow(first);
  if (onCluster) expect(progress.value.state).toBe('running');
  await slow.stop();
  await progress.until(({ state }) => state === 'done');
  expect([(await reviews.find(first))!.samples, (await reviews.get(second)).samples]).toEqual([20, 20]);
});
