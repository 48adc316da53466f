import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { HOME_PATH } from '../paths.ts';
import { Select } from '../ui/fields.tsx';
import { addressChoices, chooseAddress, sharedLink } from './links.ts';

/** The server can only guess which of its networks the phones are on. */
export function AddressChoice(): VNode {
  return (
    <Select
      label={t`Phones can't join? Try another address`}
      value={sharedLink(HOME_PATH)}
      options={addressChoices().map((url) => ({ value: url, label: new URL(url).host }))}
      onChange={chooseAddress}
    />
  );
}
