export * from './calendar';
export * from './club';
export * from './evening';
export * from './limits';
export * from './people';
export * from './season-rules';
export * from './standings';
