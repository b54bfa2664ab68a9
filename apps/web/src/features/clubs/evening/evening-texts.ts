import { defineTexts } from '../../../shared/language/texts';

export const EVENING_TEXTS = defineTexts({
  en: {
    countsIn: 'Counts in',
    offList: 'This evening is not on the club’s list, and counts in no season.',
    putBack: 'Put it on the list',
    tick: 'Tick who is here',
    more: 'Enter more members',
    allIn: 'Every active member is in this evening.',
    noMembers: 'Put the regulars on the club’s roster, and you need only tick them here.',
    all: 'All',
    none: 'None',
    asLast: 'As last time',
    inPairs: 'Tick partners one after the other.',
    pair: (number: number): string => `Pair ${number}`,
    alone: 'no partner',
    enter: (count: number): string => (count === 1 ? 'Enter 1 member' : `Enter ${count} members`),
    online:
      'Members enter an online evening with their own accounts. Those who have linked theirs find it on the club’s page.',
    guests: (count: number): string =>
      count === 1
        ? '1 name in this evening counts for no member.'
        : `${count} names in this evening count for no member.`,
    assign: 'Say who is who',
    assignText:
      'A season adds up a person’s evenings only if they are a member. Check the suggestions, which go by the name.',
    staysGuest: 'Stays a guest',
    newMember: 'New member',
    allNew: 'Make all other guests members',
  },
  de: {
    countsIn: 'Zählt in',
    offList: 'Dieser Abend steht nicht auf der Liste des Vereins und zählt in keiner Saison.',
    putBack: 'Auf die Liste setzen',
    tick: 'Anhaken, wer da ist',
    more: 'Weitere Mitglieder melden',
    allIn: 'Alle aktiven Mitglieder sind an diesem Abend dabei.',
    noMembers: 'Nimm die Stammgäste als Mitglieder auf, dann musst du sie hier nur noch anhaken.',
    all: 'Alle',
    none: 'Keiner',
    asLast: 'Wie letztes Mal',
    inPairs: 'Hake Partner direkt nacheinander an.',
    pair: (number) => `Paar ${number}`,
    alone: 'ohne Partner',
    enter: (count) => (count === 1 ? '1 Mitglied melden' : `${count} Mitglieder melden`),
    online:
      'Zu einem Online-Abend melden sich Mitglieder mit ihrem eigenen Konto. Wer seines verknüpft hat, findet ihn auf der Seite des Vereins.',
    guests: (count) =>
      count === 1
        ? '1 Name an diesem Abend zählt für kein Mitglied.'
        : `${count} Namen an diesem Abend zählen für kein Mitglied.`,
    assign: 'Namen zuordnen',
    assignText:
      'Eine Saison zählt nur für Mitglieder mehrere Abende zusammen. Prüfe die Vorschläge, die nach dem Namen gehen.',
    staysGuest: 'Bleibt Gast',
    newMember: 'Neues Mitglied',
    allNew: 'Alle übrigen Gäste aufnehmen',
  },
});
