import { listenForDamage, reportDamage, StorageDamagedError, throwIfCorrupt } from './index';

it('takes reported damage to a listener, though the error itself is swallowed', async () => {
  const alarm = listenForDamage();
  expect(reportDamage('The disk is gone.')).toBeInstanceOf(StorageDamagedError);
  await expect(alarm.raised).rejects.toMatchObject({
    name: 'StorageDamagedError',
    message: expect.stringMatching(/^The disk is gone\. .*gaigel restore/),
  });
  alarm.close();
});

it.each(['SQLITE_BUSY', 'SQLITE_FULL', 'SQLITE_IOERR_WRITE', 'SQLITE_CANTOPEN'])(
  'takes %s for no damage',
  (code) => {
    expect(() => throwIfCorrupt({ code, message: 'no' }, 'file')).not.toThrow();
  },
);
