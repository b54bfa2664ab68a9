import type { DecisionKind } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../shared/address/use-address';
import { useTexts } from '../../shared/language/texts';
import { useDepartures } from '../../game/settings/rule-book';
import type { SeenReplay } from '../../game/replay/use-replay';
import { client } from '../../shared/session/client';
import { EXPLORER_TEXTS } from './explorer-texts';
import styles from './explorer.module.css';

/** A link to the explorer, with the situation filled in. */
export interface ExplorerLink {
  kind: DecisionKind;
  href: string;
}

/**
 * Returns the links for each moment of the replay. A seat's view has only that seat's decisions, since a decision
 * reveals the cards behind it.
 */
export function useExplorerLinks({ hand, seat, moments }: SeenReplay): ExplorerLink[][] {
  const { data: decisions = [] } = useQuery({
    queryKey: ['decisions', hand.id],
    queryFn: () => client.explorer.decisions(hand.id),
    staleTime: Infinity,
  });
  const { preset, options } = hand.rules;
  const houseRules = Object.fromEntries(useDepartures(hand.rules).map((name) => [name, options[name]]));
  const shown = decisions.filter((made) => seat === null || made.seat === seat || made.kind === 'cut');
  return moments.map(({ state }, index) =>
    shown
      // The cut comes before the first moment, and is shown with it.
      .filter(({ step }) => step === state.step || (index === 0 && step < state.step))
      .map(({ kind, trumpsHeld, acesHeld }) => ({
        kind,
        href: addressOf('/explorer', {
          decision: kind,
          byCard: kind === 'opening' || undefined,
          players: options.players,
          preset,
          ...houseRules,
          trumpsHeld: trumpsHeld ?? undefined,
          acesHeld: acesHeld ?? undefined,
        }),
      })),
  );
}

export function ExplorerLinks({ links }: { links: ExplorerLink[] }): ReactNode {
  const texts = useTexts(EXPLORER_TEXTS);
  return links.map(({ kind, href }) => (
    <Link key={kind} href={href} className={styles.fromReplay}>
      {texts.kinds[kind]} {texts.others}
    </Link>
  ));
}
