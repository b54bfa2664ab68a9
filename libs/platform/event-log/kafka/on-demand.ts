// kafkajs is large, so the adapter loads only in a process that uses it.
import type * as adapter from './adapter';

type Adapter = typeof adapter;
type OnDemand<Open extends Adapter[keyof Adapter]> = (
  ...args: Parameters<Open>
) => Promise<Awaited<ReturnType<Open>>>;

let loading: Promise<Adapter> | undefined;
const load = (): Promise<Adapter> => (loading ??= import(/* webpackChunkName: "kafka" */ './adapter'));

export const openKafkaLog: OnDemand<Adapter['openKafkaLog']> = async (...args) =>
  (await load()).openKafkaLog(...args);

export const findKafkaLog: OnDemand<Adapter['findKafkaLog']> = async (...args) =>
  (await load()).findKafkaLog(...args);

export const openKafkaBroadcast: OnDemand<Adapter['openKafkaBroadcast']> = async (...args) =>
  (await load()).openKafkaBroadcast(...args);

export const openKafkaOutlet: OnDemand<Adapter['openKafkaOutlet']> = async (...args) =>
  (await load()).openKafkaOutlet(...args);
