// The only list of activities.
import { assignment } from './assignment/index.ts';
import { blanks } from './blanks/index.ts';
import { explore } from './explore/index.ts';
import { lobby } from './lobby/index.ts';
import { race } from './race/index.ts';
import { relay } from './relay/index.ts';
import { run } from './run/index.ts';

export const ACTIVITIES = [lobby, race, explore, run, relay, assignment, blanks] as const;
