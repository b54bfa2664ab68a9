import type { DecisionFilter, DecisionKind } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useSearch } from 'wouter';
import { IntervalNote, Note } from '../../shared/charts/chart-card';
import { FilterPanel } from '../archive/filters/filter-panel';
import { FILTER_TEXTS } from '../archive/filters/filter-texts';
import { type FilterLayout, useFilters } from '../archive/filters/filters';
import { keysOf, oneOf, yesOrNo } from '../../shared/address/parameters';
import { addressOf, useAddress } from '../../shared/address/use-address';
import questionStyles from '../statistics/insights/insights.module.css';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { Select } from '../../shared/ui/select';
import { Toggle } from '../../shared/ui/toggle';
import { ChoicesCard } from './choices-card';
import { EXPLORER_TEXTS } from './explorer-texts';
import styles from './explorer.module.css';

const KINDS = keysOf(EXPLORER_TEXTS.en.kinds);
const DECIDERS = keysOf(EXPLORER_TEXTS.en.deciders);
const CARD_COUNTS = [0, 1, 2, 3, 4, 5];

const PARAMETERS = {
  decision: oneOf(KINDS),
  trumpsHeld: oneOf(CARD_COUNTS),
  acesHeld: oneOf(CARD_COUNTS),
  byCard: yesOrNo,
};

const LAYOUT: FilterLayout = { inSight: ['players', 'preset'], folded: [], houseRules: true };

export default function ExplorerPage(): ReactNode {
  const texts = useTexts(EXPLORER_TEXTS);
  const { all } = useTexts(FILTER_TEXTS);
  const filters = useFilters(LAYOUT);
  const [asked, change] = useAddress(PARAMETERS);
  const { decision: kind = 'opening', byCard = false } = asked;
  // A cut has no filters for cards, because the player who cuts has seen none yet.
  const cardFilters = kind === 'cut' ? [] : (['trumpsHeld', 'acesHeld'] as const);
  const filter: DecisionFilter = {
    players: filters.values.players,
    preset: filters.values.preset,
    options: Object.keys(filters.rules).length > 0 ? (filters.rules as DecisionFilter['options']) : undefined,
    ...Object.fromEntries(cardFilters.map((name) => [name, asked[name]])),
  };
  const report = useQuery({
    queryKey: ['decisionReport', kind, filter],
    queryFn: () => client.explorer.report({ kind, filter }),
  });
  const isFiltered = Object.values<unknown>(filter).some((value) => value !== undefined);

  return (
    <Page title={texts.title}>
      <KindLinks current={kind} />
      <FilterPanel filters={filters} ownInUse={cardFilters.filter((name) => asked[name] !== undefined)}>
        {cardFilters.map((name) => (
          <Select
            key={name}
            label={texts[name]}
            value={asked[name]}
            options={[[undefined, all], ...CARD_COUNTS.map((count) => [count, String(count)] as const)]}
            onChange={(count) => change({ [name]: count })}
          />
        ))}
      </FilterPanel>
      <div className={styles.caution}>
        <p>
          <strong>{texts.caution}</strong> {texts.why}
        </p>
        <p className="muted">{texts.counted[kind]}</p>
      </div>
      {kind === 'opening' && (
        <div className={styles.split}>
          <Toggle
            label={texts.byCard}
            checked={byCard}
            onChange={(on) => change({ byCard: on || undefined })}
          />
        </div>
      )}
      <Loaded from={report}>
        {(data) =>
          DECIDERS.map((by) => (
            <ChoicesCard
              key={by}
              {...{ kind, by, isFiltered }}
              occasions={data[by].occasions}
              choices={kind === 'opening' && byCard ? data[by].byCard : data[by].choices}
            />
          ))
        }
      </Loaded>
      <Note>{texts.population}</Note>
      <IntervalNote />
    </Page>
  );
}

/**
 * Links to each kind of decision. The links keep the filters, so that one situation can be followed through the
 * decisions.
 */
function KindLinks({ current }: { current: DecisionKind }): ReactNode {
  const texts = useTexts(EXPLORER_TEXTS);
  const search = useSearch();
  return (
    <nav className={`${questionStyles.questions} ${styles.kinds}`} aria-label={texts.kindsLabel}>
      {KINDS.map((decision) => (
        <Link
          key={decision}
          href={addressOf('/explorer', { decision }, search)}
          aria-current={decision === current}
        >
          {texts.kinds[decision]}
        </Link>
      ))}
    </nav>
  );
}
