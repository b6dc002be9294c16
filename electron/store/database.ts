import Sqlite, { type Database as Connection, type Statement } from 'better-sqlite3';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { explainFailure } from './failures.ts';
import { currentFormat, migrate, readFormat } from './migrations/index.ts';

/** How long to wait for another process's transaction. */
const lockWaitMs = 60_000;

/** SQLite gives its journal files the permissions of the database. */
function createForOwner(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

function connect(path: string): Connection {
  if (path) createForOwner(path);
  const connection = new Sqlite(path, { timeout: lockWaitMs });
  try {
    const format = readFormat(connection);
    if (format === 0) connection.pragma('page_size = 8192');
    connection.pragma('journal_mode = WAL');
    connection.pragma('cache_size = -16000');
    connection.pragma('secure_delete = ON');
    if (format < currentFormat) migrate(connection);
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/**
 * A connection that prepares each statement once, and explains its failures. Values may be given
 * singly or in arrays.
 */
export class Database {
  /** Empty for a temporary database, which leaves no file behind even if the process is killed. */
  readonly path: string;
  readonly #connection: Connection;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string) {
    this.path = path;
    this.#connection = this.#explaining(() => connect(path));
  }

  /** Returns the number of rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.#explaining(() => this.#prepare(sql).run(...values).changes);
  }

  /** Returns the new row's id, or undefined if the row was ignored. */
  insert(sql: string, ...values: unknown[]): number | undefined {
    const { changes, lastInsertRowid } = this.#explaining(() => this.#prepare(sql).run(...values));
    return changes > 0 ? Number(lastInsertRowid) : undefined;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#explaining(() => this.#query(sql, false).get(...values) as Row | undefined);
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#explaining(() => this.#query(sql, false).all(...values) as Row[]);
  }

  /** The first column of the first row. */
  value<Value>(sql: string, ...values: unknown[]): Value | undefined {
    return this.#explaining(() => this.#query(sql, true).get(...values) as Value | undefined);
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.#explaining(() => this.#query(sql, true).all(...values) as Value[]);
  }

  /** Parses stored JSON. SQLite does not notice damage inside a value. */
  parse<Value>(json: string): Value {
    try {
      return JSON.parse(json) as Value;
    } catch (error) {
      throw explainFailure(Object.assign(error as Error, { code: 'SQLITE_CORRUPT' }), this.path);
    }
  }

  exec(script: string): void {
    this.#explaining(() => this.#connection.exec(script));
  }

  /** Takes the write lock at once, so that what `work` reads still holds when it writes. */
  transaction<Result>(work: () => Result): Result {
    return this.#explaining(() => this.#connection.transaction(work).immediate());
  }

  /** Changes whenever any process changes the data. */
  revision(): string {
    return this.value<string>(
      `SELECT total_changes() || '/' || data_version FROM pragma_data_version`,
    )!;
  }

  /** Changes whenever another process changes the data. */
  othersRevision(): number {
    return this.value<number>('PRAGMA data_version')!;
  }

  /** Makes bulk writing cheaper, at the price of pauses that a window would notice. */
  checkpointSeldom(): void {
    this.exec('PRAGMA wal_autocheckpoint = 4000');
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#connection.prepare(sql)));
    return statement;
  }

  #query(sql: string, firstColumn: boolean): Statement {
    return this.#prepare(sql).pluck(firstColumn);
  }

  #explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explainFailure(error, this.path);
    }
  }
}
