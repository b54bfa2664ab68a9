import { rebuild } from '@gaigel/projections';
import { OPTION_NAMES, STANDARD_OPTIONS } from '@gaigel/rules';
import type { Change, DocumentStore } from '@gaigel/store';
import { type Occasion, occasionsAt } from '../../../../test/support/explorer/recount';
import { hesitantTable } from '../../../../test/support/explorer/tables';
import { erasureOf, partsOf } from '../../../../test/support/read-models/maintenance';
import { importCommit } from '../../../../test/support/read-models/mixed-tables';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { meanOf, rateOf } from '../statistics/estimates';
import { CHOICES, type DecisionKind } from './decisions';
import { DECISION_STATS, DECISIONS_BY_CELL, HAND_DECISIONS } from './documents';
import { type ChoiceFigures, Explorer } from './explorer';
import type { DecisionQuestion } from './question';
import { totalsIdsOf } from './rule-sets';

const KINDS = Object.keys(CHOICES) as DecisionKind[];
const FILTERS: Omit<DecisionQuestion, 'kind'>[] = [
  {},
  { options: { players: 2 } },
  { preset: 'wirtshaus' },
  { options: { autoAus: true } },
  { options: { autoAus: false, meldTiming: 'anyTime' } },
  { preset: 'standard', options: { players: 4, meldTiming: 'onLead' } },
  { trumpsHeld: 2 },
  { options: { meldTiming: 'onLead' }, trumpsHeld: 1, acesHeld: 0 },
  { preset: 'preisgaigel', options: { players: 4 } },
];

const tables = Array.from({ length: 21 }, (_, number) => hesitantTable(number, 6));
const occasions = tables.flatMap(({ events }) => occasionsAt(events));
let rig: Rig;
let explorer: Explorer;

beforeAll(async () => {
  rig = await openRig();
  await Promise.all([[importCommit('brought')], ...tables.map(({ commits }) => commits)].map(rig.append));
  await rig.startProjector();
  await rig.caughtUp();
  explorer = new Explorer(rig.store, 60_000);
});
afterAll(() => rig.close());

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

function fits(occasion: Occasion, { options, preset, ...others }: DecisionQuestion) {
  const facts: Record<string, unknown> = { ...occasion, ...occasion.rules };
  const wanted = { ...options, ...others, ...(preset && { preset }) };
  return Object.entries(wanted).every(([name, value]) => facts[name] === value);
}

function expectFigures(
  rows: ChoiceFigures[],
  all: Occasion[],
  keyOf: (row: Occasion | ChoiceFigures) => string,
) {
  const made = rows.filter(({ share }) => share.total > 0);
  expect(made.map(keyOf).sort()).toEqual([...new Set(all.map(keyOf))].sort());
  for (const row of rows) {
    const own = all.filter((occasion) => keyOf(occasion) === keyOf(row));
    const points = own.map((occasion) => occasion.points!);
    expect(row).toMatchObject({
      share: rateOf(own.length, all.length),
      winRate: rateOf(own.filter(({ won }) => won).length, own.length),
      points: meanOf(sum(points), sum(points.map((each) => each ** 2)), own.length),
    });
    const examples = row.examples.map((example) => JSON.stringify(example));
    const real = own.map(({ handId, step, seat, won }) => JSON.stringify({ handId, step, seat, won }));
    expect(new Set(examples).size).toBe(Math.min(own.length, 3));
    expect(real).toEqual(expect.arrayContaining(examples));
  }
}

it('has hands with every choice, so that equal zeros prove nothing', () => {
  const made = new Set(occasions.map(({ kind, choice }) => `${kind} ${choice}`));
  const possible = KINDS.flatMap((kind) => CHOICES[kind].map((choice) => `${kind} ${choice}`));
  expect(possible.filter((choice) => !made.has(choice))).toEqual(['opening trumpLead']);
  expect(new Set(occasions.map(({ kind, by }) => `${kind} ${by}`)).size).toBe(2 * KINDS.length);
  const standIns = tables.flatMap(({ events }) => events.filter(({ standIn }) => standIn));
  expect(standIns.length).toBeGreaterThan(20);
});

it.each(KINDS)('gives for %s what a recount of the public hands gives', async (kind) => {
  for (const filter of FILTERS.filter(({ trumpsHeld }) => kind !== 'cut' || trumpsHeld === undefined)) {
    const report = await explorer.report({ kind, ...filter });
    for (const by of ['people', 'bots'] as const) {
      const all = occasions.filter((occasion) => occasion.by === by && fits(occasion, { kind, ...filter }));
      expect([filter, by, report[by].occasions]).toEqual([filter, by, all.length]);
      if (kind !== 'opening')
        expect(report[by].choices.map(({ choice }) => choice)).toEqual(all.length > 0 ? CHOICES[kind] : []);
      expectFigures(report[by].choices, all, ({ choice }) => choice);
      expectFigures(
        report[by].byCard,
        kind === 'opening' ? all : [],
        ({ choice, card }) => `${choice} ${card}`,
      );
    }
  }
});

it('finds for a replay the decisions that it counted, and those of hands that it does not count', async () => {
  const handIds = [...new Set(occasions.map(({ handId }) => handId))];
  const order = (one: { step: number; kind: string }, other: typeof one) =>
    one.step - other.step || one.kind.localeCompare(other.kind);
  expect((await explorer.decisionsOf(handIds)).map((found) => found!.sort(order))).toEqual(
    handIds.map((id) =>
      occasions
        .filter(({ handId }) => handId === id)
        .map(({ handId, rules, won, points, ...decision }) => decision)
        .sort(order),
    ),
  );

  const hidden = (await rig.documents('hands')).filter(
    (hand) => hand.visibility === 'private' || hand.imported,
  );
  const [unknown, ...found] = await explorer.decisionsOf(['unknown', ...hidden.map(({ _id }) => _id)]);
  expect([unknown, found.flat().length > hidden.length]).toEqual([null, true]);
  expect((await rig.documents(HAND_DECISIONS.name)).map(({ _id }) => _id).sort()).toEqual(handIds.sort());
});

it('reads totals by their ids, and a few examples along an index', async () => {
  const reads: { index: string[] | null; sorts: boolean; name: string; documents: number }[] = [];
  const find: DocumentStore['find'] = async (collection, query) => {
    const [plan, found] = await Promise.all([
      rig.store.explain(collection, query),
      rig.store.find(collection, query),
    ]);
    reads.push({ ...plan, name: collection.name, documents: found.length });
    return found;
  };
  const watched = new Explorer(Object.assign(Object.create(rig.store), { find }), 60_000);
  await watched.report({ kind: 'rob' });
  await watched.report({ kind: 'rob', options: { autoAus: true } });
  const plans = new Set(reads.map(({ name, index, sorts }) => `${name} ${index?.join()} ${sorts}`));
  expect(plans).toEqual(
    new Set([
      `${DECISION_STATS.name} _id false`,
      `${HAND_DECISIONS.name} ${DECISIONS_BY_CELL.fields.join()} false`,
    ]),
  );
  const ofExamples = reads.filter(({ name }) => name === HAND_DECISIONS.name);
  expect(Math.max(...ofExamples.map(({ documents }) => documents))).toBe(3);
});

it('refuses to narrow by house rules rather than leave some of them out', async () => {
  const narrow = new Explorer(rig.store, 0);
  await expect(narrow.report({ kind: 'rob', options: { autoAus: true } })).rejects.toMatchObject({
    details: { reason: 'TOO_MANY_RULE_SETS' },
  });
  const question = { kind: 'rob', options: { players: 2 } } as const;
  expect(await narrow.report(question)).toEqual(await explorer.report(question));
});

it('names no player, and has the same documents after an erasure and a rebuild', async () => {
  const stored = () => Promise.all([HAND_DECISIONS, DECISION_STATS].map(({ name }) => rig.documents(name)));
  const before = await stored();
  expect(JSON.stringify(before)).not.toMatch(/"p\d"/);
  await rig.append([erasureOf('p0')]);
  await rig.caughtUp();
  await rebuild(partsOf(rig));
  expect(await stored()).toEqual(before);
});

it('adds up more sets of house rules than one read holds', async () => {
  const question = { kind: 'rob', options: { players: 6, autoAus: true } } as const;
  const switches = OPTION_NAMES.filter((name) => STANDARD_OPTIONS[name] === false).slice(0, 9);
  expect(switches).toContain('autoAus');
  const changes = Array.from({ length: 2 ** switches.length }, (_, bits): Change => {
    const departures = Object.fromEntries(switches.map((name, bit) => [name, (bits >> bit) % 2 === 1]));
    const id = totalsIdsOf('rob', 'standard', { ...STANDARD_OPTIONS, ...departures, players: 6 }).at(-1)!;
    return { kind: 'increment', collection: DECISION_STATS, id, amounts: { 'cells.bots_rob__1_0.count': 1 } };
  });
  await rig.store.commit(changes);
  expect((await new Explorer(rig.store, 60_000).report(question)).bots.occasions).toBe(changes.length / 2);
});
