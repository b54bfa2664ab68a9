import { inspect } from 'node:util';
import { openMongoStore } from './mongo-store';

it.each([
  'localhost:hunter2',
  'mongodb://ann:hunter2@',
  'mongodb://ann:hunter2%@127.0.0.1',
  'mongodb://ann:hunter2@127.0.0.1/?hunter2=1',
])('refuses the URL %s without quoting it', async (url) => {
  const error = await openMongoStore(url).catch((thrown) => thrown);
  expect(error.message).toMatch(/^The MongoDB URL is not valid/);
  expect(inspect(error)).not.toContain('hunter2');
});
