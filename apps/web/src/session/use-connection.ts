import type { ConnectionState } from '@gaigel/client';
import { useStore } from '../ui/store';
import { client } from './client';

const connection = {
  get: (): ConnectionState => client.state,
  subscribe: (listener: () => void): (() => void) => client.onStateChange(listener),
};

export function useConnection(): ConnectionState {
  return useStore(connection);
}
