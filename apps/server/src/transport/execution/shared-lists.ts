import type { GraphQLFormattedError } from 'graphql';
import { type JointTask, JointWork } from '../scheduling/joint-work';
import type { Task } from '../scheduling/task';
import type { Json } from './json';
import type { FieldPlan } from './plan';

/** A shorter list is written faster than it could be shared. */
export const MIN_SHARED_ITEMS = 32;

/** The parts of a run through which a result can become one caller's own. */
interface Own {
  context: { task: Task };
  formatError(): GraphQLFormattedError;
}

const writings = new WeakMap<FieldPlan, JointWork<object, Json | null>>();

function watched(context: Own['context'], onUse: () => void): Own {
  return {
    context: new Proxy(context, {
      get(target, name): unknown {
        onUse();
        return Reflect.get(target, name);
      },
    }),
    formatError() {
      onUse();
      return { message: '' };
    },
  };
}

/**
 * Writes a list once for all who need it at the same time with the same selection. It gives up at an error, or when a
 * resolver looks at its context. The result is then null, and each caller must write their own.
 */
export function writeOnce(
  list: object,
  field: FieldPlan,
  context: Own['context'],
  write: (task: JointTask, watched: Own) => Promise<Json | null>,
): Promise<Json | null> {
  const work = writings.get(field) ?? new JointWork<object, Json | null>();
  writings.set(field, work);
  return work.run(
    list,
    context.task,
    (task) =>
      new Promise((resolve) => {
        // Nobody waits for the resolvers that have begun, since they may go at one caller's pace.
        const giveUp = (): void => {
          task.cancel();
          resolve(null);
        };
        void write(task, watched(context, giveUp)).then((json) => resolve(task.isCancelled ? null : json));
      }),
  );
}
