import type { Player } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useParams, useSearch } from 'wouter';
import { HandList } from '../archive/result-lists';
import { BlockButton } from '../moderation/blocks/block-button';
import { CardGrid, IntervalNote, Note } from '../../shared/charts/chart-card';
import { CHART_TEXTS } from '../../shared/charts/chart-texts';
import { FilterPanel } from '../archive/filters/filter-panel';
import {
  type FilterLayout,
  type Filters,
  handSearchOf,
  statisticsFilterOf,
  useFilters,
} from '../archive/filters/filters';
import { playerQuery } from '../archive/filters/player-picker';
import { addressOf } from '../../shared/address/use-address';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { ReportButton } from '../moderation/report-button';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { Empty, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { AccuracyTile } from './accuracy-tile';
import { FormCard } from './form-card';
import { PROFILE_TEXTS } from './profile-texts';
import { RatingCard } from './rating-card';
import { Headlines, ReportCards } from './report-cards';
import { TournamentResults } from './tournament-results';

const RECENT_HANDS = 8;

const LAYOUT: FilterLayout = {
  inSight: ['players', 'preset'],
  folded: [
    'from',
    'to',
    'trumps',
    'opening',
    'position',
    'visibility',
    'partner',
    'opponent',
    'includeBotTables',
    'includeImported',
    'includeAborted',
    'includeStandIns',
  ],
  houseRules: true,
};

export default function ProfilePage(): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const { id } = useParams<{ id: string }>();
  const player = useQuery(playerQuery(id));
  const isMe = useMe()?.id === id;
  return (
    <Page
      title={player.data?.name ?? texts.title}
      actions={
        player.data && (
          <div className="row">
            <Link className="button small" href={addressOf('/insights', { player: id })}>
              {texts.insights}
            </Link>
            {!isMe && <BlockButton playerId={id} name={player.data.name} />}
            {!isMe && (
              <ReportButton
                kind="name"
                quote={player.data.name}
                send={(comment) => client.moderation.reportName(id, { comment })}
              />
            )}
          </div>
        )
      }
    >
      <Loaded from={player}>{(found) => <Profile player={found} />}</Loaded>
    </Page>
  );
}

function Profile({ player }: { player: Player }): ReactNode {
  const texts = useTexts(PROFILE_TEXTS);
  const { nothingCounted, nothingYet } = useTexts(CHART_TEXTS);
  const { date } = useFormats();
  const isMe = useMe()?.id === player.id;
  const isFiltered = useSearch() !== '';
  const filters = useFilters(LAYOUT, player.id);
  const filter = statisticsFilterOf(filters);
  const report = useQuery({
    queryKey: ['player-report', player.id, filter],
    queryFn: () => client.statistics.player(player.id, { filter }),
    placeholderData: keepPreviousData,
  });
  const kind = player.isBot ? 'bot' : player.isRegistered ? 'registered' : 'guest';

  return (
    <>
      <p className="muted">
        <span className="badge">{texts.kinds[kind]}</span> {texts.since(date(player.createdAt))}.{' '}
        {isMe && texts.withPrivate}
      </p>
      <TournamentResults playerId={player.id} />
      <FilterPanel filters={filters} />
      <Loaded from={report}>
        {(figures) =>
          figures.hands === 0 ? (
            <>
              <RatingCard playerId={player.id} filter={filter} />
              <Empty>
                <p>{isFiltered ? nothingCounted : nothingYet}</p>
                {isMe && !isFiltered && (
                  <Link href="/" className="button">
                    {texts.play}
                  </Link>
                )}
              </Empty>
            </>
          ) : (
            <div className="stack" aria-busy={report.isPlaceholderData}>
              <Headlines report={figures} filter={filter}>
                <AccuracyTile playerId={player.id} filter={filter} />
              </Headlines>
              <IntervalNote />
              <CardGrid>
                <RatingCard playerId={player.id} filter={filter} />
                <FormCard playerId={player.id} filter={filter} months={figures.form.map(({ key }) => key)} />
                <ReportCards report={figures} />
              </CardGrid>
              <RecentHands filters={filters} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function RecentHands({ filters }: { filters: Filters }): ReactNode {
  const { nothingYet } = useTexts(CHART_TEXTS);
  const texts = useTexts(PROFILE_TEXTS);
  const { player, position, includeBotTables, includeImported } = filters.values;
  const values = { ...filters.values, imported: includeImported ? undefined : false };
  const search = { ...handSearchOf({ ...filters, values }), first: RECENT_HANDS };
  const hands = useQuery({ queryKey: ['recent-hands', search], queryFn: () => client.archive.hands(search) });
  return (
    <section className="stack">
      <div className="row spread">
        <h2>{texts.recent}</h2>
        <div className="row">
          <Link className="button small" href={addressOf('/search', { player }, useSearch())}>
            {texts.allHands}
          </Link>
          <Link className="button small" href={addressOf('/search', { show: 'matches', player })}>
            {texts.allMatches}
          </Link>
        </div>
      </div>
      {(position !== undefined || includeBotTables === false) && <Note>{texts.recentNote}</Note>}
      <Loaded from={hands}>
        {({ nodes }) =>
          nodes.length > 0 ? <HandList items={nodes} playerId={player} /> : <Empty>{nothingYet}</Empty>
        }
      </Loaded>
    </section>
  );
}
