import type { Tournament, TournamentTable } from '@gaigel/client';
import { currentTexts, defineTexts } from '../../shared/language/texts';
import { roundNameIn, TOURNAMENT_WORDS } from '../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    done: (done: number, all: number): string =>
      `${done} of ${all} ${all === 1 ? 'table' : 'tables'} finished`,
    over: (round: string): string => `${round} is over`,
    hand: (number: number, all: number | null): string => `Hand ${number}${all === null ? '' : ` of ${all}`}`,
    finished: 'Finished',
    calledOff: 'Closed early',
  },
  de: {
    done: (done, all) => `${done} von ${all} ${all === 1 ? 'Tisch' : 'Tischen'} fertig`,
    over: (round) => `${round} ist vorbei`,
    hand: (number, all) => `Spiel ${number}${all === null ? '' : ` von ${all}`}`,
    finished: 'Fertig',
    calledOff: 'Vorzeitig beendet',
  },
});

/** Describes in one line how far the tournament has come. */
export function progressOf(tournament: Tournament): string {
  const texts = currentTexts(TEXTS);
  const { phase, currentRound } = tournament;
  if (!currentRound || (phase !== 'playing' && phase !== 'betweenRounds'))
    return currentTexts(TOURNAMENT_WORDS).phases[phase];
  const { number, tables } = currentRound;
  const round = roundNameIn(tournament, number);
  if (phase === 'betweenRounds') return texts.over(round);
  return `${round} · ${texts.done(tables.filter(({ finished }) => finished).length, tables.length)}`;
}

export function progressAt(
  { settings }: Tournament,
  { round, hands, finished, calledOff }: TournamentTable,
): string {
  const texts = currentTexts(TEXTS);
  if (finished) return calledOff ? texts.calledOff : texts.finished;
  const planned = round > settings.rounds ? null : settings.format.hands;
  return texts.hand(hands + 1, planned !== null && hands < planned ? planned : null);
}
