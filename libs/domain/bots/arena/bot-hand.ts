import {
  chanceToNotice,
  type Deal,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  numbersBelow,
  PACK,
  type PresetName,
  type RuleOptions,
  type SeatedMove,
  seatsThatSee,
  sideCount,
  SIGNALS_PER_HAND,
  turnOf,
  DEFAULT_NOTICE_CHANCE,
} from '@gaigel/rules';
import { type BotAnswer, mostUrgent } from '../ask-bot';
import { type BotView, botViewOf, type HistoryEvent, type WholeBotView } from '../common/bot-view';
import type { Rng } from '../common/rng';

export interface BotHand {
  /** The hand in its final state. */
  hand: Hand;
  history: HistoryEvent[];
}

export function shuffledDeal(preset: PresetName, options: RuleOptions, rng: Rng): Deal {
  return {
    preset,
    options,
    dealer: rng.below(options.players),
    knock: false,
    deck: rng.shuffle([...PACK]),
    lots: rng.shuffle(numbersBelow(sideCount(options.players))),
  };
}

type Questions<Result> = Generator<{ seat: number; view: WholeBotView }, Result, BotAnswer | null>;

/**
 * Plays a hand as a table with the default settings would. It yields each question, so that its caller may wait
 * for the answer or not. `rng` decides which signals the opponents notice.
 */
export function* questionsOfHand(deal: Deal, rng: Rng): Questions<BotHand> {
  const { players } = deal.options;
  const dealt = dealHand(deal);
  const history: HistoryEvent[] = dealt.events;
  const signalsBySeat = new Array<number>(players).fill(0);
  let { hand } = dealt;

  /** Sends the seat's signals, and then returns the move that it wants to make, if any. */
  function* intendedMoveOf(seat: number): Questions<SeatedMove[]> {
    const winken = players > sideCount(players) && signalsBySeat[seat]! < SIGNALS_PER_HAND;
    const answer = yield { seat, view: botViewOf(hand, history, seat, winken) };
    if (answer === null) return [];
    if ('move' in answer) return [{ seat, move: answer.move }];
    const toNotice = chanceToNotice(DEFAULT_NOTICE_CHANCE, signalsBySeat[seat]!++);
    const seenBy = seatsThatSee(seat, players, () => rng.is(toNotice));
    history.push({ type: 'SignalSent', seat, signal: answer.signal, seenBy });
    return yield* intendedMoveOf(seat);
  }

  while (hand.result === null) {
    // The seat on turn is asked last, so that it has seen all signals. It is not asked if a meld comes first.
    const turn = turnOf(hand)!;
    const outOfTurn: SeatedMove[] = [];
    for (const seat of numbersBelow(players))
      if (seat !== turn) outOfTurn.push(...(yield* intendedMoveOf(seat)));
    const intended = mostUrgent(outOfTurn) ?? (yield* intendedMoveOf(turn))[0];
    if (!intended) throw new Error(`The bot at seat ${turn} passed on its turn.`);
    const decision = decideMove(hand, intended.seat, intended.move);
    if (!decision.ok) throw new Error(`The bot at seat ${intended.seat} broke a rule: ${decision.message}`);
    history.push(...decision.events);
    hand = decision.events.reduce<Hand>(evolveHand, hand);
  }
  return { hand, history };
}

export function playBotHand(
  deal: Deal,
  ask: (seat: number, view: BotView) => BotAnswer | null,
  rng: Rng,
): BotHand {
  const questions = questionsOfHand(deal, rng);
  let step = questions.next();
  while (!step.done) step = questions.next(ask(step.value.seat, step.value.view));
  return step.value;
}
