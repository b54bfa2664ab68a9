import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { client } from '../../shared/session/client';
import { ReportButton } from './report-button';

/** Reports a table from its page, whose address holds the invite code if the visitor needs one. */
export function ReportTableButton({ tableId, name }: { tableId: string; name?: string | null }): ReactNode {
  const inviteCode = useSearchParams()[0].get('invite');
  return (
    <div>
      <ReportButton
        kind="table"
        quote={name}
        send={(comment) => client.moderation.reportTable(tableId, { inviteCode, comment })}
      />
    </div>
  );
}
