import type { Player } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { nameRefusal } from '../account/field-problems';
import { describeFailure } from '../language/failures';
import { useTexts } from '../language/texts';
import { client } from '../session/client';
import { rememberPlayer } from '../session/session';
import { Dialog } from '../ui/dialog';
import { TextField } from '../ui/text-field';
import { useAction } from '../ui/use-action';
import { ROOM_TEXTS } from './room-texts';

export function RenameDialog({ me, onClose }: { me: Player; onClose: () => void }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const [name, setName] = useState(me.name);
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) =>
    setProblem(nameRefusal(error, name) ?? describeFailure(error)),
  );

  async function rename(): Promise<void> {
    if (name !== me.name) rememberPlayer(await client.account.rename(name));
    onClose();
  }

  return (
    <Dialog title={texts.rename} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(rename);
        }}
      >
        <TextField
          label={texts.yourName}
          value={name}
          problem={problem}
          autoComplete="nickname"
          onFocus={({ target }) => target.select()}
          onChange={(typed) => {
            setName(typed);
            setProblem(undefined);
          }}
        />
        <button className="button primary" aria-disabled={isBusy}>
          {texts.save}
        </button>
      </form>
    </Dialog>
  );
}
