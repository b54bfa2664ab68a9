import { NotebookPen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';

const TEXTS = defineTexts({
  en: { title: 'With real cards', open: 'Keep the score' },
  de: { title: 'Mit echten Karten', open: 'Aufschreiben' },
});

export function PadPanel(): ReactNode {
  const texts = useTexts(TEXTS);
  return (
    <section className="panel row spread">
      <h2>{texts.title}</h2>
      <Link className="button small" href="/pad">
        <NotebookPen /> {texts.open}
      </Link>
    </section>
  );
}
