import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type LocalKafka, startKafka } from '../../../infra/services/kafka';
import { onFreePort } from '../../../infra/services/ports';
import { freshDeployment } from '../../../test/support/deployment';
import { collect } from '../../../test/support/following';
import { createLogger } from '@gaigel/runtime';
import { openLog } from './index';
import { readSettings } from '@gaigel/settings';

const deployment = freshDeployment();
const inFolder = (name: string) => join(deployment.env.GAIGEL_DATA_DIR!, name);
const [key, certificate, keyStore] = [inFolder('key.pem'), inFolder('cert.pem'), inFolder('both.pem')];
let cluster: LocalKafka;
let secureAddress: string;

beforeAll(async () => {
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=gaigel -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  writeFileSync(keyStore, readFileSync(key, 'utf8') + readFileSync(certificate, 'utf8'));
  cluster = await onFreePort(0, (port) => {
    secureAddress = `127.0.0.1:${port}`;
    return startKafka({
      folder: inFolder('kafka'),
      configure: (given) => ({
        ...given,
        listeners: `${given.listeners},SASL_SSL://${secureAddress}`,
        'listener.security.protocol.map': 'PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL',
        'sasl.enabled.mechanisms': 'PLAIN',
        'listener.name.sasl_ssl.plain.sasl.jaas.config':
          'org.apache.kafka.common.security.plain.PlainLoginModule required user_gaigel="sesame";',
        'listener.name.sasl_ssl.ssl.client.auth': 'required',
        'ssl.keystore.type': 'PEM',
        'ssl.keystore.location': keyStore,
        'ssl.truststore.type': 'PEM',
        'ssl.truststore.location': certificate,
      }),
    });
  });
}, 400_000);

afterAll(async () => {
  await cluster?.programs[0]!.stop('SIGKILL');
  await deployment.cleanUp();
});

function openWith(changes: Record<string, string> = {}) {
  const settings = readSettings({
    ...deployment.env,
    GAIGEL_KAFKA_BROKERS: secureAddress,
    GAIGEL_KAFKA_TLS_CA_FILE: certificate,
    GAIGEL_KAFKA_TLS_CERT_FILE: certificate,
    GAIGEL_KAFKA_TLS_KEY_FILE: key,
    GAIGEL_KAFKA_SASL_MECHANISM: 'plain',
    GAIGEL_KAFKA_SASL_USERNAME: 'gaigel',
    GAIGEL_KAFKA_SASL_PASSWORD: 'sesame',
    ...changes,
  });
  return openLog(settings, createLogger({ logLevel: 'silent' }));
}

it('writes and reads over TLS with a client certificate and SASL', async () => {
  const log = await openWith();
  const seen = collect(log);
  await log.append(0, 'key', 'secret');
  await seen.until('secret');
  expect(await log.endOffsets()).toEqual([1, 0, 0]);
  await log.close();
});

it('names a wrong password as the cause, without showing it', async () => {
  const opening = openWith({ GAIGEL_KAFKA_SASL_PASSWORD: 'barley' });
  await expect(opening).rejects.toThrow(/^Cannot connect to Kafka at .*Invalid username or password/);
  await expect(opening).rejects.not.toThrow('barley');
});

it('does not trust a broker whose authority it does not know', async () => {
  await expect(openWith({ GAIGEL_KAFKA_TLS_CA_FILE: '' })).rejects.toThrow(/self.signed certificate/);
});
