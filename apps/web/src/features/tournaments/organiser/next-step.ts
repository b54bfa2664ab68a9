import type { Tournament } from '@gaigel/client';
import { FORMATS } from '../../../shared/language/formats';
import { currentTexts } from '../../../shared/language/texts';
import { nameOf } from '../../../shared/ui/player-name';
import { type Entrant, entrantsOf, entryName, isHere } from '../entries';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { ORGANISER_TEXTS } from './organiser-texts';

const ENTRIES_PER_TABLE = { preisgaigel: 3, kreuzgaigel: 2 };
const MAX_NAMED = 12;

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

export function listOf(names: string[]): string {
  return names.length > MAX_NAMED
    ? `${names.slice(0, MAX_NAMED).join(', ')} …`
    : currentTexts(FORMATS).list(names);
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Disables a step until the players whom it would seat have agreed to the changed settings. */
function onceAgreed(step: NextStep, drawn: Entrant[]): NextStep {
  const awaited = drawn.filter(({ mustAgree }) => mustAgree).map(nameOf);
  if (awaited.length === 0) return step;
  return {
    text: sentences(step.text, currentTexts(ORGANISER_TEXTS).awaitsAgreement(listOf(awaited))),
    start: step.start && { ...step.start, isPossible: false },
  };
}

function roundToCome(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { standings, rounds, settings } = tournament;
  const { kind } = settings;
  const label = texts.start(rounds.length + 1);
  const present = standings.map(({ players }) => players.filter(isHere)).filter(({ length }) => length > 0);
  if (rounds.length === 0 && present.length < ENTRIES_PER_TABLE[kind])
    return {
      text: sentences(texts.tooFew[kind](present.length), texts.invite),
      start: { label, isPossible: false, caution: '' },
    };

  const odd = present.length % ENTRIES_PER_TABLE[kind];
  const alone = kind === 'kreuzgaigel' ? present.filter(({ length }) => length === 1).flat() : [];
  const absent = entrantsOf(tournament).filter(({ status }) => status === 'entered');
  const text = sentences(
    texts.ready(currentTexts(TOURNAMENT_WORDS).players(present.flat().length)),
    odd > 0 && (kind === 'kreuzgaigel' ? texts.bye : texts.bots(ENTRIES_PER_TABLE[kind] - odd)),
    alone.length > 0 && texts.alone(listOf(alone.map(nameOf))),
  );
  const cautions = [
    absent.length > 0 && texts.leftOut(listOf(absent.map(nameOf))),
    rounds.length === 0 && texts.fixes,
  ].filter(Boolean);
  const caution = cautions.length > 0 ? [text, ...cautions].join('\n\n') : '';
  return onceAgreed({ text, start: { label, isPossible: true, caution } }, present.flat());
}

function roundUnderWay({ currentRound, acceptsEntries, settings }: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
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

function stepOf(tournament: Tournament): NextStep {
  const texts = currentTexts(ORGANISER_TEXTS);
  const { phase, upcoming, acceptsEntries, standings, settings } = tournament;
  if (phase === 'finished') return { text: texts.finished };
  if (phase === 'playing') return roundUnderWay(tournament);
  if (upcoming === 'decidingRound') {
    const tied = standings.filter(({ place, players }) => place === 1 && players.some(isHere));
    const text = sentences(
      texts.tie(listOf(tied.map(entryName))),
      tied.length > ENTRIES_PER_TABLE[settings.kind] && texts.heats,
    );
    const start = { label: texts.startDeciding, isPossible: true, caution: '' };
    return onceAgreed(
      { text, start },
      tied.flatMap(({ players }) => players.filter(isHere)),
    );
  }
  if (upcoming !== 'end') return roundToCome(tournament);
  if (!tournament.endNeedsConfirmation) return { text: texts.allPlayed };
  if (!acceptsEntries) {
    const leaders = standings.filter(({ place }) => place === 1).map(entryName);
    const caution = sentences(leaders.length > 0 && texts.first(listOf(leaders)), texts.endMeaning);
    return { text: texts.afterCorrection, start: { label: texts.finish, isPossible: true, caution } };
  }
  return {
    text: texts.deserted,
    start: { label: texts.finish, isPossible: true, caution: texts.finishMeaning },
  };
}

export function nextStepIn(tournament: Tournament): NextStep {
  const step = stepOf(tournament);
  if (!tournament.paused || tournament.phase === 'playing') return step;
  const text = sentences(step.text, currentTexts(ORGANISER_TEXTS).whilePaused);
  return { text, start: step.start && { ...step.start, isPossible: false } };
}
