import { type Card, hasReason, isFailure, type Move } from '@gaigel/client';
import { useRef, useState } from 'react';
import type { CardChoice, LegalMove } from '../../game/board/card-choice';
import { describeFailure } from '../../shared/language/failures';
import { REFUSALS } from '../../shared/language/refusals';
import { currentTexts } from '../../shared/language/texts';
import { preferences } from '../../shared/preferences';
import type { SentCard } from './sent-card';
import type { Scene } from './stage';

/** Two taps on cards within this time count as one, even if the player's turn has come again between them. */
const DOUBLE_TAP_MS = 500;

export interface Playing extends CardChoice {
  /** The reason why the last tap did nothing. */
  objection: string | null;
  /** The card to show on the table ahead of the server's answer. */
  sentCard: SentCard | null;
}

/** The player's unfinished input, such as a lifted card. It is dropped when its turn ends. */
interface Intent {
  turn: string;
  selected?: string;
  choices?: LegalMove[];
  objection?: string;
  sentCard?: SentCard;
}

/** Names the player's turn. The name changes as soon as the view shows their card. */
function turnIn({ view: { hand } }: Scene): string {
  return [hand?.id, hand?.turn, hand?.cards, hand?.tricks].join();
}

function legalMovesIn({ view, taken, ending, umschlagen }: Scene): LegalMove[] {
  if (!view.hand || ending || umschlagen) return [];
  const { legalMoves, trick } = view.hand;
  // No card may be played while the finished trick still covers the cards of the next one.
  return taken && trick.length > 0 ? legalMoves.filter(({ card }) => card === null) : legalMoves;
}

/** Turns taps into moves. What is legal, and why not, comes from the server. */
export function usePlaying(scene: Scene): Playing {
  const { view, stage } = scene;
  const { hand } = view;
  const turn = turnIn(scene);
  const [latest, setIntent] = useState<Intent>({ turn });
  const [isSending, setSending] = useState(false);
  const lastCardAt = useRef(-Infinity);
  const intent: Intent = latest.turn === turn ? latest : { turn };
  const moves = legalMovesIn(scene).filter(({ card }) => card === null || !intent.sentCard);

  const isDoubleTap = (): boolean => isSending || performance.now() - lastCardAt.current < DOUBLE_TAP_MS;

  async function deliver(move: Move): Promise<void> {
    try {
      await stage.table.reach(await stage.table.move(move, view));
      setIntent({ turn: '' });
    } catch (error) {
      // These failures are not shown, because the hand has ended or the page has gone meanwhile.
      const isOutdated = hasReason(error, 'NO_HAND_RUNNING') || isFailure(error, 'STOPPED');
      // The turn may have passed meanwhile, and the player must still learn why their card came back.
      setIntent({ turn: turnIn(stage.value), objection: isOutdated ? undefined : describeFailure(error) });
    } finally {
      setSending(false);
    }
  }

  function send(move: Move): void {
    if (move.card ? isDoubleTap() : isSending) return;
    setSending(true);
    if (move.card) {
      lastCardAt.current = performance.now();
      stage.dismiss('taken');
      setIntent({ turn, sentCard: { seat: view.mySeat!, verb: move.verb, card: move.card } });
    }
    void deliver(move);
  }

  function tapCard(key: string, card: Card): void {
    if (!hand || scene.ending || isDoubleTap()) return;
    const [move, ...others] = moves.filter((each) => each.card === card);
    if (!move) {
      const refused = hand.refusedCards.find((each) => each.card === card)?.rule;
      const rule = hand.result ? 'handOver' : hand.turn === view.mySeat ? refused : 'notYourTurn';
      if (rule) setIntent({ turn, objection: currentTexts(REFUSALS)[rule] });
    } else if (others.length > 0) {
      setIntent({ turn, selected: key, choices: [move, ...others] });
    } else if (preferences().selectFirst && intent.selected !== key) {
      setIntent({ turn, selected: key });
    } else {
      send(move);
    }
  }

  return {
    moves,
    selected: intent.selected ?? null,
    choices: isSending ? [] : (intent.choices ?? []),
    objection: intent.objection ?? null,
    isSending,
    sentCard: intent.sentCard ?? null,
    tapCard,
    send,
    deselect: () => setIntent({ turn, sentCard: intent.sentCard }),
  };
}
