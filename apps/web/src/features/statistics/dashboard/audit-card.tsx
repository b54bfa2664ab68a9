import type { ServerReport } from '@gaigel/client';
import { CircleCheck, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChartCard } from '../../../shared/charts/chart-card';
import { useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { DASHBOARD_TEXTS } from './dashboard-texts';
import styles from './dashboard.module.css';

const TESTS = ['places', 'twins'] as const;
const SIGNS = { tooFew: <Hourglass />, fair: <CircleCheck />, suspicious: <TriangleAlert /> };

export function AuditCard({ audit }: { audit: ServerReport['shuffleAudit'] }): ReactNode {
  const texts = useTexts(DASHBOARD_TEXTS);
  const { number, percent } = useFormats();
  const { decks, suspicious } = audit;
  const verdict = suspicious === null ? 'tooFew' : suspicious ? 'suspicious' : 'fair';
  return (
    <ChartCard
      title={texts.audit}
      name="shuffle-audit"
      note={texts.auditNote}
      wide
      rows={TESTS.map((test) => ({
        test,
        decks,
        statistic: audit[test]?.statistic,
        pValue: audit[test]?.pValue,
      }))}
    >
      <p className={styles.verdict} data-verdict={verdict}>
        {SIGNS[verdict]} {texts[verdict](number(decks))}
      </p>
      {TESTS.map((test) => {
        const pValue = audit[test]?.pValue;
        return (
          pValue !== undefined && (
            <div key={test}>
              <h3>{texts[test]}</h3>
              <p>{texts.chance(percent(pValue, pValue < 0.01 ? 2 : 0))}</p>
            </div>
          )
        );
      })}
      {verdict !== 'tooFew' && <p className="muted">{texts.threshold}</p>}
    </ChartCard>
  );
}
