import type { Commit } from '@gaigel/event-log';
import { type Amendment, amendmentStream, removalStream } from '@gaigel/imports';
import { isHandEvent } from '@gaigel/rules';
import { type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { accessOf } from '../../../../test/support/read-models/maintenance';
import { importCommit } from '../../../../test/support/read-models/mixed-tables';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { IMPORTS, importsModel } from '../imports/documents';
import { MODEL_COLLECTIONS } from './models';

const played = new ScriptedTable('elsewhere', [null, null]).play(4).hands;

/** The commit has format 1, where the importer is whoever named a seat. */
function importOf(index: number, playerId: string, day: number): Commit {
  const events = played[index]!.events.map(({ event }) => event).filter(isHandEvent);
  return {
    ...importCommit(`hand${index}`),
    at: `2025-03-0${day}T19:00:00.000Z`,
    events: [{ type: 'HandImported', events, own: { seat: 1, playerId, isBot: false } }],
  };
}

function removalOf(index: number): Commit {
  const events = [{ type: 'ImportRemoved', by: 'importer' }];
  return { ...importCommit(''), format: 2, stream: removalStream(`hand${index}`), events };
}

const kept = importOf(0, 'ann', 1);
// One shares all its totals with the kept hand, one has a day to itself, and one a player.
const removed = [importOf(1, 'ann', 1), importOf(2, 'ann', 2), importOf(3, 'bob', 1)];
const removals = [1, 2, 3].map(removalOf);

async function project(runs: Commit[][], through?: (rig: Rig) => DocumentStore) {
  const rig = await openRig();
  try {
    for (const commits of runs) {
      await rig.append(commits);
      const projector = await rig.startProjector(through?.(rig));
      await rig.caughtUp();
      await projector.stop();
    }
    const read = async ({ name, scope }: (typeof MODEL_COLLECTIONS)[number]) =>
      // A hand's place in the log depends on the order of the runs.
      (await rig.documents(name, scope)).map(({ arrival, ...document }) => document);
    const models = await Promise.all(
      MODEL_COLLECTIONS.filter((each) => !importsModel.collections.includes(each)).map(read),
    );
    const imports = (await read(IMPORTS)).map(({ sortKey, ...document }) => document);
    return { models, imports };
  } finally {
    await rig.close();
  }
}

const REMOVED = [1, 2, 3].map((index) => ({ _id: `hand${index}`, removedBy: 'importer' }));
const ledgerOfKept = (...playerIds: string[]) => ({
  _id: 'hand0',
  entries: [{ number: 0, playerId: playerIds[0], seat: 1, isBot: false }],
  playerIds,
  importerIds: playerIds,
});
let expected: Awaited<ReturnType<typeof project>>;
beforeAll(async () => {
  const { models } = await project([[kept]]);
  expected = { models, imports: [ledgerOfKept('ann'), ...REMOVED] };
});

it.each<[string, Commit[][]]>([
  ['before', [removals, [kept, ...removed]]],
  ['in one batch with', [[kept, ...removed, ...removals]]],
])('leaves no trace of hands whose removal is read %s their import', async (_, runs) => {
  expect(await project(runs)).toEqual(expected);
});

/** A store that fails once, just after it has taken a hand out. */
function cuttingShort() {
  let state: 'before' | 'removing' | 'cut' = 'before';
  const through = ({ store }: Rig) => {
    const commit: DocumentStore['commit'] = (changes) => {
      if (state === 'removing') {
        state = 'cut';
        return Promise.reject(new StoreUnavailableError('The line is down.'));
      }
      if (
        state === 'before' &&
        changes.some(({ kind, collection }) => kind === 'remove' && collection.name === 'hands')
      )
        state = 'removing';
      return store.commit(changes);
    };
    return Object.assign(Object.create(store), { commit });
  };
  return { through, state: () => state };
}

it('leaves no trace of stored hands, and subtracts them once although the removal is cut short', async () => {
  const { through, state } = cuttingShort();
  expect(await project([[kept, ...removed], removals], through)).toEqual(expected);
  expect([state(), expected.models.flat().length > 8]).toEqual(['cut', true]);
});

it('forgets an erased importer, and removes their hands all the same', async () => {
  const erasure = accessOf('ann', 'erased');
  const { models, imports } = await project([[erasure], [kept]]);
  expect(imports).toEqual([ledgerOfKept()]);
  expect(
    await project([
      [kept, ...removed],
      [erasure, ...removals],
    ]),
  ).toEqual({ models, imports: [...imports, ...REMOVED] });
});

describe('a hand that several players import', () => {
  const amendment = (number: number, event: Amendment): Commit => ({
    ...importCommit(''),
    format: 2,
    stream: amendmentStream('hand0', number),
    events: [event],
  });
  const claim = (number: number, playerId: string, seat: number) =>
    amendment(number, { type: 'SeatClaimed', playerId, seat, isBot: false });
  // Bob joins Ann, and she withdraws. Cem takes her seat, and later erases his account.
  const [bob, withdrawal, cem, erasure] = [
    claim(1, 'bob', 0),
    amendment(2, { type: 'ImportWithdrawn', numbers: [0] }),
    claim(3, 'cem', 1),
    accessOf('cem', 'erased'),
  ];
  let alone: typeof expected;
  beforeAll(async () => {
    const events = [{ ...(kept.events[0] as object), own: { seat: 0, playerId: 'bob', isBot: false } }];
    alone = await project([[{ ...kept, events }]]);
  });

  it.each<[string, Commit[][]]>([
    ['in order', [[kept], [bob], [withdrawal, cem], [erasure]]],
    ['out of order', [[erasure, cem, withdrawal], [kept], [bob]]],
  ])('counts once, and for those who are left, if its amendments are read %s', async (_, runs) => {
    const { through, state } = cuttingShort();
    const { models, imports } = await project(runs, through);
    expect([models, state()]).toEqual([alone.models, 'cut']);
    expect(imports).toEqual([
      {
        _id: 'hand0',
        entries: [
          { number: 0, playerId: 'ann', seat: 1, isBot: false },
          { number: 1, playerId: 'bob', seat: 0, isBot: false },
          { number: 2, withdraws: [0] },
          { number: 3, seat: 1, isBot: false },
        ],
        playerIds: ['ann', 'bob'],
        importerIds: ['bob'],
      },
    ]);
  });
});
