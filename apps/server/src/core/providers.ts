// The libraries know nothing of NestJS, so modules build their classes in factories. These helpers type the factories.
import type { Abstract, Provider } from '@nestjs/common';

type Instances<Tokens extends Abstract<unknown>[]> = { [Index in keyof Tokens]: Tokens[Index]['prototype'] };

/** Provides the instance of a class, which `create` builds from the instances of the classes in `inject`. */
export function provide<Instance, Tokens extends Abstract<unknown>[]>(
  token: Abstract<Instance>,
  inject: [...Tokens],
  create: (...instances: Instances<Tokens>) => NoInfer<Instance> | Promise<NoInfer<Instance>>,
): Provider {
  return { provide: token, inject, useFactory: create };
}

/** Starts background work that nothing injects. The server listens only once `start` has finished. */
export function onStart<Tokens extends Abstract<unknown>[]>(
  inject: [...Tokens],
  start: (...instances: Instances<Tokens>) => void | Promise<void>,
): Provider {
  return { provide: Symbol('background work'), inject, useFactory: start };
}
