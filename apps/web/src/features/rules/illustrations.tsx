import type { Card } from '@gaigel/client';
import clsx from 'clsx';
import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { BeerMat } from '../../game/cards/art';
import { PlayingCard, SuitMark } from '../../game/cards/playing-card';
import { rankOf, SUITS, useCardNames } from '../../shared/language/card-names';
import { OPENINGS } from '../../shared/language/game-terms';
import { defineTexts, useTexts } from '../../shared/language/texts';
import type { Chapter } from './chapters';
import styles from './rules.module.css';

const TEXTS = defineTexts({
  en: {
    trumps: 'Trumps:',
    suitWins: 'The ten takes it. The ace is of another suit.',
    trumpWins: 'The smallest trump beats any other suit.',
    hoeherHat: 'All play face down, forehand neither ace nor trump. The highest of that suit wins.',
    zweiteAlte: 'All play face down, forehand an ace. It wins unless its twin turns up.',
    geElfen: 'Forehand leads an ace face up, and is sure of the trick.',
    twenty: '20 points',
    forty: '40 points in trumps',
    rob: 'Your Diß for the face-up card',
    led: 'This is led …',
    forced: '… so you must play the ten.',
    lost: 'Lost',
    gigackel: 'Gigackel',
    five: 'Five sevens',
  },
  de: {
    trumps: 'Trumpf:',
    suitWins: 'Der Zehner sticht. Das Ass hat eine andere Farbe.',
    trumpWins: 'Der kleinste Trumpf sticht jede andere Farbe.',
    hoeherHat: 'Alle spielen verdeckt, Vorhand weder Ass noch Trumpf. Die höchste Karte dieser Farbe sticht.',
    zweiteAlte: 'Alle spielen verdeckt, Vorhand ein Ass. Es sticht, wenn nicht das gleiche Ass fällt.',
    geElfen: 'Vorhand spielt offen ein Ass aus und hat den Stich sicher.',
    twenty: '20 Augen',
    forty: '40 Augen in Trumpf',
    rob: 'Deine Diß gegen die offene Karte',
    led: 'Das ist angespielt …',
    forced: '… also musst du den Zehner spielen.',
    lost: 'Verloren',
    gigackel: 'Gigackel',
    five: 'Fünf Siebener',
  },
});

const VALUES: [Card, number][] = [
  ['EA', 11],
  ['ET', 10],
  ['EK', 4],
  ['EO', 3],
  ['EU', 2],
  ['E7', 0],
];

function Figure({ caption, children }: { caption: ReactNode; children: ReactNode }): ReactNode {
  return (
    <figure>
      <div className={styles.cards}>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

/** The card at `lifted` stands out. */
function Cards({
  cards,
  lifted,
  children,
}: {
  cards: Card[];
  lifted?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Figure caption={children}>
      {cards.map((card, index) => (
        <PlayingCard key={index} card={card} className={clsx(index === lifted && styles.lifted)} />
      ))}
    </Figure>
  );
}

function Felt({ withTrumps = false, children }: { withTrumps?: boolean; children: ReactNode }): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <div className={styles.felt}>
      {withTrumps && (
        <p>
          {texts.trumps} <SuitMark suit="H" named />
        </p>
      )}
      {children}
    </div>
  );
}

function Values(): ReactNode {
  const names = useCardNames();
  return (
    <Felt>
      <div className={styles.values}>
        {VALUES.map(([card, points]) => (
          <Cards key={card} cards={[card]}>
            <b>{points}</b>
            <small>{names.rank(rankOf(card))}</small>
          </Cards>
        ))}
      </div>
      <p className={styles.suits}>
        {SUITS.map((suit) => (
          <SuitMark key={suit} suit={suit} named />
        ))}
      </p>
    </Felt>
  );
}

export function Illustration({ chapter }: { chapter: Chapter }): ReactNode {
  const texts = useTexts(TEXTS);
  const mat = (
    <span className={styles.mat}>
      <BeerMat />
    </span>
  );
  const pictures: Partial<Record<Chapter, ReactNode>> = {
    cards: <Values />,
    tricks: (
      <Felt withTrumps>
        <Cards cards={['BK', 'EA', 'BT', 'BU']} lifted={2}>
          {texts.suitWins}
        </Cards>
        <Cards cards={['SA', 'ST', 'SK', 'H7']} lifted={3}>
          {texts.trumpWins}
        </Cards>
      </Felt>
    ),
    opening: (
      <Felt withTrumps>
        <Cards cards={['BU', 'BK', 'SA']} lifted={1}>
          <b>{OPENINGS.hoeherHat}</b> {texts.hoeherHat}
        </Cards>
        <Cards cards={['EA', 'S7', 'EA']} lifted={2}>
          <b>{OPENINGS.zweiteAlte}</b> {texts.zweiteAlte}
        </Cards>
        <Cards cards={['SA', 'B7', 'EU']} lifted={0}>
          <b>{OPENINGS.geElfen}</b> {texts.geElfen}
        </Cards>
      </Felt>
    ),
    melds: (
      <Felt withTrumps>
        <Cards cards={['SK', 'SO']}>{texts.twenty}</Cards>
        <Cards cards={['HK', 'HO']}>{texts.forty}</Cards>
      </Felt>
    ),
    robbing: (
      <Felt withTrumps>
        <Figure caption={texts.rob}>
          <PlayingCard card="H7" />
          <ArrowLeftRight />
          <PlayingCard card="HA" />
          <PlayingCard card={null} />
        </Figure>
      </Felt>
    ),
    talon: (
      <Felt withTrumps>
        <Cards cards={['BK']}>{texts.led}</Cards>
        <Cards cards={['BU', 'BT', 'HO', 'S7']} lifted={1}>
          {texts.forced}
        </Cards>
      </Felt>
    ),
    match: (
      <Felt>
        <Figure caption={texts.lost}>{mat}</Figure>
        <Figure caption={texts.gigackel}>
          {mat}
          {mat}
        </Figure>
      </Felt>
    ),
    five: (
      <Felt>
        <Cards cards={['E7', 'E7', 'B7', 'H7', 'S7']}>{texts.five}</Cards>
      </Felt>
    ),
  };
  return pictures[chapter];
}
