import { fork } from 'node:child_process';
import { join } from 'node:path';
import type { Settings } from '@gaigel/settings';
import { RemoteServices } from '../../core/threads/remote-services';

export interface ReaderSetup {
  storage: Settings['storage'];
  partitions: number;
  /** The key, in base64url, that encrypts cursors which hold offsets of the log. */
  cursorKey: string;
}

/**
 * The reader is a process and not a thread, because V8 collects every thread's garbage in shared helper threads. Those
 * run at full priority, and on a small machine they would take the cores from the tables. It starts at once, because
 * a fork takes longer the larger the server has grown.
 */
export function startReaderProcess(setup: ReaderSetup): RemoteServices {
  return new RemoteServices('reader', () => {
    const child = fork(join(import.meta.dirname, 'reader.js'), {
      // A flag of V8 itself would make it reject the cached bytecode.
      execArgv: ['--v8-pool-size=1'],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    child.send({ setup });
    return child;
  }).start();
}
