import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { FilterPanel } from './filters/filter-panel';
import { type FilterLayout, handSearchOf, useFilters } from './filters/filters';
import { id, oneOf } from '../../shared/address/parameters';
import { addressOf, useAddress } from '../../shared/address/use-address';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Page } from '../../shared/ui/page';
import { Paged } from '../../shared/ui/paged';
import styles from './archive.module.css';
import { ExportButtons } from '../exports/export-buttons';
import { HandList, MatchList } from './result-lists';

const TEXTS = defineTexts({
  en: {
    title: 'Archive',
    import: 'Import',
    hands: 'Hands',
    matches: 'Matches',
    noHands: 'No finished hand was found.',
    noMatches: 'No finished match was found.',
    mine: 'Show mine, with private ones',
    play: 'Play a hand',
  },
  de: {
    title: 'Archiv',
    import: 'Importieren',
    hands: 'Spiele',
    matches: 'Partien',
    noHands: 'Kein beendetes Spiel gefunden.',
    noMatches: 'Keine beendete Partie gefunden.',
    mine: 'Meine zeigen, auch private',
    play: 'Selbst spielen',
  },
});

const HAND_FILTERS: FilterLayout = {
  inSight: ['player', 'result', 'players', 'reason', 'match', 'tournament'],
  folded: [
    'partner',
    'opponent',
    'from',
    'to',
    'trumps',
    'opening',
    'preset',
    'meld',
    'gigackel',
    'robbed',
    'imported',
    'visibility',
  ],
  houseRules: true,
};
const MATCH_FILTERS: FilterLayout = { inSight: ['player', 'outcome'], folded: [], houseRules: false };

export default function SearchPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const [{ show, player }] = useAddress({ show: oneOf(['matches']), player: id });
  return (
    <Page
      title={texts.title}
      actions={
        <Link href="/import" className="button small">
          <Upload /> {texts.import}
        </Link>
      }
    >
      <nav className={styles.tabs} aria-label={texts.title}>
        <Link href={addressOf('/search', { player })} aria-current={!show && 'page'}>
          {texts.hands}
        </Link>
        <Link href={addressOf('/search', { show: 'matches', player })} aria-current={show && 'page'}>
          {texts.matches}
        </Link>
      </nav>
      {show ? <MatchSearch /> : <HandSearch />}
    </Page>
  );
}

function HandSearch(): ReactNode {
  const texts = useTexts(TEXTS);
  const filters = useFilters(HAND_FILTERS);
  const search = handSearchOf(filters);
  const { player } = filters.values;
  return (
    <>
      <FilterPanel filters={filters} />
      <Paged
        queryKey={['search', 'hands', search]}
        load={(after) => client.archive.hands({ ...search, after })}
        empty={<NothingFound text={texts.noHands} playerId={player} />}
      >
        {(hands) => (
          <>
            <ExportButtons search={search} />
            <HandList items={hands} playerId={player} />
          </>
        )}
      </Paged>
    </>
  );
}

function MatchSearch(): ReactNode {
  const texts = useTexts(TEXTS);
  const filters = useFilters(MATCH_FILTERS);
  const { player: playerId, outcome } = filters.values;
  return (
    <>
      <FilterPanel filters={filters} />
      <Paged
        queryKey={['search', 'matches', playerId, outcome]}
        load={(after) => client.archive.matches({ playerId, outcome, after })}
        empty={<NothingFound text={texts.noMatches} playerId={playerId} />}
      >
        {(matches) => (
          <>
            <ExportButtons search={{ playerId, outcome }} only="matches" />
            <MatchList items={matches} playerId={playerId} />
          </>
        )}
      </Paged>
    </>
  );
}

/**
 * Offers a search for the viewer's own hands. Somebody who has played only at private tables would otherwise think that
 * they are lost.
 */
function NothingFound({ text, playerId }: { text: string; playerId: string | undefined }): ReactNode {
  const texts = useTexts(TEXTS);
  const me = useMe();
  const [, change] = useAddress({});
  return (
    <>
      <p>{text}</p>
      {me && !playerId ? (
        <button className="button" onClick={() => change({ player: me.id })}>
          {texts.mine}
        </button>
      ) : (
        <Link href="/" className="button">
          {texts.play}
        </Link>
      )}
    </>
  );
}
