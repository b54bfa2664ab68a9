import type { Card, FollowedTable, HandView, TableSettingsInput } from '@gaigel/client';
import type { Page } from 'playwright-core';
import { setTimeout as sleep } from 'node:timers/promises';
import { clientRig, playUntil } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import {
  button,
  changesOn,
  confirm,
  ending,
  legalCards,
  matchEnd,
  namesOf,
  ownCards,
  signedInAs,
  startAgainstBots,
  tableIdOf,
} from './player';
import { browserRig, expectAccessible, press, type Visit } from './rig';
import { DOUBLE_TAP_MS, SUSPEND_AFTER_MS, TRICK_VISIBLE_MS, withTimersHeld } from './rig/timers';

const suite = serverForSuite({ GAIGEL_STAND_IN_SECONDS: '1' });
const { open } = browserRig(suite);
const { guest, seat } = clientRig(suite);

const trumpIn = ({ cards, trumps }: HandView) => cards.find((card) => card[0] === trumps);
const ledBy = (verb: string) => (hand: HandView) => hand.legalMoves.find((move) => move.verb === verb)?.card;
const plainCardIn = ledBy('hoeherHat');
const aceIn = ledBy('geElfen');
const eventsOf = (table: FollowedTable, name: string) =>
  table.events.filter(({ __typename }) => __typename === name);

interface Options {
  settings?: TableSettingsInput;
  visit?: Visit;
  preferences?: object;
  /** Tables are dealt until forehand's cards suit. */
  suits?: (hand: HandView) => unknown;
}

/** Forehand sits in a browser. Each seat also has a client, which plays the others and sees what arrives. */
async function forehandAt({ settings = {}, visit, preferences = {}, suits = () => true }: Options) {
  const names = ['Anna', 'Bert', 'Cleo', 'Dora'].slice(0, settings.rules?.players ?? 2);
  for (;;) {
    const players = await Promise.all(names.map((name) => guest({}, name)));
    const tables = await seat(players, settings);
    const [own] = tables;
    await tables[own.view.awaitedSeat!]!.cut(20);
    const hand = (await own.until((view) => view.hand)).hand!;
    if (hand.result || !suits(hand)) continue;
    const storage = { ...(await signedInAs(players[0]!)), 'gaigel.preferences': JSON.stringify(preferences) };
    const page = await open(`/table/${own.id}`, { ...visit, storage });
    await ownCards(page).first().waitFor();
    const cardAt = (card?: Card | null) => ownCards(page).nth(hand.cards.indexOf(card!));
    return { page, hand, cardAt, own, tables };
  }
}

async function answer(table: FollowedTable) {
  const { hand } = await table.until((view) => view.awaitedSeat === view.mySeat);
  await table.move(hand!.legalMoves.find(({ card }) => card)!);
}

it('says in German why a card is illegal, and opens face down', async () => {
  const suits = (hand: HandView) => trumpIn(hand) && plainCardIn(hand);
  const { page, hand, own } = await forehandAt({ suits, visit: { motion: true } });
  await page.evaluate(() => localStorage.setItem('gaigel.preferences', '{"language":"de"}'));
  await page.reload();
  const cards = page.getByRole('group', { name: 'Deine Karten' }).getByRole('button');

  const trump = cards.nth(hand.cards.indexOf(trumpIn(hand)!));
  // A disabled card takes only a forced click, which does not wait until the card has flown in. Hovering does.
  await trump.hover();
  await trump.click({ force: true });
  await page.getByText('Mit Trumpf darfst du nur eröffnen, wenn du nichts anderes hast.').waitFor();
  expect(await page.title()).toContain('Du bist dran');
  await expectAccessible(page);

  await cards.nth(hand.cards.indexOf(plainCardIn(hand)!)).click();
  await page
    .getByRole('log')
    .getByText(/^Höher hat: Anna spielt/)
    .waitFor({ state: 'attached' });
  await until(() => eventsOf(own, 'CardPlayed').length > 0);
  expect(eventsOf(own, 'CardPlayed')).toMatchObject([{ card: plainCardIn(hand), faceDown: true }]);
  await until(async () => !(await page.title()).includes('Du bist dran'));
});

it('asks how an ace opens, plays one card for a double tap, and calls Aus only when asked twice', async () => {
  const { page, hand, cardAt, own, tables } = await forehandAt({ suits: aceIn, visit: { size: 'phone' } });
  await cardAt(aceIn(hand)).tap();
  await expectAccessible(page);
  await button(page, /^Ge-Elfen/).tap();
  await withTimersHeld(page, TRICK_VISIBLE_MS, async () => {
    await answer(tables[1]!);
    await page.getByText('Taken by Anna').waitFor();
    // The next card must not count as a double tap with the last.
    await sleep(DOUBLE_TAP_MS);
  });
  await page.getByText('Your turn', { exact: true }).waitFor();

  // One gesture hits two cards. If the second were sent, it would be refused and the player told so.
  await legalCards(page).evaluateAll((cards) =>
    cards.slice(0, 2).forEach((card) => (card as HTMLElement).click()),
  );
  await page.getByText('Waiting for Bert').waitFor();
  expect(await ownCards(page).count()).toBe(4);
  expect((await page.getByRole('alert').allTextContents()).join('')).toBe('');

  await button(page, 'Aus!').tap();
  await expectAccessible(page);
  await button(page, 'Cancel').tap();
  await button(page, 'Aus!').tap();
  expect(eventsOf(own, 'AusCalled')).toEqual([]);
  await button(page, 'Call Aus').tap();
  expect(await ending(page).innerText()).toMatch(/Anna calls Aus[^]*Untergaigelt.*The stake is double/);
  await page.getByRole('img', { name: '2 Deckel' }).waitFor();
});

/** Delays a page's sockets by 150 ms each way from its next load on. While `gate` is pending, a move waits too. */
async function slowNetwork(page: Page) {
  type Message = string | Buffer;
  const network = { gate: Promise.resolve() as Promise<unknown> };
  const delayed = (send: (message: Message) => void, hold?: (message: Message) => unknown) => {
    let earlier: Promise<unknown> = Promise.resolve();
    return (message: Message) => {
      earlier = Promise.all([earlier, sleep(150), hold?.(message)]).then(() => send(message));
    };
  };
  await page.routeWebSocket(/graphql/, (socket) => {
    const server = socket.connectToServer();
    const holdsMove = (message: Message) => String(message).includes('mutation Move') && network.gate;
    socket.onMessage(delayed((message) => server.send(message), holdsMove));
    server.onMessage(delayed((message) => socket.send(message)));
  });
  return network;
}

it('moves a tapped card at once on a slow network, and gives it back with the reason if it is refused', async () => {
  const settings = { rules: { players: 2, aufDissle: true } };
  const { page, hand, cardAt, own } = await forehandAt({
    settings,
    suits: plainCardIn,
    visit: { size: 'phone' },
  });
  const network = await slowNetwork(page);
  await page.reload();
  const onTable = page.getByRole('group', { name: 'Trick', exact: true }).getByText(/^Anna:/);

  /** The move is held back until the card is seen on the table, so no answer can have put it there. */
  async function tapCard(meanwhile: () => Promise<unknown>) {
    let release!: () => void;
    network.gate = new Promise<void>((resolve) => (release = resolve));
    await until(async () => {
      if ((await onTable.count()) > 0) return true;
      // A tap that comes too soon after the last one counts as part of it.
      await cardAt(plainCardIn(hand)).tap();
      return (await onTable.count()) > 0;
    });
    expect([await ownCards(page).count(), eventsOf(own, 'CardPlayed')]).toEqual([4, []]);
    await meanwhile();
    release();
  }

  // Her other device announces first, and after that no opening is legal.
  await tapCard(async () => {
    expect(await onTable.textContent()).toContain('face down');
    await own.move({ verb: 'aufDissle' });
  });
  await page.getByRole('alert').getByText('Only the first card of a hand has an opening.').waitFor();
  expect([await ownCards(page).count(), await onTable.count()]).toEqual([5, 0]);
  await page.getByRole('group', { name: 'Anna' }).getByText('Auf Dissle', { exact: true }).waitFor();

  await tapCard(async () => expect((await page.getByRole('alert').allTextContents()).join('')).toBe(''));
  await page.getByText('Waiting for Bert').waitFor();
  expect([await ownCards(page).count(), await onTable.count()]).toEqual([4, 1]);
  await until(() => eventsOf(own, 'CardPlayed').length > 0);
  expect(eventsOf(own, 'CardPlayed')).toMatchObject([{ card: plainCardIn(hand) }]);
});

it('lifts a card first if that is set, and lets a wrong challenge lose the match', async () => {
  const settings = { format: { striche: 2 } };
  const options = { suits: aceIn, settings, preferences: { selectFirst: true } };
  const { page, hand, cardAt, own, tables } = await forehandAt(options);
  await cardAt(aceIn(hand)).click();
  await button(page, /^Ge-Elfen/).click();
  await answer(tables[1]!);
  await page.getByText('Your turn', { exact: true }).waitFor();

  await legalCards(page).first().click();
  await page.getByText('Tap the card again to play it').waitFor();
  expect(eventsOf(own, 'CardPlayed')).toHaveLength(2);
  await legalCards(page).first().click();
  await until(() => eventsOf(own, 'CardPlayed').length === 3);

  await tables[1]!.move({ verb: 'challenge', side: 0 });
  expect(await ending(page).innerText()).toMatch(/^Won![^]*Bert challenges Anna[^]*challenge was wrong/);
  await button(page, 'Continue').click();
  await matchEnd(page).getByRole('img', { name: '2 Striche' }).waitFor();
  await expectAccessible(page);
});

it('claims and robs, and announces a play for five only after a question', async () => {
  const settings = { rules: { players: 2, robNeedsTrick: false, aufDissle: true } };
  const suits = (hand: HandView) => hand.legalMoves.some(({ verb }) => verb === 'claim');
  const { page, own } = await forehandAt({ settings, suits });
  const talon = page.getByRole('region', { name: 'Table', exact: true });

  await button(page, 'Lay Diß').click();
  await talon.getByText('Claimed by Anna').waitFor();
  expect(await ownCards(page).count()).toBe(4);
  await button(page, 'Rob').click();
  await until(async () => (await ownCards(page).count()) === 5);

  await button(page, 'Auf Dissle').click();
  await button(page.getByRole('dialog'), 'Auf Dissle').click();
  await talon.getByRole('group', { name: 'Anna' }).getByText('Auf Dissle', { exact: true }).waitFor();
  await until(() => eventsOf(own, 'FiveAnnounced').length === 1);
});

it('shows a signal to the partner, and neither it nor any hand to an onlooker', async () => {
  const settings = { rules: { players: 4 }, noticeChance: 0 };
  const { page, hand, cardAt, own, tables } = await forehandAt({ settings, suits: plainCardIn });
  const onlooker = await open(`/table/${own.id}`, { size: 'phone' });
  await onlooker.getByText('You are watching.').waitFor();

  await button(page, 'Winken').click();
  await expectAccessible(page);
  await button(page, 'Lead Herz').click();
  await until(() => eventsOf(tables[2]!, 'SignalSent').length === 1);
  await tables[2]!.signal({ strongInTrumps: true });
  await page
    .getByRole('log')
    .getByText('Cleo signals “I am strong in trumps”')
    .waitFor({ state: 'attached' });

  const held = await namesOf(ownCards(page));
  await cardAt(plainCardIn(hand)).click();
  await onlooker.getByText('Waiting for Bert').waitFor();
  expect(await onlooker.locator('main').textContent()).not.toMatch(/signals|Lead Herz/);
  const faces = onlooker.getByRole('img', { name: /^(Eichel|Blatt|Herz|Schellen)-/ });
  expect([held.length, await faces.count()]).toEqual([5, 1]);
  await expectAccessible(onlooker);
});

it('lets the audio sleep between sounds', async () => {
  const { page, hand, cardAt, tables } = await forehandAt({ suits: plainCardIn });
  const tones = await page.evaluateHandle(() => {
    // The app drops a sound that comes late, as it may on a busy machine.
    performance.now = () => 0;
    const started: OscillatorNode[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (this: OscillatorNode, when) {
      started.push(this);
      start.call(this, when);
    };
    return started;
  });
  const count = () => tones.evaluate((all) => all.length);
  await withTimersHeld(page, SUSPEND_AFTER_MS, async () => {
    await cardAt(plainCardIn(hand)).click();
    await until(count);
  });
  await until(() => tones.evaluate(([tone]) => tone!.context.state === 'suspended'));

  const before = await count();
  await answer(tables[1]!);
  await until(async () => (await count()) > before);
});

it('shows the clock, the way back to it on other pages, and no lesson while it runs', async () => {
  const { page } = await forehandAt({ settings: { clockSeconds: 300 } });
  expect(await page.getByRole('timer').textContent()).toMatch(/[0-5]:\d\d/);
  await page.goto('/rules');
  await page.getByText('Your table waits for you.').waitFor();
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Back to the table' }).click();
  await page.getByRole('timer').waitFor();

  const table = page.url();
  await page.goto(`${table}?lesson=earlier`);
  await page.getByRole('timer').waitFor();
  expect(page.url()).toBe(table);
});

it('gives the seat back from a stand-in', async () => {
  const anna = await guest({}, 'Anna');
  const [own] = await seat([anna], { rules: { players: 2 }, clockSeconds: 3 });
  // With its only player away, the table deals no hand, and so waits for as long as the page takes.
  await own.until(({ phase, seats }) => phase === 'cutting' && seats[0]!.standIn);
  const page = await open(`/table/${own.id}`, { storage: await signedInAs(anna) });
  await button(page, 'Play on myself').click();
  await until(() => eventsOf(own, 'SeatTakenBack').length > 0);
  expect(eventsOf(own, 'SeatTakenBack')[0]).toMatchObject({ seat: 0 });
});

it('lets a stand-in play for a friend who is gone, until they take the seat back', async () => {
  const [anna, bert] = [await guest({}, 'Anna'), await guest({}, 'Bert')];
  const [hers, his] = await seat([anna, bert]);
  await playUntil([hers, his!], () => hers.view.hand?.turn === 1);
  his!.stop();
  const page = await open(`/table/${hers.id}`, { size: 'phone', storage: await signedInAs(anna) });
  await page.getByText('Waiting for Bert, who is not connected').waitFor();
  await button(page, 'Let a stand-in play').tap();
  await page.getByRole('group', { name: 'Bert' }).getByText('Stand-in').waitFor();
  await until(() => eventsOf(hers, 'TrickTaken').length > 0);
  expect(eventsOf(hers, 'CardPlayed')[1]).toMatchObject({ seat: 1, standIn: true });

  const back = await open(`/table/${hers.id}`, { storage: await signedInAs(bert) });
  await button(back, 'Play on myself').click();
  await page.getByRole('group', { name: 'Bert' }).getByText('Stand-in').waitFor({ state: 'detached' });
});

it("closes the menu when the player's clock starts, and says that an unplayed match was aborted", async () => {
  const [anna, bert] = [await guest({}, 'Anna'), await guest({}, 'Bert')];
  const [hers, his] = await seat([anna, bert], { clockSeconds: 300, onLeave: 'concede' });
  await hers.cut(20);
  const page = await open(`/table/${hers.id}`, { size: 'phone', storage: await signedInAs(bert) });
  await button(page, 'This table').tap();
  await page.getByRole('dialog').waitFor();
  await answer(hers);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(his!.view.result).toBeNull();

  await anna.tables.leave(hers.id);
  expect(await matchEnd(page).innerText()).toMatch(/was aborted[^]*had not played yet[^]*not rated/);
  expect(await button(page, 'Rematch').count()).toBe(0);
  await page.reload();
  await matchEnd(page).waitFor();
  await page.getByRole('group', { name: 'Anna' }).waitFor();
});

describe('a rematch', () => {
  const offerOn = (page: Page) => page.getByRole('group', { name: 'Rematch' });
  const board = (page: Page) => page.getByRole('region', { name: 'Table', exact: true });

  async function matchPlayedBy(...names: string[]) {
    const players = await Promise.all(names.map((name) => guest({}, name)));
    const tables = await seat(players, { format: { hands: 1 } });
    await playUntil(tables, () => tables[0].view.result);
    const openAs = async (seat: number, address: string, visit?: Visit) =>
      open(address, { ...visit, storage: await signedInAs(players[seat]!) });
    return { players, openAs, id: tables[0].id };
  }

  it('shows what has changed since the match, and starts on the acceptance of just that', async () => {
    const { players, openAs, id } = await matchPlayedBy('Anna', 'Bert');
    const [anna, bert] = await Promise.all([
      openAs(0, `/table/${id}`),
      openAs(1, `/table/${id}`, { size: 'phone' }),
    ]);
    for (const page of [anna, bert]) await button(page, 'Continue').click();
    await button(anna, 'Rematch').click();
    await anna.getByText('Still missing: Bert.').waitFor();
    expect(await offerOn(bert).innerText()).toMatch(/Asked for by Anna\.\s+Still missing: you\./);

    await until(() => tableIdOf(anna) !== id);
    const rules = { players: 2, meldDiss: true };
    await players[0]!.tables.changeSettings(tableIdOf(anna), {
      rules,
      format: { hands: 1 },
      clockSeconds: 90,
    });
    expect(await changesOn(bert)).toEqual([
      'Time per turn: 90 s (before: No clock)',
      'Points: Counted in the head (before: Shown)',
      'Melding the Diß: yes (before: no)',
    ]);
    await expectAccessible(bert);
    await button(bert, 'Accept with these changes').tap();
    await board(anna).waitFor();
    await until(() => tableIdOf(bert) === tableIdOf(anna));
    await bert.goBack();
    expect(tableIdOf(bert)).not.toBe(id);
  });

  it('reaches the first page, where it can be declined, withdrawn and followed to its table', async () => {
    const { players, openAs, id } = await matchPlayedBy('Anna', 'Bert');
    const [anna, bert] = await Promise.all([openAs(0, `/table/${id}`), openAs(1, '/', { size: 'phone' })]);
    await button(anna, 'Continue').click();
    await button(anna, 'Rematch').click();
    await button(offerOn(bert), 'Decline').tap();
    await confirm(bert, 'Decline');
    await anna.getByText('The rematch is off.').waitFor();
    await anna.getByText('Bert has declined the rematch.').waitFor();
    await offerOn(bert).waitFor({ state: 'detached' });

    // Bert changes his mind twice.
    await anna.getByRole('link', { name: 'To the first page' }).click();
    await players[1]!.tables.rematch(id);
    await offerOn(anna).getByText('Asked for by Bert.').waitFor();
    await expectAccessible(anna);
    await button(offerOn(bert), 'Withdraw').tap();
    await confirm(bert, 'Withdraw');
    await offerOn(anna).waitFor({ state: 'detached' });

    const { tableId } = await players[1]!.tables.rematch(id);
    await button(offerOn(anna), 'Accept the rematch').click();
    await Promise.all([anna, bert].map((page) => board(page).waitFor()));
    expect([anna, bert].map(tableIdOf)).toEqual([tableId, tableId]);
  });

  it('is withdrawn by a player who starts another match, and waits in the menu there', async () => {
    const { players, openAs, id } = await matchPlayedBy('Anna', 'Bert');
    await players[0]!.tables.rematch(id);
    const anna = await openAs(0, '/');
    await offerOn(anna).waitFor();
    await startAgainstBots(anna, 2);
    await until(async () => (await players[1]!.lobby.rematchOffers()).length === 0);

    const { tableId } = await players[1]!.tables.rematch(id);
    await button(anna, 'This table').click();
    await button(offerOn(anna), 'Accept the rematch').click();
    await until(() => tableIdOf(anna) === tableId);
  });
});

it('shows Umschlagen, and plays a whole hand by keyboard', async () => {
  const host = await guest({}, 'Anna');
  const { tableId } = await host.tables.create({
    settings: { rules: { players: 6 }, seating: 'umschlagen' },
  });
  const page = await open(`/table/${tableId}`, { storage: await signedInAs(host), quickTricks: true });
  await press(button(page, 'Fill with bots'));
  await press(button(page, 'Start the match'));
  const umschlagen = page.getByRole('region', { name: 'Umschlagen' });
  await umschlagen.waitFor();
  expect((await namesOf(umschlagen)).filter((name) => name.endsWith('-Ass'))).toHaveLength(3);
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  // Each sheet gives the focus to its first answer.
  const sheet = page.getByRole('region', { name: /^(Your cut|How do you open\?)$/ });
  for (;;) {
    await ending(page).or(sheet).or(legalCards(page)).first().waitFor();
    const playable = await ownCards(page).evaluateAll((cards) => cards.map((card) => card.ariaDisabled));
    if (await ending(page).isVisible()) break;
    if (await sheet.isVisible()) await page.keyboard.press('Enter');
    else if (playable.includes('false')) await page.keyboard.press(String(playable.indexOf('false') + 1));
    await sleep(DOUBLE_TAP_MS);
  }
  const { nodes } = await until(async () => {
    const found = await host.archive.hands({ playerId: host.id });
    return found.nodes.length > 0 ? found : null;
  });
  expect(await ending(page).getByRole('link').getAttribute('href')).toBe(`/replay/${nodes.at(-1)!.id}`);
});
