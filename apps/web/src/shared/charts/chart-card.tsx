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
  /** The name of the downloaded file. */
  name: string;
  note?: string;
  controls?: ReactNode;
  /** The query of a card that loads its own data. The controls stay visible while it loads. */
  from?: Loadable<unknown>;
  empty?: ReactNode;
  /** Content to show below the chart or its table, unless the card is empty. */
  footer?: ReactNode;
  /** Makes the card span all columns of a `CardGrid`. */
  wide?: boolean;
}

interface ChartCardProps extends CardProps {
  rows: CsvRow[];
  /** Loads the rows for the download, where `rows` has only the pages loaded so far. */
  allRows?: () => Promise<CsvRow[]>;
  /** The same figures as text, where the chart does not spell them out. */
  table?: ReactNode;
  children: ReactNode;
}

export function ChartCard(props: ChartCardProps): ReactNode {
  const { title, name, note, controls, from, empty, footer, wide, rows, allRows, table, children } = props;
  const texts = useTexts(CHART_TEXTS);
  const titleId = useId();
  const { run, isBusy } = useAction();
  const [asTable, setAsTable] = useState(false);
  const content =
    rows.length === 0 ? (
      <Empty>{empty ?? texts.empty}</Empty>
    ) : (
      <>
        {(asTable && table) || children}
        {footer}
      </>
    );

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
            aria-disabled={isBusy}
            onClick={() => run(async () => downloadCsv(name, allRows ? await allRows() : rows))}
          >
            <Download />
          </button>
        )}
      </div>
      {note && <Note>{note}</Note>}
      {controls && <div className={styles.controls}>{controls}</div>}
      {from ? <Loaded from={from}>{() => content}</Loaded> : content}
    </section>
  );
}

export function CardGrid({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.grid}>{children}</div>;
}

/** Lays the parts of a wide card side by side where there is room. */
export function Pair({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.pair}>{children}</div>;
}

export function Half({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}

export function IntervalNote(): ReactNode {
  return <Note>{useTexts(CHART_TEXTS).intervals}</Note>;
}

/** Offers more rows in a card that shows only a part of its figures. The children say which part. */
export function ShowMore({ onClick, children }: { onClick: () => void; children: string }): ReactNode {
  return (
    <div className="row spread">
      <p className={styles.note} role="status">
        {children}
      </p>
      <button className="button small" onClick={onClick}>
        {useTexts(CHART_TEXTS).more}
      </button>
    </div>
  );
}

interface FigureTableProps {
  label: string;
  headings: string[];
  /** The first cell of each row is its heading. */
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
