import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createLogger } from '@gaigel/runtime';
import { openLog, openStore } from './index';
import { readSettings } from '@gaigel/settings';

it('says in one line, without the password, that Kafka or MongoDB cannot be reached', async () => {
  const hangingUp = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  await once(hangingUp, 'listening');
  const address = `127.0.0.1:${(hangingUp.address() as AddressInfo).port}`;
  const settings = readSettings({
    GAIGEL_KAFKA_BROKERS: address,
    GAIGEL_MONGO_URL: `mongodb://gaigel:sesame@${address}`,
  });

  const [kafka, mongo] = await Promise.all(
    [openLog(settings, createLogger({ logLevel: 'silent' })), openStore(settings)].map((opening) =>
      opening.then(
        () => 'opened',
        (error: Error) => error.message,
      ),
    ),
  );
  hangingUp.close();

  expect(kafka).toContain(`Cannot connect to Kafka at ${address}`);
  expect(mongo).toContain('MongoDB');
  expect(`${kafka} ${mongo}`).not.toMatch(/sesame|\n/);
});
