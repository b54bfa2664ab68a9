import { LogUnavailableError } from '../errors';
import { Channel } from './channel';

const never = () => new Promise<never>(() => {});

function endpointWith(...seeds: string[]) {
  return { options: { brokers: seeds, topicPrefix: 'gaigel' }, revision: 0, seeds: () => seeds };
}

it('keeps its client until work fails, work hangs or a leader changes', async () => {
  const endpoint = endpointWith('one:9092');
  let clients = 0;
  const channel = new Channel(endpoint, async () => ++clients);
  const currentClient = () => channel.run(60_000, async (client) => client);
  expect([await currentClient(), await currentClient()]).toEqual([1, 1]);

  await expect(channel.run(60_000, () => Promise.reject(new Error('cut')))).rejects.toThrow('cut');
  expect(await currentClient()).toBe(2);

  await expect(channel.run(1, never)).rejects.toThrow(LogUnavailableError);
  expect(await currentClient()).toBe(3);

  endpoint.revision++;
  expect(await currentClient()).toBe(4);
});

it('does not wait for a seed that hangs or fails', async () => {
  const outcomes = [never, () => Promise.reject(new Error('refused')), async () => 'connected'];
  const channel = new Channel(endpointWith('one:9092', 'two:9092', 'three:9092'), () => outcomes.shift()!());
  expect(await channel.run(60_000, async (client) => client)).toBe('connected');
});
