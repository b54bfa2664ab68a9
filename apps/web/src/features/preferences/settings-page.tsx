import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { Page } from '../../shared/ui/page';
import { PREFERENCE_TEXTS, PreferenceForm } from './preference-form';

export default function SettingsPage(): ReactNode {
  return (
    <Page title={useTexts(PREFERENCE_TEXTS).title} narrow>
      <div className="panel stack">
        <PreferenceForm />
      </div>
    </Page>
  );
}
