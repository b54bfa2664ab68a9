export * from './access';
export * from './stream';
