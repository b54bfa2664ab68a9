import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { titleOf } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { QrCode } from '../../../shared/ui/qr-code';
import { byName, entrantName, entrantsOf } from '../entries';
import { readableCode } from '../formats';
import { claimPath } from '../paths';
import type { Codes } from '../use-codes';
import { PRINT_TEXTS } from './print-texts';
import styles from './print.module.css';

interface ClaimStripsProps {
  tournament: Tournament;
  codes: Codes;
  site: string;
}

export function ClaimStrips({ tournament, codes, site }: ClaimStripsProps): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const strips = byName(entrantsOf(tournament), entrantName).flatMap((entrant) => {
    const claim = codes.claims.find(({ playerId }) => playerId === entrant.playerId);
    return claim ? [{ name: entrantName(entrant), code: claim.code }] : [];
  });
  if (strips.length === 0) return <p className="screen-only">{texts.allClaimed}</p>;
  return (
    <div className={styles.sheet}>
      <ul className={styles.strips} aria-label={texts.sheets.claims}>
        {strips.map(({ name, code }) => (
          <li key={code}>
            <QrCode text={site + claimPath(tournament.id, code)} label={texts.claimCode} />
            <div>
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <code>{readableCode(code)}</code>
              <small>
                <bdi>{titleOf(tournament)}</bdi>: {texts.claimMeaning}
              </small>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
