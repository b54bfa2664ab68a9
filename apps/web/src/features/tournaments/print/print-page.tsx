import type { Tournament } from '@gaigel/client';
import { ArrowLeft, Printer } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { titleOf } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import { INVITATION_TEXTS, isOnlyForThisComputer } from '../../lobby/invitation';
import { printPath, type Sheet, SHEETS } from '../paths';
import { mayListCodes, useCodes } from '../use-codes';
import { useTournament, useWholeLink } from '../use-tournament';
import { ClaimStrips } from './claim-strips';
import { PRINT_TEXTS } from './print-texts';
import styles from './print.module.css';
import { StandingsSheet, WinnersSheet } from './result-sheets';
import { ScoreSlips } from './score-slips';
import { SeatingByName, SeatingByTable } from './seating-sheets';

function sheetsOf(tournament: Tournament): Sheet[] {
  const { phase, rounds } = tournament;
  const isPlaying = phase === 'playing';
  const isAvailable = {
    tables: isPlaying,
    names: isPlaying,
    slips: isPlaying && mayListCodes(tournament),
    winners: phase === 'finished',
    standings: rounds.length > 0 && phase !== 'cancelled',
    claims: mayListCodes(tournament) && phase !== 'cancelled',
  };
  return SHEETS.filter((sheet) => isAvailable[sheet]);
}

function PrintOuts({ tournament, site }: { tournament: Tournament; site: string }): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const { onlyHere } = useTexts(INVITATION_TEXTS);
  const [, navigate] = useLocation();
  const codes = useCodes(tournament);
  const available = sheetsOf(tournament);
  const asked = useSearchParams()[0].get('sheets')?.split(',') ?? available.slice(0, 1);
  const chosen = available.filter((sheet) => asked.includes(sheet));
  const hasCodes = chosen.includes('slips') || chosen.includes('claims');
  const isReady = chosen.length > 0 && (!hasCodes || codes.data !== undefined);
  const sheets: Record<Sheet, ReactNode> = {
    tables: <SeatingByTable tournament={tournament} />,
    names: <SeatingByName tournament={tournament} />,
    slips: <Loaded from={codes}>{(found) => <ScoreSlips {...{ tournament, site }} codes={found} />}</Loaded>,
    winners: <WinnersSheet tournament={tournament} />,
    standings: <StandingsSheet tournament={tournament} />,
    claims: (
      <Loaded from={codes}>{(found) => <ClaimStrips {...{ tournament, site }} codes={found} />}</Loaded>
    ),
  };
  const toggle = (sheet: Sheet): void =>
    navigate(
      printPath(tournament.id, ...available.filter((each) => chosen.includes(each) !== (each === sheet))),
      { replace: true },
    );
  if (available.length === 0) return <Empty>{texts.nothing}</Empty>;

  return (
    <>
      <div className="panel stack screen-only">
        <div className="row spread">
          <div className={`row ${styles.choices}`} role="group" aria-label={texts.which}>
            {available.map((sheet) => (
              <label key={sheet}>
                <input type="checkbox" checked={chosen.includes(sheet)} onChange={() => toggle(sheet)} />{' '}
                {texts.sheets[sheet]}
              </label>
            ))}
          </div>
          <button className="button primary" disabled={!isReady} onClick={() => print()}>
            <Printer /> {texts.print}
          </button>
        </div>
        {hasCodes && isOnlyForThisComputer(site) && (
          <small>
            {texts.codesLeadTo(site)} {onlyHere}
          </small>
        )}
      </div>
      <div className={styles.paper} role="document" aria-label={titleOf(tournament)} tabIndex={0}>
        {chosen.map((sheet) => (
          <Fragment key={sheet}>{sheets[sheet]}</Fragment>
        ))}
      </div>
    </>
  );
}

/** Shows the print-outs as they will look on paper. The address says which. */
export default function PrintPage(): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const followed = useTournament();
  const site = useWholeLink('');
  return (
    <Page
      title={texts.title}
      actions={
        followed.data && (
          <Link className="button small" href={`/tournament/${followed.data.id}`}>
            <ArrowLeft /> {texts.back}
          </Link>
        )
      }
    >
      <Loaded from={followed}>
        {(tournament) => (
          <Loaded from={site}>{(address) => <PrintOuts tournament={tournament} site={address} />}</Loaded>
        )}
      </Loaded>
    </Page>
  );
}
