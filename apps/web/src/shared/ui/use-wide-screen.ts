import { useStore } from '../store';

/** This breakpoint must match the one in felt.module.css. */
const query = matchMedia('(width >= 60rem)');

const wideScreen = {
  get: (): boolean => query.matches,
  subscribe(listener: () => void): () => void {
    query.addEventListener('change', listener);
    return () => query.removeEventListener('change', listener);
  },
};

export function useWideScreen(): boolean {
  return useStore(wideScreen);
}
