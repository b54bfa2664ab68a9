import type { ReactNode } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';

const TEXTS = defineTexts({
  en: { label: 'Sign in or register' },
  de: { label: 'Anmelden oder registrieren' },
});

/** Leads to the account page, and back here once the player has signed in. */
export function AccountLink({ children }: { children?: ReactNode }): ReactNode {
  const texts = useTexts(TEXTS);
  const [path] = useLocation();
  const search = useSearch();
  const next = search ? `${path}?${search}` : path;
  return <Link href={`/account?${new URLSearchParams({ next }).toString()}`}>{children ?? texts.label}</Link>;
}
