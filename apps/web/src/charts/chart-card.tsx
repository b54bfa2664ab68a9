import { Download, Table2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTexts } from '../language/texts';
import { Empty, type Loadable, Loaded } from '../ui/loaded';
import { useAction } from '../ui/use-action';
import { CHART_TEXTS } from './chart-texts';
import styles from './charts.module.css';
import { type CsvRow, downloadCsv } from './csv';

export interface CardProps {
  title: string;
  /** Of the downloaded file. */
  name: string;
  note?: string;
  controls?: ReactNode;
  /** For a card that loads its own data. Its controls stay meanwhile. */
  from?: Loadable<unknown>;
  empty?: ReactNode;
  /** Across all columns of a `CardGrid`. */
  wide?: boolean;
}

interface ChartCardProps extends CardProps {
  rows: CsvRow[];
  /** The same figures as text, where the chart does not spell them out. */
  table?: ReactNode;
  children: ReactNode;
}

export function ChartCard(props: ChartCardProps): ReactNode {
  const { title, name, note, controls, from, empty, wide, rows, table, children } = props;
  const texts = useTexts(CHART_TEXTS);
  const titleId = useId();
  const { run } = useAction();
  const [asTable, setAsTable] = useState(false);
  const content = rows.length === 0 ? <Empty>{empty ?? texts.empty}</Empty> : (asTable && table) || children;

  return (
    <section className={`panel ${styles.card}`} aria-labelledby={titleId} data-wide={wide}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        {rows.length > 0 && table && (
          <button
            className="button quiet icon"
            aria-label={texts.asTable(title)}
            title={texts.asTable(title)}
            aria-pressed={asTable}
            onClick={() => setAsTable(!asTable)}
          >
            <Table2 />
          </button>
        )}
        {rows.length > 0 && (
          <button
            className="button quiet icon"
            aria-label={texts.download(title)}
            title={texts.download(title)}
            onClick={() => run(() => downloadCsv(name, rows))}
          >
            <Download />
          </button>
        )}
      </div>
      {note && <p className={styles.note}>{note}</p>}
      {controls && <div className={styles.controls}>{controls}</div>}
      {from ? <Loaded from={from}>{() => content}</Loaded> : content}
    </section>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

/** Two halves of a wide card, side by side where there is room. */
export function Pair({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.pair}>{children}</div>;
}

export function Half({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function IntervalNote(): ReactNode {
  return <p className={styles.note}>{useTexts(CHART_TEXTS).intervals}</p>;
}

interface FigureTableProps {
  label: string;
  headings: string[];
  /** The first cell of each names it. */
  rows: ReactNode[][];
}

export function FigureTable({ label, headings, rows }: FigureTableProps): ReactNode {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table className="data-table">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} className={column > 0 ? 'number' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], index) => (
            <tr key={index}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column} className="number">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
