import type { HandView, Verb } from '@gaigel/client';
import { useEffect } from 'react';
import { defineTexts } from '../../shared/language/texts';
import { setPreferences, preferences } from '../../shared/preferences';
import type { Scene } from './stage';

const GOAL = 101;

export const HINTS = defineTexts({
  en: {
    aus: 'You have 101: call Aus now, before you play another card.',
    meld: 'You hold a pair. Meld it for 20 points, or 40 in trumps.',
    rob: 'You hold the seven of trumps, and may swap it for the turned card.',
    opening: 'You open. Any card but a trump will do; an ace lets you choose how.',
    faceDown: 'The first trick is played blind, and without trumps. Spare your best cards.',
    talonEmpty: 'The talon is empty: now you must follow suit, and win if you can.',
    lead: 'You lead. Aces (11) and tens (10) bring the most points.',
    follow: 'Play any card. A higher one of the suit led wins, or else a trump.',
    goal: 'Tricks and melds bring points. At 101, call Aus.',
  },
  de: {
    aus: 'Du hast 101: Ruf jetzt Aus, bevor du noch eine Karte spielst.',
    meld: 'Du hast ein Paar. Melde es: 20 Augen, in Trumpf 40.',
    rob: 'Du hast den Trumpf-Siebener und darfst ihn gegen die offene Karte tauschen.',
    opening: 'Du eröffnest. Alles außer Trumpf geht; beim Ass wählst du, wie.',
    faceDown: 'Der erste Stich geht blind und ohne Trumpf. Spar dir deine besten Karten.',
    talonEmpty: 'Der Talon ist leer: Jetzt musst du bekennen und stechen, wenn du kannst.',
    lead: 'Du spielst aus. Asse (11) und Zehner (10) bringen die meisten Augen.',
    follow: 'Spiel, was du willst. Höher in der Farbe sticht, sonst Trumpf.',
    goal: 'Stiche und Meldungen bringen Augen. Bei 101 rufst du Aus.',
  },
});

/** Picks the most useful hint for a newcomer from the legal moves that the server offers. */
export function hintFor(hand: HandView, side: number): keyof typeof HINTS.en {
  const offers = (...verbs: Verb[]): boolean => hand.legalMoves.some(({ verb }) => verbs.includes(verb));
  if (offers('aus') && (hand.points?.[side] ?? 0) >= GOAL) return 'aus';
  if (offers('meld')) return 'meld';
  if (offers('rob')) return 'rob';
  if (offers('hoeherHat', 'zweiteAlte') && !offers('openLead')) return 'opening';
  if (!offers('play')) return 'goal';
  if (hand.trick.some(({ faceDown }) => faceDown)) return 'faceDown';
  if (hand.trick.length === 0) return 'lead';
  if (hand.talonSize === 0) return 'talonEmpty';
  return hand.lastTrick ? 'follow' : 'goal';
}

/** Counts finished hands, so that the hints end after the first few. */
export function useHintCountdown({ view, events }: Scene): void {
  const lastEnd =
    view.mySeat !== null && events.findLast(({ __typename }) => __typename === 'HandEnded')?.cursor;
  useEffect(() => {
    const { handsWithHints } = preferences();
    if (lastEnd && handsWithHints > 0) setPreferences({ handsWithHints: handsWithHints - 1 });
  }, [lastEnd]);
}
