import { RefreshCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { RemoveImportButton } from '../imports/remove-import-button';
import { HandList } from '../archive/result-lists';
import { keysOf, oneOf } from '../../shared/address/parameters';
import { useAddress } from '../../shared/address/use-address';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useIsModerator, useMe } from '../../shared/session/session';
import { Choice } from '../../shared/ui/choice';
import { Empty, HomeLink, Loaded } from '../../shared/ui/loaded';
import { Page } from '../../shared/ui/page';
import { Paged } from '../../shared/ui/paged';
import { BanButton } from './action-button';
import { LogEntry, Who } from './entries';
import { MODERATION_TEXTS } from './moderation-texts';
import styles from './moderation.module.css';
import { ReportCard } from './report-card';

const LISTS = keysOf(MODERATION_TEXTS.en.lists);
const PARAMETERS = { show: oneOf(LISTS) };

function List({ show }: { show: (typeof LISTS)[number] }): ReactNode {
  const empty = useTexts(MODERATION_TEXTS).empty[show];
  // Each visit loads the list anew, so that nobody acts on a cached one.
  const [listedAt] = useState(Date.now);
  const common = { queryKey: ['moderation', show, listedAt], empty };
  const { moderation } = client;
  switch (show) {
    case 'open':
    case 'closed':
      return (
        <Paged {...common} load={(after) => moderation.reports({ closed: show === 'closed', after })}>
          {(reports) =>
            reports.map((report) => <ReportCard key={report.id} listed={report} listedAt={listedAt} />)
          }
        </Paged>
      );
    case 'banned':
      return (
        <Paged {...common} load={(after) => moderation.bannedPlayers({ after })}>
          {(players) => (
            <ul className={`panel ${styles.list}`}>
              {players.map((player) => (
                <li key={player.id} className="row spread">
                  <Who player={player} />
                  <BanButton player={player} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      );
    case 'imports':
      return (
        <Paged {...common} load={(after) => client.archive.hands({ filter: { imported: true }, after })}>
          {(hands) => (
            <HandList items={hands} action={({ id }) => <RemoveImportButton handId={id} as="moderator" />} />
          )}
        </Paged>
      );
    case 'log':
      return (
        <Paged {...common} load={(after) => moderation.log({ after })}>
          {(actions) => (
            <ul className={`panel ${styles.list}`}>
              {actions.map((action) => (
                <LogEntry key={action.id} action={action} />
              ))}
            </ul>
          )}
        </Paged>
      );
  }
}

export default function ModerationPage(): ReactNode {
  const texts = useTexts(MODERATION_TEXTS);
  const me = useMe();
  const role = useIsModerator();
  const [{ show = 'open' }, change] = useAddress(PARAMETERS);
  const [refreshes, setRefreshes] = useState(0);

  return (
    <Page
      title={texts.title}
      narrow
      actions={
        role.data && (
          <button className="button small" onClick={() => setRefreshes(refreshes + 1)}>
            <RefreshCw /> {texts.refresh}
          </button>
        )
      }
    >
      <Loaded from={role}>
        {(isModerator) =>
          isModerator ? (
            <>
              <Choice
                label={texts.show}
                value={show}
                options={LISTS.map((list) => [list, texts.lists[list]])}
                onChange={(list) => change({ show: list })}
              />
              <List key={`${show} ${refreshes}`} show={show} />
            </>
          ) : (
            <Empty>
              <p>{texts.onlyModerators}</p>
              {me?.isRegistered ? (
                <HomeLink />
              ) : (
                <Link className="button" href="/account">
                  {texts.signIn}
                </Link>
              )}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
