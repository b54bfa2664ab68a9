import { readFileSync } from 'node:fs';
import { freePort } from '../../../infra/services/ports';
import { Company } from '../../support/company';
import { scrapeMetrics } from '../../support/metrics';
import { freshSite, type TestServer } from '../../support/server';
import { until } from '../../support/until';

const site = freshSite();
let server: TestServer;
let metricsUrl: string;

beforeAll(async () => {
  const port = await freePort();
  metricsUrl = `http://127.0.0.1:${port}/metrics`;
  server = await site.startServer({ GAIGEL_METRICS_PORT: String(port) });
});
afterAll(() => site.cleanUp());

const scrape = () => scrapeMetrics(metricsUrl);

it('counts moves, refusals, tables and sockets, on its own port alone', async () => {
  const company = await Company.deal(server.url);
  const feed = company.host.follow(company.tableId);
  for (let step = 0; step < 3; step++) await company.step();
  await company.host.send('startTable', { tableId: company.tableId });
  await company.host.errorOf('{ table(id: "none") { id } }');
  await until(async () => {
    const { gaigel_projection_lag_records, gaigel_relay_lag_records } = await scrape();
    return feed.results[0] && gaigel_projection_lag_records === 0 && gaigel_relay_lag_records === 0;
  });

  expect(await scrape()).toMatchObject({
    gaigel_ready: 1,
    gaigel_sockets: 1,
    'gaigel_stopped{worker="projector"}': 0,
    gaigel_reader_lag_records: 0,
    'gaigel_reachable{part="log"}': 1,
    'gaigel_reachable{part="database"}': 1,
    'gaigel_tables{phase="playing"}': 1,
    'gaigel_command_seconds_count{command="move"}': 3,
    'gaigel_proposals_total{verdict="accepted"}': 9,
    'gaigel_refusals_total{code="WRONG_PHASE"}': 1,
    'gaigel_refusals_total{code="NOT_FOUND"}': 1,
  });
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('gaigel_ready');
  await feed.close();
});

it('has every metric that an alert, the dashboard or the manual names, and the manual names all', async () => {
  const namesIn = (text: string) => new Set(text.match(/\b(gaigel|nodejs|process)_[a-z0-9_]+/g));
  const read = (file: string) => readFileSync(file, 'utf8');
  const given = namesIn(await (await fetch(metricsUrl)).text());
  const [alerts, manual] = [read('infra/monitoring/alerts.yml'), read('docs/operators/monitoring.md')];

  expect(
    [...namesIn(alerts + read('infra/monitoring/dashboard.json') + manual)].filter(
      (name) => !given.has(name),
    ),
  ).toEqual([]);
  const toExplain = [
    ...[...given].filter((name) => /^gaigel_(?!.*_(bucket|sum|count)$)/.test(name)),
    ...alerts.match(/(?<=alert: )\w+/g)!,
  ];
  expect(toExplain.filter((name) => !manual.includes(name))).toEqual([]);
});

it("logs a refusal under the request's id, which a proxy may give if it is plain", async () => {
  const idOf = async (given: string) => {
    const response = await fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'x-request-id': given },
      body: JSON.stringify({ query: '{ table(id: "none") { id } }' }),
    });
    return response.headers.get('x-request-id')!;
  };
  const ids = [await idOf('from-the-proxy-1'), await idOf('"quoted" text')];
  expect(ids).toEqual(['from-the-proxy-1', expect.stringMatching(/^[0-9a-f-]{36}$/)]);
  for (const id of ids) await until(() => server.logs.includes(`"requestId":"${id}","code":"NOT_FOUND"`));
});
