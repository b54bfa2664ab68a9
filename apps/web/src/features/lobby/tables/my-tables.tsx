import type { MyTable } from '@gaigel/client';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { useOwnTables } from '../own-tables';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { Loaded } from '../../../shared/ui/loaded';
import { useAction } from '../../../shared/ui/use-action';
import { TableRow } from './table-row';
import styles from './tables.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'Your tables',
    myTurn: 'Your turn',
    othersTurn: 'Others’ turn',
    open: 'Not started',
    leave: 'Leave the table',
    consequences: {
      none: 'The table closes if nobody else is at it.',
      bot: 'A bot takes over your seat, or the table closes if nobody else is at it.',
      concede: 'Your side loses the match. If a side has not played yet, the match is aborted.',
    },
  },
  de: {
    title: 'Deine Tische',
    myTurn: 'Du bist dran',
    othersTurn: 'Andere dran',
    open: 'Wartet',
    leave: 'Tisch verlassen',
    consequences: {
      none: 'Ist sonst niemand da, wird der Tisch aufgelöst.',
      bot: 'Ein Bot übernimmt deinen Platz. Ist sonst niemand da, wird der Tisch aufgelöst.',
      concede: 'Deine Partei verliert die Partie. Hat eine Partei noch nicht gespielt, wird abgebrochen.',
    },
  },
});

function MyTableRow({ summary, mySeat, isMyTurn }: MyTable): ReactNode {
  const texts = useTexts(TEXTS);
  const [isAsking, setAsking] = useState(false);
  const { run } = useAction();
  const isOpen = summary.phase === 'open';
  return (
    <TableRow
      table={summary}
      status={isOpen ? texts.open : isMyTurn ? texts.myTurn : texts.othersTurn}
      isUrgent={isMyTurn}
    >
      {!summary.tournament && (
        <button className="button quiet icon" aria-label={texts.leave} onClick={() => setAsking(true)}>
          <X />
        </button>
      )}
      {isAsking && (
        <ConfirmDialog
          title={`${texts.leave}?`}
          action={texts.leave}
          onConfirm={() => run(() => client.tables.leave(summary.id))}
          onClose={() => setAsking(false)}
        >
          {texts.consequences[isOpen || mySeat === null ? 'none' : summary.settings.onLeave]}
        </ConfirmDialog>
      )}
    </TableRow>
  );
}

/** Lists the player's tables, and renders nothing while there are none. */
export function MyTables(): ReactNode {
  const texts = useTexts(TEXTS);
  const mine = useOwnTables();
  if (!mine.error && !mine.data?.length) return null;
  return (
    <section className="panel stack">
      <h2>{texts.title}</h2>
      <Loaded from={mine}>
        {(tables) => (
          <ul className={styles.list}>
            {tables.map((table) => (
              <MyTableRow key={table.summary.id} {...table} />
            ))}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
