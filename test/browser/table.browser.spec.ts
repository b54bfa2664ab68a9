import type { Card, FollowedTable, HandView, TableSettingsInput } from '@gaigel/client';
import { clientRig } from '../e2e/client-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, ending, legalCards, matchEnd, namesOf, ownCards, signedInAs } from './player';
import { browserRig, expectAccessible, type Visit } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);
const { guest, seat } = clientRig(suite);

const trumpIn = ({ cards, trumps }: HandView) => cards.find((card) => card[0] === trumps);
const ledBy = (verb: string) => (hand: HandView) => hand.legalMoves.find((move) => move.verb === verb)?.card;
const plainCardIn = ledBy('hoeherHat');
const aceIn = ledBy('geElfen');
const eventsOf = (table: FollowedTable, name: string) =>
  table.events.filter(({ __typename }) => __typename === name);

interface Wish {
  settings?: TableSettingsInput;
  visit?: Visit;
  preferences?: object;
  /** Tables are dealt until forehand's cards suit. */
  suits?: (hand: HandView) => unknown;
}

/** Forehand sits in a browser. Each seat also has a client, which plays the others and sees what arrives. */
async function forehandAt({ settings = {}, visit, preferences = {}, suits = () => true }: Wish) {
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
  const { page, hand, own } = await forehandAt({ suits });
  await page.evaluate(() => localStorage.setItem('gaigel.preferences', '{"language":"de"}'));
  await page.reload();
  const cards = page.getByRole('group', { name: 'Deine Karten' }).getByRole('button');

  await cards.nth(hand.cards.indexOf(trumpIn(hand)!)).click({ force: true });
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
  await answer(tables[1]!);
  await page.getByText('Taken by Anna').waitFor();
  await page.getByText('Your turn', { exact: true }).waitFor();

  // Two cards in one gesture. The second would be refused, and the player told so.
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

it('lifts a card first if that is set, and lets a wrong challenge lose the match', async () => {
  const settings = { format: { striche: 2 } };
  const wish = { suits: aceIn, settings, preferences: { selectFirst: true } };
  const { page, hand, cardAt, own, tables } = await forehandAt(wish);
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
  // Taps within half a second are one gesture.
  await until(
    async () =>
      (await button(page, 'Rob').count()) === 0 || void (await button(page, 'Rob').dispatchEvent('click')),
  );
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

it('shows the clock', async () => {
  const { page } = await forehandAt({ settings: { clockSeconds: 300 } });
  expect(await page.getByRole('timer').textContent()).toMatch(/[0-5]:\d\d/);
});

it('gives the seat back from a stand-in', async () => {
  const { page, own } = await forehandAt({ settings: { clockSeconds: 3 } });
  await button(page, 'Play on myself').click();
  await until(() => eventsOf(own, 'SeatTakenBack').length > 0);
  expect(eventsOf(own, 'SeatTakenBack')[0]).toMatchObject({ seat: 0 });
});

it('shows Umschlagen, and plays a whole hand by keyboard', async () => {
  const host = await guest({}, 'Anna');
  const { tableId } = await host.tables.create({
    settings: { rules: { players: 6 }, seating: 'umschlagen' },
  });
  const page = await open(`/table/${tableId}`, { storage: await signedInAs(host), reducedMotion: true });
  await button(page, 'Fill with bots').press('Enter');
  await button(page, 'Start the match').press('Enter');
  const umschlagen = page.getByRole('region', { name: 'Umschlagen' });
  await umschlagen.waitFor();
  expect((await namesOf(umschlagen)).filter((name) => name.endsWith('-Ass'))).toHaveLength(3);
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  // Each sheet gives the focus to its first answer.
  const sheet = page.getByRole('region', { name: /^(Your cut|How do you open\?)$/ });
  await until(async () => {
    const playable = await ownCards(page).evaluateAll((cards) => cards.map((card) => card.ariaDisabled));
    if (await ending(page).isVisible()) return true;
    if (await sheet.isVisible()) await page.keyboard.press('Enter');
    else if (playable.includes('false')) await page.keyboard.press(String(playable.indexOf('false') + 1));
    return false;
  });
  const { nodes } = await until(async () => {
    const found = await host.archive.hands({ playerId: host.id });
    return found.nodes.length > 0 ? found : null;
  });
  expect(await ending(page).getByRole('link').getAttribute('href')).toBe(`/replay/${nodes.at(-1)!.id}`);
});
