export const sourceTables = `
  -- A file, folder or account that the user asked to scan.
  CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    own_address TEXT NOT NULL DEFAULT '',
    trusted_server TEXT NOT NULL DEFAULT '',
    complete INTEGER NOT NULL DEFAULT 0,
    problems TEXT NOT NULL DEFAULT '[]',
    scanned_at INTEGER
  ) STRICT;

  -- One file or server folder. Its generation grows whenever its content changes.
  CREATE TABLE containers (
    id INTEGER PRIMARY KEY,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    path TEXT NOT NULL,
    stamp TEXT NOT NULL,
    generation INTEGER NOT NULL DEFAULT 0,
    complete INTEGER NOT NULL DEFAULT 0,
    UNIQUE (source_id, path)
  ) STRICT;

  -- One copy of a message. Labels and flags are JSON arrays.
  CREATE TABLE locations (
    container_id INTEGER NOT NULL REFERENCES containers ON DELETE CASCADE,
    position INTEGER NOT NULL,
    message_id INTEGER NOT NULL REFERENCES messages,
    generation INTEGER NOT NULL DEFAULT 0,
    pointer TEXT NOT NULL,
    folder TEXT NOT NULL,
    labels TEXT NOT NULL,
    flags TEXT NOT NULL,
    PRIMARY KEY (container_id, position)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX locations_by_message ON locations (message_id);
  CREATE INDEX locations_in_sent ON locations (message_id) WHERE instr(flags, '"sent"');
`;
