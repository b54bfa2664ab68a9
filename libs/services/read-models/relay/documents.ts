import type { OpenStream, StoredCheckpoint } from '@gaigel/projections';
import type { AnyCollection, Collection } from '@gaigel/store';
import { COMMIT_FORMAT } from '@gaigel/upcasters';
import type { TableState } from '../projector/table-fold';

// None of the relay's collections is a read model. They outlive every rebuild, so a rebuild relays nothing again.

export const RELAY_CHECKPOINT_ID = 'relay';

/** Raise this when the stored streams change shape. */
const STREAM_CHANGES = 0;

/** A new upcaster raises this format too. A relay that finds an older checkpoint drops it, and reads the log anew. */
export const RELAY_FORMAT = COMMIT_FORMAT + STREAM_CHANGES;

export interface RelayCheckpoint extends StoredCheckpoint {
  _id: typeof RELAY_CHECKPOINT_ID;
  format: number;
}

export const RELAY_CHECKPOINTS: Collection<RelayCheckpoint> = {
  name: 'relay_checkpoints',
  scope: 'private',
  indexes: [],
};

export interface RelayStream extends OpenStream {
  /** The table's state holds hidden cards. It is missing unless the stream is a table with something to relay. */
  table?: TableState;
}

export const RELAY_STREAMS: Collection<RelayStream> = {
  name: 'relay_streams',
  scope: 'private',
  indexes: [],
};

/** The ids of the erased players. */
export const ERASED_PLAYERS: Collection<{ _id: string }> = {
  name: 'relay_erased',
  scope: 'private',
  indexes: [],
};

export const RELAY_COLLECTIONS: AnyCollection[] = [RELAY_CHECKPOINTS, RELAY_STREAMS, ERASED_PLAYERS];
