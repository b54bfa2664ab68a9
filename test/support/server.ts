import { randomInt } from 'node:crypto';
import { freshDeployment, onCluster } from './deployment';
import { spawnGaigel } from './gaigel';
import { until } from './until';

/** Neither bots nor rates keep a test waiting. */
const TEST_SETTINGS = {
  HOST: '127.0.0.1',
  GAIGEL_BOT_PAUSE_MS: '0',
  GAIGEL_EXPERT_PLAYOUTS: '50',
  GAIGEL_RATES: 'false',
  GAIGEL_LOG_LEVEL: 'debug',
};

/** A test server is one `gaigel serve` process, which keeps its port through restarts. */
export class TestServer {
  private process!: ReturnType<typeof spawnGaigel>;
  private earlierLogs = '';
  private port = 0;

  constructor(
    readonly env: Record<string, string>,
    private readonly installedIn?: string,
  ) {}

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid() {
    return this.process.child.pid!;
  }

  get exited() {
    return this.process.exited;
  }

  get logs() {
    return this.earlierLogs + this.process.output.stderr;
  }

  /**
   * Returns the logged warnings, errors and stray lines. A late answer from Kafka is left out, since a busy
   * machine can cause that.
   */
  get complaints() {
    return this.logs
      .split('\n')
      .filter((line) => /"level":"(warn|error)"|^[^{]/.test(line))
      .filter((line) => !/will be tried again: .*no answer within|lost touch with the event log/.test(line));
  }

  async start(): Promise<this> {
    const isFirst = this.port === 0;
    for (;;) {
      // The port is below the range that outgoing connections use, so it stays free while the server is down.
      // It is above 10080, to which `fetch` and browsers refuse to connect.
      if (isFirst) this.port = randomInt(10_100, 30_000);
      this.earlierLogs += this.process?.output.stderr ?? '';
      const { child, output, exited } = (this.process = spawnGaigel(
        ['serve'],
        {
          ...this.env,
          PORT: String(this.port),
        },
        this.installedIn,
      ));
      await until(() => output.stdout.includes('is ready') || child.exitCode !== null);
      if (child.exitCode === null) return this;
      const { stderr } = await exited;
      if (!isFirst || !stderr.includes('is in use')) throw new Error(`The server did not start: ${stderr}`);
    }
  }

  signal(signal: NodeJS.Signals) {
    this.process.child.kill(signal);
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.signal(signal);
    return this.process.exited;
  }

  async restart(signal: NodeJS.Signals = 'SIGKILL') {
    await this.stop(signal);
    await this.start();
  }
}

/** Creates fresh storage, SQLite or Kafka and MongoDB, on which a test can start servers. */
export function freshSite(
  settings: Record<string, string> = {},
  { isOnCluster = onCluster, installedIn }: { isOnCluster?: boolean; installedIn?: string } = {},
) {
  const deployment = freshDeployment(isOnCluster);
  const env: Record<string, string> = { ...deployment.env, ...TEST_SETTINGS, ...settings };
  const servers: TestServer[] = [];
  return {
    env,
    startServer(furtherSettings: Record<string, string> = {}) {
      const server = new TestServer({ ...env, ...furtherSettings }, installedIn);
      servers.push(server);
      return server.start();
    },
    async cleanUp() {
      await Promise.all(servers.map((server) => server.stop('SIGKILL')));
      await deployment.cleanUp();
    },
  };
}

/** Starts one server for a whole test file. `prepare` can fill its storage first. */
export function serverForSuite(
  settings: Record<string, string> = {},
  prepare?: (env: Record<string, string>) => Promise<unknown>,
) {
  const suite = {} as { site: ReturnType<typeof freshSite>; server: TestServer; url: string };
  beforeAll(async () => {
    suite.site = freshSite(settings);
    if (prepare) {
      // Only these suites pay for loading the server's libraries.
      await (await import('./guard')).passGuard(suite.site.env);
      await prepare(suite.site.env);
    }
    suite.server = await suite.site.startServer();
    suite.url = suite.server.url;
  });
  afterAll(() => suite.site.cleanUp());
  return suite;
}
