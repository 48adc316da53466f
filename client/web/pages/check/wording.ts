import { t } from '@lingui/core/macro';
import type { Verdict } from '../../../../shared/solutions/result.ts';

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  solved: t({ message: 'Solved', context: 'verdict' }),
  illegal: t`Illegal move`,
  incomplete: t`Stopped early`,
  unreadable: t`Unreadable`,
};
