import { defineTexts } from '../../../shared/language/texts';

export const WAIT_TEXTS = defineTexts({
  en: {
    title: 'Quick play',
    missing: (count: number): string =>
      `Waiting for ${count === 1 ? 'one more player' : `${count} more players`} …`,
    stop: 'Stop waiting',
    found: 'Your quick match has begun.',
    tooLate: 'Too late: the other players had just been found.',
    lapsed: 'Your wait for quick play has ended, because you were away or offline.',
    otherTable: 'Your wait for quick play has ended, because you are at another table.',
    signedOut: 'Your wait for quick play has ended, because you were signed out.',
    cooldown: 'Your wait for quick play has ended, because you have aborted several matches.',
  },
  de: {
    title: 'Schnelle Partie',
    missing: (count) => (count === 1 ? 'Es fehlt noch ein Spieler …' : `Es fehlen noch ${count} Spieler …`),
    stop: 'Nicht mehr warten',
    found: 'Deine schnelle Partie hat begonnen.',
    tooLate: 'Zu spät: Die Mitspieler waren gerade gefunden.',
    lapsed: 'Deine Suche nach Mitspielern ist beendet, weil du weg oder offline warst.',
    otherTable: 'Deine Suche nach Mitspielern ist beendet, weil du an einem anderen Tisch bist.',
    signedOut: 'Deine Suche nach Mitspielern ist beendet, weil du abgemeldet wurdest.',
    cooldown: 'Deine Suche nach Mitspielern ist beendet, weil du mehrere Partien abgebrochen hast.',
  },
});
