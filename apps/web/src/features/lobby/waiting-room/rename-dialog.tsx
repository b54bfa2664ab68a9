import type { Player } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { nameRefusal } from '../../accounts/field-problems';
import { NAME_TEXTS, nameGuest } from '../../accounts/own-name';
import { describeFailure } from '../../../shared/language/failures';
import { useTexts } from '../../../shared/language/texts';
import { Dialog } from '../../../shared/ui/dialog';
import { TextField } from '../../../shared/ui/text-field';
import { useAction } from '../../../shared/ui/use-action';
import { ROOM_TEXTS } from '../room-texts';

export function RenameDialog({ me, onClose }: { me: Player; onClose: () => void }): ReactNode {
  const texts = useTexts(ROOM_TEXTS);
  const { yourName } = useTexts(NAME_TEXTS);
  const [name, setName] = useState(me.name);
  const [problem, setProblem] = useState<string>();
  const { run, isBusy } = useAction((error) =>
    setProblem(nameRefusal(error, name) ?? describeFailure(error)),
  );

  async function rename(): Promise<void> {
    await nameGuest(name);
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
          label={yourName}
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
