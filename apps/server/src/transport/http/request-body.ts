import { promisify } from 'node:util';
import { type Request, type Response, text } from 'express';
import { BOUNDS, requestTooLarge } from '../limits/bounds';
import type { Task } from '../scheduling/task';
import type { EarlyRefusal } from './http-refusal';

export const TOO_LARGE = requestTooLarge(`A request has at most ${BOUNDS.requestBytes} bytes.`);
const UNREADABLE: EarlyRefusal = { code: 'BAD_REQUEST', message: 'The body is not a JSON object in UTF-8.' };

const readText = promisify(text({ type: 'application/json', limit: BOUNDS.requestBytes }));

/** Many bodies can end at the same moment, so each is parsed in its caller's turn. */
export async function readBody(
  request: Request,
  response: Response,
  task: Task,
): Promise<{ json: unknown } | EarlyRefusal> {
  try {
    await readText(request, response);
    await task.pause();
    return { json: JSON.parse((request.body as string | undefined) || '{}') };
  } catch (error) {
    // The parser's own message is not passed on, because it quotes the body.
    return (error as { type?: string }).type === 'entity.too.large' ? TOO_LARGE : UNREADABLE;
  }
}
