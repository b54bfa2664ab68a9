import type { ConnectionState } from '@gaigel/client';
import { useStore } from '../store';
import { client } from './client';

const connection = {
  get: (): ConnectionState => client.state,
  subscribe: (listener: () => void): (() => void) => client.onStateChange(listener),
};

const holdUp = {
  get: (): boolean => client.isHeldUp,
  subscribe: (listener: () => void): (() => void) => client.onHeldUpChange(listener),
};

export function useIsHeldUp(): boolean {
  return useStore(holdUp);
}

export function useConnection(): ConnectionState {
  return useStore(connection);
}
