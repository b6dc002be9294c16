import { accountTables } from './accounts.ts';
import { caseTables } from './cases.ts';
import { choiceTables } from './choices.ts';
import { learningTables } from './learning.ts';
import { messageTables } from './messages.ts';
import { searchTables } from './search.ts';
import { sourceTables } from './sources.ts';

export const format1: string[] = [
  messageTables,
  sourceTables,
  searchTables,
  choiceTables,
  accountTables,
  learningTables,
  caseTables,
];
