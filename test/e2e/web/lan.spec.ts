import { renderANSI } from 'uqr';
import { Caller } from '../../support/api';
import { runGaigel, spawnGaigel } from '../../support/gaigel';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';

/** On Linux this address is loopback too, but a server that listens on HOST alone cannot be reached at it. */
const LOOPBACK = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';

const site = freshSite({ PORT: '0' });
afterAll(() => site.cleanUp());

/** The server is told of these interfaces, whatever the machine has. The test speaks to it on loopback only. */
function withInterfaces(addresses: Record<string, string>) {
  const interfaces = Object.fromEntries(
    Object.entries(addresses).map(([name, address]) => [
      name,
      [{ address, family: 'IPv4', internal: false }],
    ]),
  );
  const preload = `import os from 'node:os'; import { syncBuiltinESMExports } from 'node:module';
    os.networkInterfaces = () => (${JSON.stringify(interfaces)}); syncBuiltinESMExports();`;
  return { ...site.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(preload)}` };
}

async function serveOnLan(env: Record<string, string>) {
  const { child, output, exited } = spawnGaigel(['serve', '--lan'], env);
  try {
    await until(() => output.stdout.includes('If that fails') || child.exitCode !== null);
    const port = /:(\d+)\n/.exec(output.stdout)![1];
    const { site } = await new Caller(`http://${LOOPBACK}:${port}`).query('{ site { publicUrl } }');
    return { port, printed: output.stdout, publicUrl: site.publicUrl };
  } finally {
    child.kill();
    await exited;
  }
}

it('listens everywhere, and prints the likeliest address with its QR code', async () => {
  const { port, printed, publicUrl } = await serveOnLan(
    withInterfaces({ docker0: '172.17.0.1', wlan0: '192.168.1.7' }),
  );
  expect(publicUrl).toBe(`http://192.168.1.7:${port}`);
  expect(printed).toContain(renderANSI(publicUrl, { border: 2 }));
  expect(printed).toContain(`set GAIGEL_PUBLIC_URL to http://172.17.0.1:${port}`);
});

it('prefers the address that is set', async () => {
  const env = { ...withInterfaces({ wlan0: '192.168.1.7' }), GAIGEL_PUBLIC_URL: 'http://club.lan' };
  const { printed, publicUrl } = await serveOnLan(env);
  expect(publicUrl).toBe('http://club.lan');
  expect(printed).toContain('open http://club.lan on any device');
});

it('refuses to start without a network', async () => {
  const { code, stderr } = await runGaigel(['serve', '--lan'], { env: withInterfaces({}) });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: --lan needs a network.*\n$/)]);
});
