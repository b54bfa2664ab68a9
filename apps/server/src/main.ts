import 'reflect-metadata';

// `gaigel` loads this file when one of its commands needs the server.
export { VARIABLES } from '@gaigel/settings';
export { buildApiSchema, schemaText } from './schema';
export { serve } from './serve';
