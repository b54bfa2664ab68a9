export * from './changes';
export * from './check';
export * from './identity';
export * from './score';
export * from './sheet';
