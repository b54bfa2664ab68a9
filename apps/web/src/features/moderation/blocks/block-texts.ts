import { defineTexts } from '../../../shared/language/texts';

export const BLOCK_TEXTS = defineTexts({
  en: {
    title: 'Blocked players',
    none: 'You have blocked nobody. You can block a player on their profile or in the chat.',
    block: 'Block',
    unblock: 'Unblock',
    blockNamed: (name: string): string => `Block ${name}`,
    unblockNamed: (name: string): string => `Unblock ${name}`,
    question: (name: string): string => `Block ${name}?`,
    effects:
      'You will not meet in quick play, they cannot sit down at your tables, and you no longer see their chat. They are not told. A game that has begun goes on, and you can lift the block on your account page.',
    blocked: (name: string): string => `${name} is blocked.`,
    unblocked: (name: string): string => `${name} is no longer blocked.`,
    since: (date: string): string => `since ${date}`,
  },
  de: {
    title: 'Blockierte Spieler',
    none: 'Du hast niemanden blockiert. Das geht auf einem Profil oder im Chat.',
    block: 'Blockieren',
    unblock: 'Freigeben',
    blockNamed: (name) => `${name} blockieren`,
    unblockNamed: (name) => `${name} freigeben`,
    question: (name) => `${name} blockieren?`,
    effects:
      'Ihr trefft euch in keiner schnellen Partie, die Person kann sich nicht an deine Tische setzen, und du siehst ihren Chat nicht mehr. Sie erfährt es nicht. Eine laufende Partie geht weiter, und in deinem Konto kannst du sie wieder freigeben.',
    blocked: (name) => `${name} ist blockiert.`,
    unblocked: (name) => `${name} ist nicht mehr blockiert.`,
    since: (date) => `seit ${date}`,
  },
});
