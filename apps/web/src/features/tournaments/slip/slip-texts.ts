import { defineTexts } from '../../../shared/language/texts';

export const SLIP_TEXTS = defineTexts({
  en: {
    title: 'Send a result',
    code: 'Code on the slip',
    next: 'Continue',
    send: 'Send the result',
    incomplete: 'Please give every score.',
    sent: (scores: string): string => `Sent: ${scores}. Keep the slip until the organiser has confirmed it.`,
    entered: 'The organiser has entered this result. Tell them if it is wrong.',
    over: 'This round is over. The next one has a new slip.',
  },
  de: {
    title: 'Ergebnis senden',
    code: 'Code auf dem Spielzettel',
    next: 'Weiter',
    send: 'Ergebnis senden',
    incomplete: 'Bitte gib alle Zahlen an.',
    sent: (scores) => `Gesendet: ${scores}. Hebt den Zettel auf, bis die Turnierleitung das bestätigt hat.`,
    entered: 'Die Turnierleitung hat dieses Ergebnis eingetragen. Sagt ihr Bescheid, wenn es nicht stimmt.',
    over: 'Diese Runde ist vorbei. Für die nächste gibt es einen neuen Zettel.',
  },
});
