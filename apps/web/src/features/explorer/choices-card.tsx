import type { ChoiceFigures, Decider, DecisionKind } from '@gaigel/client';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ChartCard, Half, Pair } from '../../shared/charts/chart-card';
import type { CsvRow } from '../../shared/charts/csv';
import { EstimateBars } from '../statistics/estimate-bars';
import { addressOf } from '../../shared/address/use-address';
import { useCardNames } from '../../shared/language/card-names';
import { useFormats } from '../../shared/language/formats';
import { useTexts } from '../../shared/language/texts';
import { EXPLORER_TEXTS, RANK_OF_KIND } from './explorer-texts';
import styles from './explorer.module.css';

const UNITS = { share: 'rate', winRate: 'rate', points: 'large' } as const;
const MEASURES = ['share', 'winRate', 'points'] as const;

interface ChoicesCardProps {
  kind: DecisionKind;
  by: Decider;
  occasions: number;
  choices: ChoiceFigures[];
  isFiltered: boolean;
}

interface LabelledChoice extends ChoiceFigures {
  key: string;
  label: string;
}

/** Shows the choices that people or bots made, with a chart for each measure. */
export function ChoicesCard({ kind, by, occasions, choices, isFiltered }: ChoicesCardProps): ReactNode {
  const texts = useTexts(EXPLORER_TEXTS);
  const { number } = useFormats();
  const { rank } = useCardNames();
  const rows = choices.map((figures): LabelledChoice => {
    const { choice, card } = figures;
    const cardName = card && (card === 'trump' ? texts.trump : rank(RANK_OF_KIND[card]));
    const label = cardName ? `${texts.choices[choice]} · ${cardName}` : texts.choices[choice];
    return { ...figures, key: `${choice} ${card}`, label };
  });
  const empty = isFiltered ? (
    <>
      <p>{texts.nothingFits}</p>
      <Link className="button" href={addressOf('/explorer', { decision: kind })}>
        {texts.widen}
      </Link>
    </>
  ) : (
    texts.nothingYet
  );

  return (
    <ChartCard
      title={texts.deciders[by]}
      name={`decisions-${kind}-${by}`}
      note={occasions > 0 ? texts.occasions(number(occasions)) : undefined}
      rows={rows.map((row) => csvOf(kind, by, row))}
      empty={empty}
    >
      <Pair>
        {MEASURES.map((measure) => (
          <Half key={measure} title={texts[measure]}>
            <EstimateBars
              rows={rows.map((row) => ({
                key: row.key,
                label: row.label,
                estimate: row[measure],
                unit: UNITS[measure],
              }))}
            />
          </Half>
        ))}
      </Pair>
      <Examples rows={rows.filter(({ examples }) => examples.length > 0)} />
    </ChartCard>
  );
}

/** Lists example hands. Each link opens the replay at the decision, as the deciding seat saw it. */
function Examples({ rows }: { rows: LabelledChoice[] }): ReactNode {
  const texts = useTexts(EXPLORER_TEXTS);
  return (
    <>
      <h3>{texts.examples}</h3>
      <dl className={styles.examples}>
        {rows.map(({ key, label, examples }) => (
          <div key={key}>
            <dt>{label}</dt>
            <dd>
              {examples.map(({ handId, seat, step, won }, index) => (
                <Link
                  key={`${handId} ${seat}`}
                  href={addressOf(`/replay/${handId}`, { seat, step })}
                  aria-label={texts.example(label, index + 1, texts.outcome(won))}
                >
                  {texts.outcome(won)}
                </Link>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function csvOf(decision: DecisionKind, by: Decider, row: LabelledChoice): CsvRow {
  const { choice, card, label, share, winRate } = row;
  const estimates = MEASURES.flatMap((measure): [string, number | null][] => [
    [measure, row[measure].value],
    [`${measure}Low`, row[measure].low],
    [`${measure}High`, row[measure].high],
  ]);
  return {
    ...{ decision, by, choice, card, label },
    ...{ occasions: share.count, chosen: share.total, wins: winRate.total },
    ...Object.fromEntries(estimates),
  };
}
