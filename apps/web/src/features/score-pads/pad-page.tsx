import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useKeptPads } from './device';
import { KeeperView } from './keeper-view';
import { PadList } from './pad-list';
import { WatcherView } from './watcher-view';

/** A pad has one address. The device that holds its secret keeps it there, and any other watches. */
export default function PadPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const kept = useKeptPads();
  if (id === undefined) return <PadList kept={kept} />;
  const pad = kept.find((each) => each.id === id);
  return pad ? <KeeperView pad={pad} /> : <WatcherView id={id} />;
}
