import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import { inBrowser, launchChromium } from '../../browser/rig/chromium';
import { Caller } from '../../support/api';
import { exampleIn } from '../../support/bots/programs';
import { sized } from '../../support/deployment';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';
import { playAndExport } from './main-job';
import { run } from './npm';

/** An install from git fetches every tool and builds. */
const INSTALL_MS = 900_000;

const scratch = mkdtempSync(join(tmpdir(), 'gaigel-package-'));
const sources = { tarball: '', git: `git+${pathToFileURL('.')}`.replace(/\/$/, '') };
const npmSettings = {
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
};
let site: ReturnType<typeof freshSite> | undefined;

function packagesInSourceMaps(folder: string) {
  const paths: string[] = readdirSync(folder)
    .filter((file) => file.endsWith('.map'))
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')).sources);
  const names = paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/|]+)/.exec(path)?.[1] ?? []);
  return [...new Set(names)];
}

beforeAll(async () => {
  sources.tarball = join(
    scratch,
    (await run('.', ['npm', 'pack', '--silent', '--pack-destination', scratch])).trim(),
  );
}, INSTALL_MS);
afterEach(async () => {
  await site?.cleanUp();
  site = undefined;
});
afterAll(() => rmSync(scratch, { recursive: true }));

describe.each(sized<(keyof typeof sources)[]>({ long: ['tarball', 'git'], full: ['tarball'] }))(
  'installed in an empty folder from %s',
  (source) => {
    const folder = join(scratch, source);
    const installed = join(folder, 'node_modules/gaigel');
    const files = () => readdirSync(installed, { recursive: true, encoding: 'utf8' });
    const changeTimes = () =>
      ['.', ...files()].map((file) => [file, statSync(join(installed, file)).mtimeMs]);
    const licensesOf = (app: string) =>
      readFileSync(join(installed, 'dist/apps', app, 'licenses.txt'), 'utf8');
    let asInstalled: unknown;

    beforeAll(async () => {
      mkdirSync(folder);
      // Only an install from git needs a script, which is our own build.
      const flag = source === 'tarball' ? '--ignore-scripts' : '--allow-git=all';
      await run(folder, ['npm', 'install', flag, '--prefix', '.', sources[source]], npmSettings);
      asInstalled = changeTimes();
    }, INSTALL_MS);

    it('holds the built product and nothing else', async () => {
      expect(readdirSync(installed).sort()).toEqual(['README.md', 'dist', 'package.json']);
      expect(files().filter((file) => /\.(spec\.|map$)|peers/.test(file))).toEqual([]);
      expect(readdirSync(join(folder, 'node_modules'))).not.toContain('@nestjs');
      expect(await run(folder, ['npx', '--no', '--', 'gaigel', '--version'])).toBe(`${manifest.version}\n`);
    });

    it.each(['server', 'projector', 'cli'])('carries the licence of each package in the %s', (app) => {
      const bundled = packagesInSourceMaps(join('dist/apps', app));
      const lines = new Set(licensesOf(app).split('\n'));
      expect(bundled).toContain('kafkajs');
      expect(bundled.filter((name) => !lines.has(name))).toEqual([]);
    });

    it("carries the licences of the pages' libraries and fonts", () => {
      expect(licensesOf('web')).toContain('SIL OPEN FONT LICENSE');
      expect(licensesOf('graphiql')).toContain('monaco-editor');
    });

    it('serves the web app, plays, exports and reviews in a worker, with its data in the working folder', async () => {
      // The worker has a low priority, so on full cores a review of the usual size can take minutes.
      const settings = { GAIGEL_DATA_DIR: '', GAIGEL_REVIEW_SAMPLES: '20' };
      site = freshSite(settings, { isOnCluster: false, installedIn: folder });
      const server = await site.startServer();
      for (const page of ['/', '/graphiql']) {
        const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(server.url + page)).text())![1]!;
        expect((await fetch(server.url + script)).headers.get('content-type')).toContain('javascript');
      }
      expect(await (await fetch(`${server.url}/licenses.txt`)).text()).toBe(licensesOf('web'));
      const { id } = await playAndExport(installed, server.url);
      const caller = new Caller(server.url);
      await caller.query(`mutation { requestReview(handId: "${id}") { __typename } }`);
      const review = await until(
        async () =>
          (await caller.query(`{ finishedHand(id: "${id}") { review { chances } } }`)).finishedHand.review,
      );
      expect(review.chances).toHaveLength(2);
      expect(readdirSync(join(folder, 'data'))).toContain('store.sqlite');
      expect(server.complaints).toEqual([]);
    });

    it('works on Kafka and MongoDB, where its kafkajs does not spin while idle', async () => {
      const NODE_OPTIONS = `--import=${pathToFileURL('test/e2e/package/count-timers.js')}`;
      site = freshSite({ NODE_OPTIONS }, { installedIn: folder });
      const server = await site.startServer();
      expect(await playAndExport(installed, server.url)).toMatchObject({ format: 'gaigel-hand/1' });
      server.signal('SIGUSR2');
      const [, timers] = await until(() => /"timers":(\d+)/.exec(server.logs));
      // Without the fix to kafkajs, each connection sets about 900 timers a second.
      expect(Number(timers)).toBeLessThan(300);
    });

    it('has written nothing into its own folder', () => {
      expect(changeTimes()).toEqual(asInstalled);
    });
  },
);

it(
  "runs the manual's examples in a project of their own, the package's client also in a browser",
  async () => {
    const folder = join(scratch, 'examples');
    cpSync('docs/examples', folder, { recursive: true });
    await run(folder, ['npm', 'install', sources.tarball], npmSettings);
    site = freshSite({}, { installedIn: folder });
    const { url } = await site.startServer();
    const example = (...command: string[]) => run(folder, command, { URL: url });
    await example('npm', 'run', 'build');

    const matchId = (await example('node', 'out/game-client.js')).trim();
    const replay = await example('node', 'out/replay-viewer.js', matchId);
    expect(replay).toMatch(/^Hand 1, trumps [EBHS]: Ann against club\n\d+ (\w\w ){5}\| (\w\w ){5}→\n/);
    const endings = replay.match(/^\w+, \d+:\d+$/gm)!;
    expect(await example('sh', 'dashboard.sh')).toMatch(
      new RegExp(`^Hands: ${endings.length}. Matches: 1.\n[EBHS]\t`),
    );

    const inNode = `import { refereeAll } from './out/referee.js'; import webSocket from 'ws';
    console.log(JSON.stringify(await refereeAll({ url: process.env.URL, webSocket })));`;
    expect(JSON.parse(await example('node', '--input-type=module', '-e', inNode))).toEqual(
      endings.toReversed(),
    );

    await example(
      'npx',
      '--no',
      '--',
      'esbuild',
      'referee.ts',
      '--bundle',
      '--global-name=example',
      '--outfile=out/bundle.js',
    );
    writeFileSync(join(folder, 'arena.js'), exampleIn('js'));
    expect(await example('node', 'arena.js')).toMatch(/hands: 100,/);
    await example(
      'npx',
      '--no',
      '--',
      'esbuild',
      'arena.js',
      '--bundle',
      '--format=esm',
      '--outfile=out/arena.js',
    );
    const browser = await launchChromium();
    try {
      const page = await browser.newPage({ bypassCSP: true });
      await page.goto(`${inBrowser(url)}/healthz`);
      await page.addScriptTag({ path: join(folder, 'out/bundle.js') });
      expect(await page.evaluate('example.refereeAll({ url: location.origin })')).toEqual(
        endings.toReversed(),
      );
      const printed = page.waitForEvent('console', (message) => message.type() === 'log');
      await page.addScriptTag({ path: join(folder, 'out/arena.js'), type: 'module' });
      expect(await (await printed).args()[0]!.jsonValue()).toMatchObject({ hands: 100 });
    } finally {
      await browser.close();
    }
  },
  INSTALL_MS,
);
