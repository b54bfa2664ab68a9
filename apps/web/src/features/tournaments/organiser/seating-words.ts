import type { Tournament } from '@gaigel/client';
import { currentTexts, defineTexts } from '../../../shared/language/texts';
import { isHere } from '../entries';
import { hasPairs, hasRealCards, sumsScores } from '../formats';
import { sentences } from './sentences';

const TEXTS = defineTexts({
  en: {
    ready: (players: number): string => `${players} players will be drawn.`,
    tables: (count: number): string => (count === 1 ? 'That makes 1 table.' : `That makes ${count} tables.`),
    tableOfTwo: 'At one of them, two play against each other without partners.',
    drawnPairs: (count: number): string => `The lot makes ${count === 1 ? '1 pair' : `${count} pairs`}.`,
    bots: (count: number): string =>
      count === 1 ? 'A bot fills the empty seat.' : `${count} bots fill the empty seats.`,
    botPartners: (count: number): string =>
      `${count === 1 ? 'One player has' : `${count} players have`} a bot as partner.`,
    substitutes: (count: number): string =>
      `${count === 1 ? 'One player lacks a partner, and plays' : `${count} players lack a partner, and each plays`} with a substitute: anybody in the hall, who is not ranked for it.`,
    byes: (count: number, ofPairs: boolean): string =>
      count === 1 ? `One ${ofPairs ? 'pair' : 'player'} gets a bye,` : `${count} players get a bye,`,
    byeWorth: { average: 'which is worth the average of the round.', win: 'which counts as a win.' },
    more: (count: number): string =>
      `With ${count} more ${count === 1 ? 'player' : 'players'} it would come out even.`,
  },
  de: {
    ready: (players) => `${players} Spieler kommen in die Auslosung.`,
    tables: (count) => (count === 1 ? 'Das gibt 1 Tisch.' : `Das gibt ${count} Tische.`),
    tableOfTwo: 'An einem davon spielen zwei ohne Partner gegeneinander.',
    drawnPairs: (count) => (count === 1 ? '1 Paar wird gelost.' : `${count} Paare werden gelost.`),
    bots: (count) =>
      count === 1 ? 'Ein Bot füllt den freien Platz.' : `${count} Bots füllen die freien Plätze.`,
    botPartners: (count) =>
      `${count === 1 ? 'Ein Spieler hat' : `${count} Spieler haben`} einen Bot als Partner.`,
    substitutes: (count) =>
      `${count === 1 ? 'Ein Spieler hat keinen Partner und spielt' : `${count} Spieler haben keinen Partner und spielen je`} mit einem Ersatzspieler: irgendwem aus dem Saal, der dafür nicht gewertet wird.`,
    byes: (count, ofPairs) =>
      count === 1
        ? `Ein ${ofPairs ? 'Paar' : 'Spieler'} bekommt ein Freilos,`
        : `${count} Spieler bekommen ein Freilos,`,
    byeWorth: { average: 'das den Durchschnitt der Runde bringt.', win: 'das als Sieg zählt.' },
    more: (count) => `Mit ${count} ${count === 1 ? 'Spieler' : 'Spielern'} mehr ginge es auf.`,
  },
});

/** Counts the newcomers who would fill every table. They cannot take the seat of a partner who has gone home. */
function playersLacking({ settings, standings, nextSeating }: Tournament): number {
  const { players, byes, incompletePairs } = nextSeating!;
  const seats = settings.rules.options.players;
  if (!hasPairs(settings)) return (seats - (players % seats)) % seats;
  const halved = standings.filter(
    (entry) => entry.players.length === 2 && entry.players.filter(isHere).length === 1,
  );
  return incompletePairs - halved.length + 2 * byes;
}

/** Says in plain words how the next round would be seated. */
export function describeSeating(tournament: Tournament): string {
  const texts = currentTexts(TEXTS);
  const { settings, nextSeating } = tournament;
  const { players, tables, tablesOfTwo, byes, drawnPairs, incompletePairs, houseBots } = nextSeating!;
  const isReal = hasRealCards(settings);
  const lacking = isReal ? playersLacking(tournament) : 0;
  return sentences(
    texts.ready(players),
    texts.tables(tables),
    tablesOfTwo > 0 && texts.tableOfTwo,
    drawnPairs > 0 && texts.drawnPairs(drawnPairs),
    houseBots > 0 && texts.bots(houseBots),
    incompletePairs > 0 && (isReal ? texts.substitutes : texts.botPartners)(incompletePairs),
    byes > 0 &&
      `${texts.byes(byes, hasPairs(settings))} ${texts.byeWorth[sumsScores(settings) ? 'average' : 'win']}`,
    lacking > 0 && texts.more(lacking),
  );
}
