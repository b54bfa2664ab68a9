// What the play suggests but does not prove. The yardstick is how a club player would have behaved.
import {
  CARD_ACTIONS,
  CARDS,
  cloneHand,
  countIn,
  firstOf,
  has,
  openingCards,
  NO_CARDS,
  only,
  type Opening,
  pairedKoenige,
  pairOf,
  playableCards,
  refuseMeldingNow,
  refuseRob,
  type SeenCardPlayed,
  sevenOf,
  sideAt,
  sizeOf,
  talonLasts,
  withoutFirst,
} from '@gaigel/rules';
import type { SeenSignal } from '../bot-view';
import { judgeOf } from '../club/judge';
import { HALF_THE_FORTY, hintIn, NO_HINTS, worthSignalling } from '../hints';
import { hintsOf, type Knowledge } from '../knowledge';
import type { CardHunch, Hunch } from './trail';

/** Each is how often a seat does so. */
const KEEPS_A_PAIR_QUIET = 0.03;
const LEAVES_THE_FACE_UP_CARD = 0.05;
const SIGNALS_FALSELY = 0.03;
const KEEPS_NEWS_FROM_PARTNER = 0.15;
const PLAYS_ANY_CARD = 0.06;
/** A card that is judged this many points worse than another is played 2.7 times less often. */
const SPREAD = 5;
const WIDEST_GAP = 60;

/** From a signal, or from all that a seat did not do before it played a card. */
export function hunchAbout(before: Knowledge, event: SeenSignal | SeenCardPlayed, signals: boolean): Hunch {
  const { seat } = event;
  const hand = cloneHand(before.hand);
  if (event.type === 'SignalSent') {
    const hint = hintIn(hand, event.signal);
    if (hint === HALF_THE_FORTY) return (held) => (held.once & pairOf(hand.trumps) ? 1 : SIGNALS_FALSELY);
    return (held) => (hint & ~worthSignalling(hand, held) ? SIGNALS_FALSELY : 1);
  }

  const { held: shown, melded } = hand.seats[seat]!;
  const diss = only(sevenOf(hand.trumps));
  shown.once |= diss;
  const couldRob = hand.claimant === null && refuseRob(hand, seat) === null;
  const couldMeld =
    refuseMeldingNow(hand, seat) === null && (talonLasts(hand) || hand.rules.options.meldAfterTalon);
  // Opponents' signals mostly go unnoticed, and many people send none: silence counts only in a partner who signals.
  const untold =
    signals && sideAt(hand, seat) === sideAt(hand, before.seat) ? ~before.signalled[seat]! : NO_HINTS;
  return (held) => {
    let likelihood = couldRob && held.once & diss ? LEAVES_THE_FACE_UP_CARD : 1;
    const unmelded = (held.once & ~melded.once) | (held.twice & ~melded.twice);
    if (couldMeld && pairedKoenige(unmelded) !== NO_CARDS) likelihood *= KEEPS_A_PAIR_QUIET;
    if (untold !== NO_HINTS && worthSignalling(hand, held) & untold) likelihood *= KEEPS_NEWS_FROM_PARTNER;
    return likelihood;
  };
}

/** From the choice of a card among those held. Each card is judged once, as if the others did not matter. */
export function hunchAboutCard(before: Knowledge, seat: number, opening: Opening | undefined): CardHunch {
  const hand = cloneHand(before.hand);
  const player = hand.seats[seat]!;
  const sameSide = sideAt(hand, seat) === sideAt(hand, before.seat);
  const hints = hintsOf(before).map((all, other) => {
    if (other === before.seat)
      return hand.seats[other]!.melded.once | (sameSide ? before.signalled[other]! : 0);
    return sideAt(hand, other) === sideAt(hand, seat) ? all : all & ~before.signalled[other]!;
  });
  const judge = judgeOf(hand, seat, hints).supposing(countIn(before.hand.seats[before.seat]!.held));
  const scores = CARDS.map((_, card) => {
    if (opening === undefined) return judge.scoreOfCard(card);
    return Math.max(
      ...hand.rules.openings.map((verb) => {
        player.held = { once: only(card), twice: NO_CARDS };
        const allowed = verb !== 'trumpLead' && has(openingCards(hand, seat, verb), card);
        return allowed ? judge.scoreOf(CARD_ACTIONS[verb][card]!) : -Infinity;
      }),
    );
  });
  const best = Math.max(...scores);
  const appeal = Float64Array.from(scores, (score) =>
    Math.exp(Math.max(score - best, -WIDEST_GAP * SPREAD) / SPREAD),
  );
  const underDuty = !talonLasts(hand);

  return (held, played) => {
    player.held = held;
    const choice = underDuty ? playableCards(hand, seat) : held.once;
    let total = 0;
    for (let rest = choice; rest !== NO_CARDS; rest = withoutFirst(rest)) total += appeal[firstOf(rest)]!;
    return PLAYS_ANY_CARD / sizeOf(choice) + ((1 - PLAYS_ANY_CARD) * appeal[played]!) / total;
  };
}
