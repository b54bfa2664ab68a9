export * from './deal';
export * from './proof';
export * from './umschlagen';
