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
