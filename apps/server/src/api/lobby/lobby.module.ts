import type { AccessLog } from '@gaigel/accounts';
import { type Closers, type Logger } from '@gaigel/runtime';
import { openPresenceChannel } from '@gaigel/deployment';
import {
  AbortLog,
  Eligibility,
  freeSeatsOfTheGone,
  MyTables,
  Presence,
  PresenceReader,
  PublicTables,
  QueueDirectory,
  QuickPlay,
  RematchOffers,
  scheduleQueueActions,
  StandIns,
  type TableCommands,
  type TableDirectory,
  type TableReader,
} from '@gaigel/play';
import { type LiveNode } from '@gaigel/streams';
import type { Settings } from '@gaigel/settings';

export interface LobbyServices {
  publicTables: PublicTables;
  myTables: MyTables;
  quickPlay: QuickPlay;
  presence: Presence;
  presenceReader: PresenceReader;
  rematchOffers: RematchOffers;
  standIns: StandIns;
}

interface TableServices {
  node: LiveNode;
  directory: TableDirectory;
  reader: TableReader;
  commands: TableCommands;
}

export function openLobby(
  { node, directory, reader, commands }: TableServices,
  accessLog: AccessLog,
  settings: Settings,
  logger: Logger,
  closers: Closers,
): LobbyServices {
  const channel = openPresenceChannel(settings, logger);
  const presence = closers.stopLater(new Presence(directory, channel && closers.closeLater(channel)));
  const standIns = new StandIns(node, presence, settings.tables.standInAfterMs);
  const eligibility = new Eligibility(directory, accessLog, closers.stopLater(new AbortLog(node, directory)));
  const queueParts = { node, tables: commands, queues: new QueueDirectory(node), eligibility };
  closers.stopLater(scheduleQueueActions(queueParts));
  closers.stopLater(freeSeatsOfTheGone(node, commands, presence));
  return {
    publicTables: new PublicTables(node, directory),
    myTables: new MyTables(node, directory),
    quickPlay: new QuickPlay(queueParts, settings.quickPlay),
    presence,
    presenceReader: new PresenceReader(presence, directory, reader, standIns),
    rematchOffers: new RematchOffers(node, directory, presence),
    standIns,
  };
}
