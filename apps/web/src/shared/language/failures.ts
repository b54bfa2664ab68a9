import { GaigelError, type GaigelErrorCode } from '@gaigel/client';
import { REASONS } from './reasons';
import { REFUSALS } from './refusals';
import { currentTexts, defineTexts } from './texts';

const FAILURES = defineTexts<Record<GaigelErrorCode, string>>({
  en: {
    ALREADY_ENTERED: 'You have already entered this tournament.',
    BANNED: 'This account is banned.',
    FORBIDDEN: 'You may not do that.',
    ILLEGAL_MOVE: 'The rules do not allow that.',
    INVALID_CURSOR: 'This page is out of date. Please reload it.',
    INVALID_INPUT: 'That was not accepted.',
    KEY_REUSED: 'That was sent twice.',
    LIMIT_EXCEEDED: 'That is more than the server allows.',
    NAME_TAKEN: 'That name is taken, or looks like one that is.',
    NOT_ENTERED: 'That player has not entered this tournament.',
    NOT_FOUND: 'There is no such thing, or it is private.',
    NOT_SEATED: 'You have no seat at this table.',
    RATE_LIMITED: 'That was too much at once. Try again in a moment.',
    SEATS_EMPTY: 'Some seats are still empty.',
    SEAT_TAKEN: 'That seat is taken.',
    STALE_MOVE: 'Something happened at the table just before. Have another look.',
    TOO_FEW_PLAYERS: 'Too few players have checked in.',
    UNAUTHENTICATED: 'You are not signed in.',
    UNAVAILABLE: 'That is unavailable at the moment. Try again soon.',
    WRONG_CREDENTIALS: 'The name or the password is wrong.',
    WRONG_PHASE: 'That is not possible right now.',
    NO_CONNECTION: 'The server cannot be reached.',
    STOPPED: 'That was cancelled.',
    UNEXPECTED: 'Something went wrong.',
  },
  de: {
    ALREADY_ENTERED: 'Du bist für dieses Turnier schon gemeldet.',
    BANNED: 'Dieses Konto ist gesperrt.',
    FORBIDDEN: 'Das darfst du nicht.',
    ILLEGAL_MOVE: 'Das erlauben die Regeln nicht.',
    INVALID_CURSOR: 'Diese Seite ist veraltet. Bitte lade sie neu.',
    INVALID_INPUT: 'Das wurde nicht angenommen.',
    KEY_REUSED: 'Das wurde doppelt gesendet.',
    LIMIT_EXCEEDED: 'Das ist mehr, als der Server erlaubt.',
    NAME_TAKEN: 'Dieser Name ist schon vergeben oder sieht aus wie ein vergebener.',
    NOT_ENTERED: 'Diese Person ist für das Turnier nicht gemeldet.',
    NOT_FOUND: 'Das gibt es nicht, oder es ist privat.',
    NOT_SEATED: 'Du sitzt nicht an diesem Tisch.',
    RATE_LIMITED: 'Das war zu viel auf einmal. Versuch es gleich noch mal.',
    SEATS_EMPTY: 'Es sind noch Plätze frei.',
    SEAT_TAKEN: 'Dieser Platz ist besetzt.',
    STALE_MOVE: 'Am Tisch ist gerade etwas passiert. Schau noch mal hin.',
    TOO_FEW_PLAYERS: 'Es sind noch zu wenige da.',
    UNAUTHENTICATED: 'Du bist nicht angemeldet.',
    UNAVAILABLE: 'Das geht im Moment nicht. Versuch es bald noch mal.',
    WRONG_CREDENTIALS: 'Name oder Passwort stimmt nicht.',
    WRONG_PHASE: 'Das geht gerade nicht.',
    NO_CONNECTION: 'Der Server ist nicht erreichbar.',
    STOPPED: 'Das wurde abgebrochen.',
    UNEXPECTED: 'Da ist etwas schiefgegangen.',
  },
});

export function describeFailure(error: unknown): string {
  if (!(error instanceof GaigelError)) return currentTexts(FAILURES).UNEXPECTED;
  if (error.rule) return currentTexts(REFUSALS)[error.rule];
  // A server that is newer than this page may give a reason that the page has no words for.
  const reason = error.reason && currentTexts(REASONS)[error.reason];
  if (reason) return reason;
  const summary = currentTexts(FAILURES)[error.code];
  // The app's forms do not send such values, so only the server's English message can say which one it was.
  return error.code === 'INVALID_INPUT' ? `${summary} ${error.message}` : summary;
}
