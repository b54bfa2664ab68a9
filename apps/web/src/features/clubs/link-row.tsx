import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from '../lobby/tables/tables.module.css';

export function LinkList({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.list}>{children}</ul>;
}

interface LinkRowProps {
  href: string;
  icon: LucideIcon;
  title: string;
  badge?: string | false;
  facts: (string | false | null | undefined)[];
  /** A control to show after the link. */
  children?: ReactNode;
}

/** Shows a club, a season or an evening in a list, as tables and tournaments are shown. */
export function LinkRow({ href, icon: Icon, title, badge, facts, children }: LinkRowProps): ReactNode {
  return (
    <li className={styles.row}>
      <Link href={href}>
        <Icon className={styles.trophy} />
        <span className={styles.about}>
          <span className={styles.headline}>
            <strong>
              <bdi>{title}</bdi>
            </strong>
            {badge && <span className="badge">{badge}</span>}
          </span>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
      </Link>
      {children}
    </li>
  );
}
