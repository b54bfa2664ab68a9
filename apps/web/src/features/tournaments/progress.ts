import type { Tournament, TournamentTable } from '@gaigel/client';
import { currentTexts, defineTexts } from '../../shared/language/texts';
import { decidingNameOf, TOURNAMENT_WORDS } from '../../game/tournaments/words';
import { hasRealCards } from './formats';

const TEXTS = defineTexts({
  en: {
    done: (done: number, all: number): string =>
      `${done} of ${all} ${all === 1 ? 'table' : 'tables'} finished`,
    over: (round: string): string => `${round} ${round.endsWith('finals') ? 'are' : 'is'} over`,
    hand: (number: number, all: number | null): string => `Hand ${number}${all === null ? '' : ` of ${all}`}`,
    playing: 'Playing',
    finished: 'Finished',
    calledOff: 'Closed early',
  },
  de: {
    done: (done, all) => `${done} von ${all} ${all === 1 ? 'Tisch' : 'Tischen'} fertig`,
    over: (round) => `${round} ist vorbei`,
    hand: (number, all) => `Spiel ${number}${all === null ? '' : ` von ${all}`}`,
    playing: 'Spielt',
    finished: 'Fertig',
    calledOff: 'Vorzeitig beendet',
  },
});

/** Describes in one line how far the tournament has come. */
export function progressOf(tournament: Tournament): string {
  const texts = currentTexts(TEXTS);
  const { phase, currentRound, rounds, settings } = tournament;
  if (!currentRound || (phase !== 'playing' && phase !== 'betweenRounds'))
    return currentTexts(TOURNAMENT_WORDS).phases[phase];
  const { number, tables } = currentRound;
  const round =
    decidingNameOf(rounds.at(-1)) ?? currentTexts(TOURNAMENT_WORDS).roundOf(number, settings.rounds);
  if (phase === 'betweenRounds') return texts.over(round);
  return `${round} · ${texts.done(tables.filter(({ finished }) => finished).length, tables.length)}`;
}

export function progressAt(
  { settings, rounds }: Tournament,
  { round, hands, finished, calledOff, entered }: TournamentTable,
): string {
  const texts = currentTexts(TEXTS);
  if (entered) return currentTexts(TOURNAMENT_WORDS).entered;
  if (finished) return calledOff ? texts.calledOff : texts.finished;
  if (hasRealCards(settings)) return texts.playing;
  const planned = rounds[round - 1]!.format.hands;
  return texts.hand(hands + 1, planned !== null && hands < planned ? planned : null);
}
