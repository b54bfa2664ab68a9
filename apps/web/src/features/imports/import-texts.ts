import { defineTexts } from '../../shared/language/texts';

export const IMPORT_TEXTS = defineTexts({
  en: {
    title: 'Import hands',
    intro:
      'Add hands that were played elsewhere, to find and replay them here. They become public and count in no rating. You can remove them again.',
    file: 'A file of hand records',
    fileHint: (megabytes: number, records: string): string =>
      `JSON or JSON Lines, as a replay or the archive downloads them. Up to ${megabytes} MB and ${records} hands.`,
    pasted: 'Or paste them',
    seat: 'Your seat in them',
    seatHint: 'The other players of a hand can import it too, each with their seat.',
    noSeat: 'None of them',
    start: 'Import',
    stop: 'Stop',
    result: 'Result',
    underWay: 'Importing …',
    totals: (imported: number, known: number, refused: number): string =>
      `Imported: ${imported}. Already there: ${known}. Refused: ${refused}.`,
    line: 'Line',
    statuses: { imported: 'Imported', known: 'Already there', refused: 'Refused' },
    leftOut: 'Left out',
    records: (count: number): string => (count === 1 ? '1 record' : `${count} records`),
    leftOutReasons: {
      unknown: 'That is no part of a hand record.',
      foreign: 'That refers to the server where the hand was played.',
      public: 'An imported hand is always public, even one that was played in private.',
      invalid: 'That failed its check.',
      refereed: 'The moves lead to something else, and they count.',
      differs: 'The archive had the hand already, and keeps what it knew of it.',
    },
    replay: 'Replay',
    more: 'Show more',
    toArchive: 'All imported hands',
    quota: (line: number, time: string): string =>
      `Today’s quota of imports is used up, so the import stopped at line ${line}. Import the same again from ${time}; only what is missing will be added.`,
    mine: 'Your imported hands',
    noneOfMine: 'You have no imported hands in the archive.',
    remove: 'Remove',
    removeOne: 'Remove this hand?',
    removeOneText:
      'It leaves the archive, with its replay, statistics and review. If another player has imported it too, it stays without you. You can import it again.',
    removeAll: 'Remove all',
    removeAllQuestion: 'Remove all your imported hands?',
    removeAllText:
      'They leave the archive, with their replays, statistics and reviews. Those that another player has imported too stay without you. You can import them again.',
    removing: (hands: string): string => `Removing … ${hands}`,
    removed: 'The hand is removed.',
    allRemoved: 'Your imported hands are removed.',
    asModerator: 'It leaves the archive, with its replay, statistics and review. Nobody can import it again.',
    importedBy: (name: string): string => `It was imported by ${name}.`,
    problems: {
      nothing: 'Choose a file or paste a record first.',
      empty: 'There is no record in it.',
      unreadable: 'The file cannot be read. Choose it again.',
      csv: 'This is a CSV file. Download the hands as JSON Lines to import them.',
      tooLarge: 'That is too large for this page. Split it, or use the command “gaigel import”.',
      tooMany:
        'There are too many records, so the rest was not read. Split it, or use the command “gaigel import”.',
      stopped: 'Stopped. Importing the same again adds only what is missing.',
    },
  },
  de: {
    title: 'Spiele importieren',
    intro:
      'Hol Spiele von anderswo ins Archiv, um sie hier zu finden und nachzuspielen. Sie werden öffentlich und zählen für keine Wertung. Du kannst sie wieder entfernen.',
    file: 'Eine Datei mit Spielprotokollen',
    fileHint: (megabytes, records) =>
      `JSON oder JSON Lines, wie du sie im Archiv herunterlädst. Bis ${megabytes} MB und ${records} Spiele.`,
    pasted: 'Oder hier einfügen',
    seat: 'Dein Platz darin',
    seatHint: 'Deine Mitspieler können dasselbe Spiel mit ihrem eigenen Platz importieren.',
    noSeat: 'Keiner',
    start: 'Importieren',
    stop: 'Anhalten',
    result: 'Ergebnis',
    underWay: 'Import läuft …',
    totals: (imported, known, refused) =>
      `Importiert: ${imported}. Schon da: ${known}. Abgelehnt: ${refused}.`,
    line: 'Zeile',
    statuses: { imported: 'Importiert', known: 'Schon da', refused: 'Abgelehnt' },
    leftOut: 'Nicht übernommen',
    records: (count) => (count === 1 ? '1 Protokoll' : `${count} Protokolle`),
    leftOutReasons: {
      unknown: 'Das gehört nicht zu einem Spielprotokoll.',
      foreign: 'Das bezieht sich auf den Server, auf dem gespielt wurde.',
      public: 'Ein importiertes Spiel ist immer öffentlich, auch wenn es privat gespielt wurde.',
      invalid: 'Das hat die Prüfung nicht bestanden.',
      refereed: 'Die Züge ergeben etwas anderes, und sie zählen.',
      differs: 'Das Spiel war schon im Archiv, und dessen Angaben bleiben.',
    },
    replay: 'Nachspielen',
    more: 'Mehr anzeigen',
    toArchive: 'Alle importierten Spiele',
    quota: (line, time) =>
      `Das Import-Kontingent für heute ist aufgebraucht, deshalb endet der Import bei Zeile ${line}. Importier dasselbe ab ${time} noch mal; es wird nur ergänzt, was fehlt.`,
    mine: 'Deine importierten Spiele',
    noneOfMine: 'Du hast keine importierten Spiele im Archiv.',
    remove: 'Entfernen',
    removeOne: 'Dieses Spiel entfernen?',
    removeOneText:
      'Es verschwindet aus dem Archiv, samt Statistik und Analyse. Hat es noch jemand importiert, bleibt es ohne dich. Du kannst es wieder importieren.',
    removeAll: 'Alle entfernen',
    removeAllQuestion: 'Alle deine importierten Spiele entfernen?',
    removeAllText:
      'Sie verschwinden aus dem Archiv, samt Statistik und Analysen. Was noch jemand importiert hat, bleibt ohne dich. Du kannst sie wieder importieren.',
    removing: (hands) => `Wird entfernt … ${hands}`,
    removed: 'Das Spiel ist entfernt.',
    allRemoved: 'Deine importierten Spiele sind entfernt.',
    asModerator:
      'Es verschwindet aus dem Archiv, samt Statistik und Analyse. Niemand kann es wieder importieren.',
    importedBy: (name) => `Importiert hat es ${name}.`,
    problems: {
      nothing: 'Wähl zuerst eine Datei oder füg ein Protokoll ein.',
      empty: 'Da steht kein Protokoll drin.',
      unreadable: 'Die Datei lässt sich nicht lesen. Wähl sie noch mal aus.',
      csv: 'Das ist eine CSV-Datei. Lade die Spiele als JSON Lines herunter, um sie zu importieren.',
      tooLarge: 'Das ist zu groß für diese Seite. Teil es auf oder nimm den Befehl „gaigel import“.',
      tooMany:
        'Das sind zu viele Protokolle, der Rest wurde nicht gelesen. Teil sie auf oder nimm den Befehl „gaigel import“.',
      stopped: 'Angehalten. Ein erneuter Import ergänzt nur, was noch fehlt.',
    },
  },
});
