// These tests run the web app's keeping and sending of pads against a real server, without a browser.
import { addPadHand, type PadHand, undoOnPad } from '@gaigel/score-pads';
import { KeptPads } from '../../../apps/web/src/features/score-pads/kept-pads';
import { PadSync, sharingStateOf } from '../../../apps/web/src/features/score-pads/pad-sync';
import { inputOf, sheetOf } from '../../../apps/web/src/features/score-pads/sheets';
import { clientRig } from '../../support/client-rig';
import { codeOf } from '../../support/moderation-rig';
import { sheetWith, wonBy } from '../../support/score-pads';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const { client, proxy } = clientRig(suite);

/** Makes a device with one pad, whose tabs share its storage and its network. */
async function device() {
  const entries = new Map<string, string>();
  const storage = {
    get length() {
      return entries.size;
    },
    key: (index: number) => [...entries.keys()][index] ?? null,
    getItem: (key: string) => entries.get(key) ?? null,
    setItem: (key: string, value: string) => void entries.set(key, value),
    removeItem: (key: string) => void entries.delete(key),
  };
  const network = await proxy();
  const server = client().scorePads;
  const pads = new KeptPads(storage, () => undefined);
  const secret = server.newSecret();
  const id = pads.create(secret, sheetWith([], { format: { kind: 'hands', hands: 100 } }));
  return {
    ...{ entries, network, server, pads, secret, id },
    tap: (hand: PadHand) => pads.edit(id, (sheet) => addPadHand(sheet, hand)),
    state: () => sharingStateOf(pads.find(id)!, pads.receiptOf(id)),
    onServer: async () => sheetOf(await server.get(id)).matches[0]!.hands,
    async openTab() {
      const own = client({ url: network.url });
      await own.connected();
      return Object.assign(new PadSync(new KeptPads(storage, () => undefined), own, () => undefined), {
        own,
      });
    },
  };
}

async function sharingDevice() {
  const made = await device();
  const tab = await made.openTab();
  made.pads.ask(made.id, 'share');
  await tab.sendAll();
  return { ...made, tab };
}

it('sends nothing of a pad that is not shared, or whose sharing was called off while offline', async () => {
  const { network, pads, id, tap, openTab, state } = await device();
  const tab = await openTab();
  tap(wonBy(0));
  await Promise.all([tab.sendAll(), tab.check(id)]);
  network.faults.network = 'refused';
  network.cutAll();
  await until(() => tab.own.state === 'reconnecting');
  pads.ask(id, 'share');
  await tab.sendAll();
  pads.ask(id, 'unshare');
  network.faults.network = 'up';
  await until(() => tab.own.state === 'connected');
  await tab.sendAll();
  expect(state()).toBe('unshared');
  expect(Buffer.concat(network.requests).toString()).toContain('deleteScorePad');
  expect(Buffer.concat(network.requests).toString()).not.toContain('Anna');
});

it('counts a tap once when the reply is lost, and sends what was tapped meanwhile', async () => {
  const { network, tab, tap, state, onServer } = await sharingDevice();
  network.faults.loseReplyTo = 'saveScorePad';
  tap(wonBy(0));
  const sending = tab.sendAll();
  await until(async () => (await onServer()).length === 1);
  tap(wonBy(1, true));
  expect(state()).toBe('saving');
  network.faults.loseReplyTo = undefined;
  await sending;
  expect([state(), await onServer()]).toEqual(['shared', [wonBy(0), wonBy(1, true)]]);
});

it('ends with the sheet of the device when three tabs send at once', async () => {
  const { pads, id, tab, openTab, tap, state, onServer } = await sharingDevice();
  const tabs = [tab, await openTab(), await openTab()];
  const sendings = [];
  for (let step = 0; step < 30; step++) {
    if (step % 3 === 2) pads.edit(id, undoOnPad);
    else tap(wonBy(step % 2));
    sendings.push(...tabs.map((each) => each.sendAll()));
    await tab.own.site.get();
  }
  await Promise.all(sendings);
  const expected = Array.from({ length: 10 }, (_, index) => wonBy(index % 2));
  expect([state(), pads.find(id)!.sheet.matches[0]!.hands, await onServer()]).toEqual([
    'shared',
    expected,
    expected,
  ]);
});

it('mends an older copy on the server, and keeps a pad that the server has forgotten', async () => {
  const { pads, id, secret, server, tab, tap, state, onServer } = await sharingDevice();
  tap(wonBy(0));
  await tab.sendAll();
  await server.delete(secret);
  await server.share(secret, inputOf(sheetWith()));
  await tab.check(id);
  expect(await onServer()).toEqual([wonBy(0)]);

  await server.delete(secret);
  tap(wonBy(1));
  await tab.sendAll();
  expect([state(), await codeOf(server.get(id))]).toEqual(['forgotten', 'NOT_FOUND']);
  pads.ask(id, 'share');
  await tab.sendAll();
  expect(await onServer()).toEqual([wonBy(0), wonBy(1)]);
});

it('holds a refused pad until it is changed', async () => {
  const { pads, id, server, tab } = await sharingDevice();
  const rename = (name: string) => pads.edit(id, (sheet) => ({ ...sheet, names: sheet.names.with(0, name) }));
  rename('\u200b');
  await tab.sendAll();
  expect(tab.failureOf(pads.find(id)!)).toMatchObject({ reason: 'TEXT_EMPTY' });
  rename('Änne');
  await tab.sendAll();
  expect([tab.failureOf(pads.find(id)!), (await server.get(id)).names[0]]).toEqual([undefined, 'Änne']);
});

it('lets a later tab finish a deletion, and passes over a damaged entry', async () => {
  const { entries, pads, id, server, openTab } = await sharingDevice();
  entries.set('gaigel.pad.damaged', '{"sheet":{');
  pads.ask(id, 'delete');
  await (await openTab()).sendAll();
  expect([await codeOf(server.get(id)), [...entries.keys()]]).toEqual(['NOT_FOUND', ['gaigel.pad.damaged']]);
});
