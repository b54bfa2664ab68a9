export interface LogRecord {
  partition: number;
  offset: number;
  value: string;
}

export interface Following {
  /** Resolves once no handler is running and none will be called again. */
  stop(): Promise<void>;
}

/** An append-only log that keeps each partition in order. It judges nothing. */
export interface EventLog {
  readonly partitions: number;
  partitionOf(key: string): number;
  /** Resolves once the record is durable. A rejection means "unknown": it may yet appear, even twice. */
  append(partition: number, key: string, value: string): Promise<void>;
  /** By partition, the offset that the next record will get. Covers every append that resolved before the call. */
  endOffsets(): Promise<number[]>;
  /**
   * Hands over every record from the given offsets on, once and in order, one batch at a time.
   * It outlasts outages. A batch whose handler rejects is handed over again.
   */
  follow(from: readonly number[], handle: (records: LogRecord[]) => void | Promise<void>): Following;
  close(): Promise<void>;
}

/** A log that can be told from every other one. */
export interface IdentifiableLog extends EventLog {
  /** The first record of partition 0, which always holds a random id. Null while that partition is empty. */
  firstRecord(): Promise<string | null>;
  /** Rejects with `LogUnavailableError` if its answers may have come from a broker that is out of date. */
  confirmCurrent?(): Promise<void>;
}

export interface BroadcastListener {
  /** From now on it hears what is sent. Called again after each outage, whose messages are lost. */
  joined(): void;
  received(message: string): void;
}

/** Short-lived messages from each node to all, itself included. Unlike the log, it promises nothing. */
export interface Broadcast {
  /** Never rejects: a message that cannot be sent is dropped. */
  send(message: string): Promise<void>;
  listen(listener: BroadcastListener): void;
  close(): Promise<void>;
}

export interface KeyedMessage {
  key: string;
  value: string;
}

/** A topic that is written here and read by others. */
export interface Outlet {
  /** Creates the topic if it is missing. A rejection means "unknown": some may have been written, even twice. */
  publish(messages: KeyedMessage[]): Promise<void>;
  close(): Promise<void>;
}
