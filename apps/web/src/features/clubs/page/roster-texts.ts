import { defineTexts } from '../../../shared/language/texts';

export const ROSTER_TEXTS = defineTexts({
  en: {
    title: 'Members',
    none: 'The roster is empty. Members need no account.',
    add: 'Add members',
    addCount: (count: number): string => (count === 1 ? 'Add 1 member' : `Add ${count} members`),
    change: (name: string): string => `Change ${name}`,
    you: 'you',
    former: 'inactive',
    linked: 'Linked to an account',
    nameHint: 'A correction shows in every evening that the member was ticked for.',
    isActive: 'Still plays',
    isActiveHint: 'An inactive member keeps their results, and is not offered for an evening.',
    account: 'Account',
    notLinked: 'With a linked account, this member’s online evenings count together with the real ones.',
    makeCode: 'Make a code to link an account',
    linkedTo: 'Linked to',
    unlink: 'Undo the link',
    unlinkText: 'What the account has played online then counts as a guest’s. A new code links it again.',
    erase: 'Erase the member',
    eraseText:
      'The name goes for good, from the roster and from every evening. The results stay, without a name.',
    youAre: (name: string): string => `Your account counts for ${name}.`,
    eraseOwn: 'Erase my name',
  },
  de: {
    title: 'Mitglieder',
    none: 'Die Liste ist leer. Mitglieder brauchen kein Konto.',
    add: 'Mitglieder aufnehmen',
    addCount: (count) => (count === 1 ? '1 Mitglied aufnehmen' : `${count} Mitglieder aufnehmen`),
    change: (name) => `${name} ändern`,
    you: 'du',
    former: 'inaktiv',
    linked: 'Mit einem Konto verknüpft',
    nameHint: 'Eine Korrektur gilt an jedem Abend, für den das Mitglied angehakt wurde.',
    isActive: 'Spielt noch mit',
    isActiveHint: 'Ein inaktives Mitglied behält seine Ergebnisse und steht für Abende nicht zur Auswahl.',
    account: 'Konto',
    notLinked:
      'Mit einem verknüpften Konto zählen die Online-Abende dieses Mitglieds zusammen mit denen am echten Tisch.',
    makeCode: 'Code zum Verknüpfen erzeugen',
    linkedTo: 'Verknüpft mit',
    unlink: 'Verknüpfung lösen',
    unlinkText:
      'Was das Konto online gespielt hat, zählt dann für einen Gast. Ein neuer Code verknüpft es wieder.',
    erase: 'Mitglied löschen',
    eraseText:
      'Der Name verschwindet für immer aus der Liste und aus jedem Abend. Die Ergebnisse bleiben, ohne Namen.',
    youAre: (name) => `Dein Konto zählt für ${name}.`,
    eraseOwn: 'Meinen Namen löschen',
  },
});
