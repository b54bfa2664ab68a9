import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { fit, type Size } from './fit';
import styles from './wall-display.module.css';

const PAGE_VISIBLE_MS = 10_000;
/** Rows stretch to fill spare height, up to this multiple of their own height. */
const MAX_STRETCH = 1.3;

const TEXTS = defineTexts({
  en: { page: (page: number, all: number): string => `Page ${page} of ${all}`, hold: 'Stay on this page' },
  de: { page: (page, all) => `Seite ${page} von ${all}`, hold: 'Auf dieser Seite bleiben' },
});

interface ScreenfulProps {
  title: string;
  /** Explains the marks in the list. */
  note?: string;
  /** The least room that an item needs, in em. */
  itemSize: Size;
  /** The items, each of which is an `li` with a key. */
  items: ReactNode[];
  /** If the list takes turns with another, this is called once its last page has had its time. */
  onEnd?: () => void;
}

/** Shows a list that fills its part of the screen, column by column, and turns its own pages if it must. */
export function Screenful({ title, note, itemSize, items, onEnd }: ScreenfulProps): ReactNode {
  const texts = useTexts(TEXTS);
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();
  const [turns, setTurns] = useState(0);
  const [isHeld, setHeld] = useState(false);

  useEffect(() => {
    const observer = new ResizeObserver(([change]) => {
      const em = parseFloat(getComputedStyle(change!.target).fontSize);
      setRoom({ width: change!.contentRect.width / em, height: change!.contentRect.height / em });
    });
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);

  const { scale, columns, rows } = fit(items.length, itemSize, room ?? itemSize);
  const perPage = columns * rows;
  const pages = room ? Math.max(1, Math.ceil(items.length / perPage)) : 1;
  const page = turns % pages;
  const hasMore = pages > 1 || onEnd !== undefined;
  const isTurning = hasMore && !isHeld;
  const turn = useEffectEvent(() => (onEnd && page === pages - 1 ? onEnd() : setTurns(turns + 1)));
  useEffect(() => {
    if (!isTurning) return;
    const timer = setInterval(() => turn(), PAGE_VISIBLE_MS);
    return () => clearInterval(timer);
  }, [isTurning]);

  return (
    <section className={styles.screenful} aria-label={title}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {hasMore && (
          <button aria-pressed={isHeld} title={texts.hold} onClick={() => setHeld(!isHeld)}>
            {pages > 1 && texts.page(page + 1, pages)} {isHeld ? <Play /> : <Pause />}
          </button>
        )}
      </div>
      <div ref={box} className={styles.box}>
        {room && items.length > 0 && (
          <ul
            style={{
              fontSize: `${scale}em`,
              gridTemplate: `repeat(${rows}, minmax(0, ${itemSize.height * MAX_STRETCH}em)) / repeat(${columns}, minmax(0, 1fr))`,
            }}
          >
            {items.slice(page * perPage, (page + 1) * perPage)}
          </ul>
        )}
      </div>
      {note && <p className={styles.note}>{note}</p>}
    </section>
  );
}
