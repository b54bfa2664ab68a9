export * from './links';
export * from './list/listing';
export * from './list/summary';
export * from './presence-book';
export * from './quick-play/decide';
export * from './quick-play/queue';
export * from './quick-play/table-plan';
export * from './quick-play/ticket-view';
