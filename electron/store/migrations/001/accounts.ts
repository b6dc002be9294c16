export const accountTables = `
  -- A mailbox on a server. Its mail is the source whose path is its URL. Settings are JSON.
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    -- The name of its entry in the system's key store; the secret itself is never here.
    secret_key TEXT NOT NULL,
    secret_in_system INTEGER NOT NULL,
    synced_at INTEGER
  ) STRICT;

  -- Bytes fetched in each hour of the last day, from servers that ration them. The mailbox is a
  -- hash, so that the count can outlive the account.
  CREATE TABLE downloads (
    mailbox TEXT NOT NULL,
    hour INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (mailbox, hour)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE quarantine_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    sha256 TEXT NOT NULL,
    sender TEXT NOT NULL,
    subject TEXT NOT NULL,
    from_folder TEXT NOT NULL,
    to_folder TEXT NOT NULL,
    to_uid_validity TEXT NOT NULL,
    to_uid INTEGER NOT NULL,
    moved_at INTEGER NOT NULL,
    restored_at INTEGER
  ) STRICT;
  CREATE INDEX quarantined ON quarantine_log (sha256) WHERE restored_at IS NULL;
`;
