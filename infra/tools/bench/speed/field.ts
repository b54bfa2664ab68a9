import { findOrStartCluster } from './cluster';
import { type Contender, openMany, type Table } from './contender';
import { seatGuests } from './gaigel/contender';
import { freshSite } from './gaigel/site';
import { BoardgameTable } from './peers/boardgame-table';
import { ColyseusTable } from './peers/colyseus-table';
import { installPeers, PEERS } from './peers/install';
import type { ContenderName, Storage } from './results';
import type { Scope } from './scope';
import { type ServerProcess, startServer } from './server-process';

export const TABLES = 100;
const HANDS_PER_MATCH = 20;

export type Entrant = Contender & { server: ServerProcess };
type Enter = (scope: Scope, nodeFlags: string[]) => Promise<Entrant>;

function gaigel(storage: Storage): Enter {
  return async (scope, nodeFlags) => {
    const cluster = storage === 'kafka' ? await findOrStartCluster(scope) : {};
    const server = await freshSite(scope, storage).serve({}, nodeFlags);
    const contender = await seatGuests(scope, server, TABLES, { format: { hands: HANDS_PER_MATCH } });
    return { ...contender, pids: { ...contender.pids, ...cluster }, server };
  };
}

function peer(script: string, openTable: (url: string) => Promise<Table>, { onDisk = false } = {}): Enter {
  return async (scope, nodeFlags) => {
    await installPeers(scope);
    const env = { FLATFILE_DIR: onDisk ? scope.folder() : undefined };
    const server = await startServer(scope, script, [...nodeFlags, `${PEERS}/${script}`], env);
    const tables = await openMany(scope, TABLES, () => openTable(server.url));
    return { tables, pids: { server: server.pid }, server };
  };
}

export const FIELD: Record<ContenderName, Enter> = {
  'gaigel-sqlite': gaigel('sqlite'),
  'gaigel-kafka': gaigel('kafka'),
  'boardgame-memory': peer('boardgame-server.js', (url) => BoardgameTable.open(url, HANDS_PER_MATCH)),
  // FlatFile rewrites a match's whole log at every move, so it gets the shortest matches.
  'boardgame-flatfile': peer('boardgame-server.js', (url) => BoardgameTable.open(url, 1), { onDisk: true }),
  colyseus: peer('colyseus-server.js', (url) => ColyseusTable.open(url)),
};
