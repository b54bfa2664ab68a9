import { Component, type ReactNode } from 'react';
import { Failed } from '../shared/ui/loaded';
import { Page } from '../shared/ui/page';

/**
 * Shows an error in place of a page that has thrown. The usual cause is a chunk that is gone after an upgrade of the
 * server, which a reload mends.
 */
export class CrashGuard extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Page title="Gaigel" narrow>
        <Failed error={error} retry={() => location.reload()} />
      </Page>
    );
  }
}
