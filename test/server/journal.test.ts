import { openSqlite } from '../../server/storage/sqlite.ts';
import { scratchFolder } from '../support/command.ts';
import { testJournal } from '../support/journal-contract.ts';

testJournal(() => openSqlite(scratchFolder()));
