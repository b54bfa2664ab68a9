import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { until } from '../support/until';
import { browserRig, expectAccessible } from './rig';

const suite = { url: '' };
const { open, faults } = browserRig(suite);

/** This server gives a valid page with the `body` and the `policy` that the address names. */
const server = createServer((request, response) => {
  const { searchParams } = new URL(request.url!, suite.url);
  response.setHeader('Content-Type', 'text/html');
  response.setHeader('Content-Security-Policy', searchParams.get('policy') ?? '');
  response.end(
    `<!doctype html><html lang="en"><title>Rig</title><main><h1>Rig</h1>${searchParams.get('body') ?? ''}</main>`,
  );
}).on('upgrade', (_request, socket) => socket.destroy());

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  suite.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
afterAll(() => void server.close());

const pageWith = (body: string, policy = '') => open(`/?${new URLSearchParams({ body, policy })}`);
const SOCKET =
  '<script>new WebSocket(`ws://${location.host}`).onclose = () => document.write("Closed")</script>';

it('opens a page that is no secure context, as it is asked to', async () => {
  const page = await open('/', { size: 'phone', theme: 'dark', language: 'de', storage: { seen: 'yes' } });
  const told = await page.evaluate(() => [
    isSecureContext,
    screen.width,
    matchMedia('(prefers-color-scheme: dark)').matches,
    navigator.language,
    localStorage.getItem('seen'),
  ]);
  expect(told).toEqual([false, 360, true, 'de-DE', 'yes']);
  await expectAccessible(page);
});

it.each([
  ['Console error: oh', '<script>console.error("oh")</script>', ''],
  ['Page error: Error: oh', '<script>throw new Error("oh")</script>', ''],
  ['Page error: Error: later', '<script>Promise.reject(new Error("later"))</script>', ''],
  ['script-src blocks eval', '<script>try { eval("1") } catch {}</script>', "script-src 'unsafe-inline'"],
  ['another host: http://other.invalid/', '<img alt="" src="http://other.invalid/">', ''],
  ['another host: ws://other.invalid/', '<script>new WebSocket("ws://other.invalid")</script>', ''],
  ['WebSocket connection to', SOCKET, ''],
])('fails on "%s"', async (fault, body, policy) => {
  const page = await pageWith(body, policy);
  await until(() => faults.all.some((found) => found.includes(fault)));
  await page.close();
  expect(() => faults.check()).toThrow(fault);
});

it('lets a test allow connection errors, and no others with them', async () => {
  faults.allowConnectionErrors();
  const page = await pageWith(SOCKET);
  await page.getByText('Closed').waitFor();
  await page.evaluate(() => console.error('oh'));
  await until(() => faults.all.length > 0);
  expect(faults.all).toEqual([expect.stringContaining('Console error: oh')]);
  expect(() => faults.check()).toThrow('oh');
});

it('fails on a violation that axe finds, under a strict policy too', async () => {
  const page = await pageWith('<button></button>', "default-src 'self'");
  await expect(expectAccessible(page)).rejects.toThrow('button-name');
});
