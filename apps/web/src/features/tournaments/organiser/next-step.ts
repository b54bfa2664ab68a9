import type { Tournament } from '@gaigel/client';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { currentTexts } from '../../../shared/language/texts';
import { type Entrant, entrantName, entrantsOf, entryName, isHere } from '../entries';
import { hasPairs, hasRealCards } from '../formats';
import { ORGANISER_TEXTS } from './organiser-texts';
import { describeSeating } from './seating-words';
import { listOf, sentences } from './sentences';
import { PRIZE_PLACES, tieForPlayOff, tiesIn } from './ties';

/** The text that tells the organiser what comes next, and the button that starts it. */
export interface NextStep {
  text: string;
  start?: {
    label: string;
    isPossible: boolean;
    /** The text of a confirmation. If it is empty, none is asked for. */
    caution: string;
  };
}

/** Disables a step until the players whom it would seat have agreed to the changed settings. */
function onceAgreed(step: NextStep, drawn: Entrant[]): NextStep {
  const awaited = drawn.filter(({ mustAgree }) => mustAgree).map(entrantName);
  if (awaited.length === 0) return step;
  return {
    text: sentences(step.text, currentTexts(ORGANISER_TEXTS).awaitsAgreement(listOf(awaited))),
    start: step.start && { ...step.start, isPossible: false },
  };
}

function roundToCome(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { standings, rounds, settings, nextSeating } = tournament;
  const isReal = hasRealCards(settings);
  const label = texts.start(rounds.length + 1);
  const present = standings.map(({ players }) => players.filter(isHere)).filter(({ length }) => length > 0);
  const entries = present.length - nextSeating!.drawnPairs;
  const needed = hasPairs(settings) ? 2 : settings.rules.options.players;
  if (rounds.length === 0 && entries < needed) {
    const lack = hasPairs(settings) ? texts.tooFewPairs(entries) : texts.tooFew(needed, entries);
    return {
      text:
        isReal && entries === 0
          ? texts.enterNames
          : sentences(lack, isReal ? texts.enterNames : texts.invite),
      start: { label, isPossible: false, caution: '' },
    };
  }

  const choosesBots = !isReal && hasPairs(settings) && settings.partners === 'chosen';
  const alone = choosesBots ? present.filter(({ length }) => length === 1).flat() : [];
  const absent = entrantsOf(tournament).filter(({ status }) => status === 'entered');
  const text = sentences(
    describeSeating(tournament),
    alone.length > 0 && texts.alone(listOf(alone.map(entrantName))),
  );
  const cautions = [
    absent.length > 0 && texts.leftOut(listOf(absent.map(entrantName))),
    rounds.length === 0 && texts.fixes,
    isReal && rounds.length > 0 && texts.anyChanges,
  ].filter(Boolean);
  const caution = cautions.length > 0 ? [text, ...cautions].join('\n\n') : '';
  return onceAgreed({ text, start: { label, isPossible: true, caution } }, present.flat());
}

function roundUnderWay({ currentRound, acceptsEntries, settings }: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  if (hasRealCards(settings)) return { text: texts.collectSlips };
  const running = currentRound!.tables
    .filter(({ finished }) => !finished)
    .map(({ number }) => String(number));
  return {
    text: sentences(
      texts.waitsFor(listOf(running), running.length),
      acceptsEntries && texts.then[settings.nextRound],
    ),
  };
}

function playOffToCome(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { settings, rounds } = tournament;
  const played = rounds.findLast(({ playOff }) => playOff !== null)?.playOff;
  const tie = tieForPlayOff(tournament);
  const text = played
    ? texts.winnersGoOn
    : sentences(
        texts.playOff(settings.playOff),
        tie !== undefined && texts.tieForPlayOff(listOf(tie.entries.map(entryName))),
      );
  const label = played
    ? texts.startStage(currentTexts(TOURNAMENT_WORDS).stage(played / 2))
    : texts.startPlayOff;
  const caution = hasRealCards(settings) ? `${text}\n\n${texts.checkResults}` : '';
  return onceAgreed(
    { text, start: { label, isPossible: true, caution } },
    entrantsOf(tournament).filter(isHere),
  );
}

function decidingHandToCome({ standings, settings }: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const tied = standings.filter(({ place, players }) => place === 1 && players.some(isHere));
  const text = sentences(
    texts.tie(listOf(tied.map(entryName))),
    tied.length > (hasPairs(settings) ? 2 : 3) && texts.heats,
  );
  return onceAgreed(
    { text, start: { label: texts.startDeciding, isPossible: true, caution: '' } },
    tied.flatMap(({ players }) => players.filter(isHere)),
  );
}

function endToCome(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { endNeedsConfirmation, acceptsEntries, standings, settings } = tournament;
  const ending = (text: string, caution: string): NextStep => ({
    text,
    start: { label: texts.finish, isPossible: true, caution },
  });
  if (!endNeedsConfirmation) return { text: texts.allPlayed };
  if (acceptsEntries) return ending(texts.deserted, texts.finishMeaning);
  const leaders = standings.filter(({ place }) => place === 1).map(entryName);
  const first = leaders.length > 0 && texts.first(listOf(leaders));
  if (!hasRealCards(settings)) return ending(texts.afterCorrection, sentences(first, texts.endMeaning));
  const ties = tiesIn(tournament)
    .filter(({ place }) => place <= PRIZE_PLACES)
    .map(({ place, entries }) => texts.shared(place, listOf(entries.map(entryName))));
  return ending(sentences(texts.allPlayed, ...ties), sentences(first, ...ties, texts.endMeaningInHall));
}

function stepOf(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { phase, upcoming, settings, closed } = tournament;
  if (closed || phase === 'cancelled') return { text: texts.closed };
  if (phase === 'finished') return { text: hasRealCards(settings) ? texts.finishedInHall : texts.finished };
  if (phase === 'playing') return roundUnderWay(tournament);
  const steps = {
    round: roundToCome,
    playOff: playOffToCome,
    decidingRound: decidingHandToCome,
    end: endToCome,
  };
  return steps[upcoming ?? 'round'](tournament);
}

export function nextStepIn(tournament: Tournament): NextStep {
  const step = stepOf(tournament);
  if (!tournament.paused || tournament.phase === 'playing') return step;
  const text = sentences(step.text, currentTexts(ORGANISER_TEXTS).whilePaused);
  return { text, start: step.start && { ...step.start, isPossible: false } };
}
