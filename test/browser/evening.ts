import type { Page } from 'playwright-core';
import type { serverForSuite } from '../support/server';
import { button } from './player';
import { type browserRig, expectAccessible, typeKeys } from './rig';

const WORDS = {
  en: {
    ownName: 'Your name',
    choices: ['Real cards', 'Kreuzgaigel', 'Drawn once', 'Hands won'],
    invitation: 'By invitation',
    length: 'Each round',
    create: 'Create the tournament',
    names: 'Names',
    understood: '39 players · 2 left out',
    enter: /^Enter \d+ names?$/,
    uneven: /That makes 10 tables.*with a substitute.*With 1 more player it would come out even/,
    late: 'Enter late arrivals',
    even: '40 players will be drawn. That makes 10 tables. The lot makes 1 pair.',
    start: (round: number) => `Start round ${round}`,
    printRound: 'Print seating and slips',
    back: 'To the tournament’s page',
    table: (number: number) => `Table ${number}`,
    substitute: 'Substitute',
    refusal: 'That adds up to 21, but 20 hands give 20.',
    missing: 'Missing: tables 5, 6, 7, 8, 9 and 10.',
    offline: 'No connection. Reconnecting …',
    saving: 'Saving …',
    complete: 'All results are in.',
    replaced: 'The entered result was replaced.',
    end: 'End the tournament',
    printWinners: 'Print the winners',
    winners: 'Winners',
    place: (place: number, hands: number) => `Place ${place} · ${hands} hands won`,
    entered: 'The results were entered',
  },
  de: {
    ownName: 'Dein Name',
    choices: ['Echte Karten', 'Kreuzgaigel', 'Einmal gelost', 'Gewonnene Spiele'],
    invitation: 'Auf Einladung',
    length: 'Pro Runde',
    create: 'Turnier anlegen',
    names: 'Namen',
    understood: '39 Spieler · 2 ausgelassen',
    enter: /^\d+ Namen eintragen$/,
    uneven: /Das gibt 10 Tische.*mit einem Ersatzspieler.*Mit 1 Spieler mehr ginge es auf/,
    late: 'Nachzügler eintragen',
    even: '40 Spieler kommen in die Auslosung. Das gibt 10 Tische. 1 Paar wird gelost.',
    start: (round: number) => `Runde ${round} starten`,
    printRound: 'Sitzplan und Spielzettel drucken',
    back: 'Zur Turnierseite',
    table: (number: number) => `Tisch ${number}`,
    substitute: 'Ersatzspieler',
    refusal: 'Das macht zusammen 21, aber 20 Spiele ergeben 20.',
    missing: 'Es fehlen die Tische 5, 6, 7, 8, 9 und 10.',
    offline: 'Keine Verbindung',
    saving: 'Speichert …',
    complete: 'Alle Ergebnisse sind da.',
    replaced: 'Das eingetragene Ergebnis wurde ersetzt.',
    end: 'Turnier beenden',
    printWinners: 'Sieger drucken',
    winners: 'Sieger',
    place: (place: number, hands: number) => `Platz ${place} · ${hands} Spiele gewonnen`,
    entered: 'Die Ergebnisse wurden eingetragen',
  },
};

const A4 = [595, 842];
const HANDS = 20;
const PEOPLE = ['Bäuerle', 'Häfele', 'Kübler', 'Maier', 'Schäufele'].flatMap((surname) =>
  ['Anna', 'Bernd', 'Christa', 'Dieter', 'Erika', 'Fritz', 'Gisela', 'Hans-Jörg'].map((first) => [
    first,
    surname,
  ]),
);
const NAMES = PEOPLE.map((parts) => parts.join(' '));
const LATE = NAMES.at(-1)!;
const PASTED = [
  'Teilnehmer:',
  '',
  'Nr.\tNachname\tVorname',
  ...PEOPLE.slice(0, -1).map(([first, surname], index) => `${index + 1}\t${surname}\t${first}`),
].join('\r\n');

/** A table's two sides, each with its two names. */
type Table = string[][];

/** Returns the texts of the `bdi` elements in each of the cells of each row. */
function namesIn(page: Page, rows: string, cells: string) {
  return page
    .locator(rows)
    .evaluateAll(
      (all, selector) =>
        all.map((row) =>
          [...row.querySelectorAll(selector)].map((cell) =>
            [...cell.querySelectorAll('bdi')].map((name) => name.textContent),
          ),
        ),
      cells,
    );
}

/** Prints the page, and returns the width and height of each sheet in points. */
async function pageSizesOf(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map((box) =>
    box.slice(1).map((length) => Math.round(Number(length))),
  );
}

/** Runs an evening of 40 with partners by lot and three rounds of 20 hands, from a pasted list to the printed winners. */
export async function runEvening(
  suite: ReturnType<typeof serverForSuite>,
  { open, faults }: ReturnType<typeof browserRig>,
  language: keyof typeof WORDS,
) {
  const words = WORDS[language];
  const page = await open('/tournaments/new', { language });
  const radio = (name: string) => page.getByRole('radio', { name, exact: true });
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const row = (number: number) => page.getByRole('group', { name: words.table(number), exact: true });
  const hasFocus = (number: number) =>
    row(number).locator('input').first().and(page.locator(':focus')).waitFor();
  async function confirm(name: string) {
    await button(page, name).click();
    await button(page.getByRole('dialog'), name).click();
  }
  async function enterNames(text: string) {
    await page.getByRole('textbox', { name: words.names }).fill(text);
    await button(page, words.enter).waitFor();
  }

  /** The sum knows only the printed seating and the slips. A pair goes by its first name, since its second may be late. */
  const sums = new Map<string, number>();
  const pairs = new Map<string, string[]>();
  let favourite: string | undefined;
  function play(round: number, tables: Table[]) {
    // One pair wins every hand, so that no draw can lead to a tie for first place.
    favourite ??= tables[0]![0]![0];
    return tables.map((sides, index) => {
      const [first, second] = sides.map(([name]) => name!) as [string, string];
      const score =
        first === favourite ? HANDS : second === favourite ? 0 : 4 + ((5 * index + 3 * round) % 13);
      sums.set(first, (sums.get(first) ?? 0) + score).set(second, (sums.get(second) ?? 0) + HANDS - score);
      for (const side of sides) pairs.set(side[0]!, side);
      return score;
    });
  }

  async function drawAndPrint(round: number) {
    await confirm(words.start(round));
    await follow(words.printRound);
    await page.getByRole('article', { name: words.table(10) }).waitFor();
    const tables = await namesIn(page, 'table:not(article *) tr', 'td');
    expect(tables.flat(2).sort()).toEqual(
      [...NAMES.slice(0, -1), round === 1 ? words.substitute : LATE].sort(),
    );
    expect(await namesIn(page, 'article', 'td:has(bdi)')).toEqual(tables);
    const byName = tables.flatMap((sides, index) =>
      sides.flat().map((name) => `${name} ${words.table(index + 1)}`),
    );
    expect((await page.getByRole('listitem').allTextContents()).sort()).toEqual(
      byName.filter((line) => !line.startsWith(words.substitute)).sort(),
    );
    // The two lists take a page each, and the ten slips five.
    if (round === 1) expect(await pageSizesOf(page)).toEqual(Array(7).fill(A4));
    await follow(words.back);
    await hasFocus(1);
    return play(round, tables);
  }
  const type = (scores: number[]) => typeKeys(page, scores.map((score) => `${score}\n`).join(''));

  await page.getByLabel(words.ownName).fill('Otto');
  for (const name of words.choices) await radio(name).check();
  await page.getByLabel(words.length, { exact: true }).selectOption(String(HANDS));
  expect(await radio(words.invitation).isChecked()).toBe(true);
  await button(page, words.create).click();
  await enterNames(PASTED);
  await page.getByText(words.understood).waitFor();
  await button(page, words.enter).click();
  await page.getByText(words.uneven).waitFor();

  // Table 1 is refused, and table 2 is mistyped in a way that nobody notices yet.
  const first = await drawAndPrint(1);
  await typeKeys(page, `${first[0]}\t1\n`);
  await row(1).getByText(words.refusal).waitFor();
  await type([first[1]! + 1, ...first.slice(2)]);
  await hasFocus(1);
  await typeKeys(page, '\t0\n');
  await page.getByText(words.complete).waitFor();
  await expectAccessible(page);

  await page.getByText(words.late).click();
  await enterNames(LATE);
  await button(page, words.enter).click();
  await page.getByText(words.even).waitFor();

  // The server dies after four tables, and the organiser types on.
  const second = await drawAndPrint(2);
  await type(second.slice(0, 4));
  await page.getByText(words.missing).waitFor();
  faults.allowConnectionErrors();
  await suite.server.stop('SIGKILL');
  await page.getByText(words.offline).waitFor();
  await type(second.slice(4, -1));
  await typeKeys(page, String(second.at(-1)));
  await row(9).getByText(words.saving).waitFor();
  await suite.server.start();
  await page.reload();
  await hasFocus(10);
  await typeKeys(page, '\n');
  await page.getByText(words.complete).waitFor();

  await radio('1').check();
  await page.getByRole('heading', { name: /(Round|Runde) 1$/ }).waitFor();
  await row(2)
    .locator(`label:first-child input[value="${first[1]! + 1}"]`)
    .waitFor();
  await row(2).locator('input').first().focus();
  await type([first[1]!]);
  await page.getByText(words.replaced).nth(1).waitFor();

  await type(await drawAndPrint(3));
  await confirm(words.end);
  await follow(words.printWinners);
  await page.emulateMedia({ media: 'print' });
  const winners = page.getByRole('list', { name: words.winners }).getByRole('listitem');
  await page.getByRole('document').getByText(words.entered).nth(1).waitFor();

  const expected = [...sums].map(([name, hands]) => ({
    place: 1 + [...sums.values()].filter((other) => other > hands).length,
    names: pairs.get(name)!.join(' & '),
    hands,
  }));
  const printed = await page.locator('tbody tr').evaluateAll((rows) =>
    rows.map((each) => ({
      place: Number(each.firstElementChild!.textContent),
      names: [...each.querySelectorAll('bdi')].map((name) => name.textContent).join(' & '),
      hands: Number(each.lastElementChild!.textContent),
    })),
  );
  expect(printed).toHaveLength(20);
  expect(new Set(printed)).toEqual(new Set(expected));
  const podium = await winners.evaluateAll((places) =>
    places.flatMap((place) =>
      [...place.querySelectorAll('bdi')].map(
        ({ textContent }) => `${place.firstElementChild!.textContent.replace('*', '')}: ${textContent}`,
      ),
    ),
  );
  expect(podium.sort()).toEqual(
    expected
      .filter(({ place }) => place <= 3)
      .map(({ place, names, hands }) => `${words.place(place, hands)}: ${names}`)
      .sort(),
  );
}
