import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';

const TICK_MS = 250;

const TEXTS = defineTexts({
  en: { label: 'Time left in the round', over: 'Time is up' },
  de: { label: 'Restzeit der Runde', over: 'Die Zeit ist um' },
});

export function RoundTimer({ endsAt, className }: { endsAt: string; className?: string }): ReactNode {
  const texts = useTexts(TEXTS);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((Date.parse(endsAt) - now) / 1000);

  return (
    <strong className={className} role="timer" aria-label={texts.label} data-over={seconds < 0}>
      <Timer />{' '}
      {seconds < 0 ? texts.over : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
    </strong>
  );
}
