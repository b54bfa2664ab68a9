import { Component, type ReactNode } from 'react';
import { Failed } from '../ui/loaded';

/** Mostly for a page whose chunk is gone after an upgrade of the server, which a reload mends. */
export class CrashGuard extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failed error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
