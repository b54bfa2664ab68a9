// The entry of the thread that reads the archive. It has a connection of its own, so play never queues behind it.
import { openMongoStore, openSqliteStore } from '@gaigel/store';
import { workerData } from 'piscina';
import { serveCalls } from '../threads/calls';
import { pack } from './parcels';
import { type ReaderSetup, readServicesOn } from './read-services';

export default serveCalls(async () => {
  const setup = workerData as ReaderSetup;
  const { storage } = setup;
  const store = await (storage.kind === 'cluster'
    ? openMongoStore(storage.mongoUrl)
    : openSqliteStore(storage.dataDir));
  return { store, ...readServicesOn(store, setup) };
}, pack);
