// This is the entry point of the reader's process. It has its own database connection, so play never queues behind a
// read.
import type { Call, CallMessage, Reply, ReplyMessage } from './core/threads/calls';
import { deferThisProcess } from './core/threads/priorities';
import type { ReaderSetup } from './transport/reading/reader-process';

deferThisProcess();
// The reader ends only with the server, which may still need it for a while after a signal to the whole process
// group.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());

let setup: ReaderSetup;
let serving: Promise<(call: Call) => Promise<Reply>> | undefined;

process.on('message', (message: { setup: ReaderSetup } | CallMessage) => {
  if ('setup' in message) {
    ({ setup } = message);
    return;
  }
  // The services load only now, so that a server whose archive nobody reads starts quickly and stays small.
  serving ??= import('./api/reads').then(({ serveApiReads }) => serveApiReads(setup));
  void serving
    .then((serve) => serve(message.call))
    .then((reply) => process.send!({ id: message.id, reply } satisfies ReplyMessage, () => undefined));
});
