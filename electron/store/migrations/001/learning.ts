const queue = (row: 'old' | 'new'): string =>
  `BEGIN INSERT INTO unlearned VALUES (${row}.sha256); END;`;

export const learningTables = `
  -- The corrections that stored verdicts reflect. Each outlives its message. The profile is JSON.
  CREATE TABLE lessons (
    id INTEGER PRIMARY KEY,
    sha256 TEXT NOT NULL UNIQUE,
    label TEXT NOT NULL,
    sender TEXT NOT NULL,
    subject TEXT NOT NULL,
    profile TEXT NOT NULL
  ) STRICT;

  -- At most one row, which changes with the lessons, so that other processes notice.
  CREATE TABLE lessons_revision (id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL) STRICT;

  -- Decisions that have changed since the lessons did. Being in their transaction, no crash loses one.
  CREATE TABLE unlearned (sha256 TEXT NOT NULL) STRICT;
  CREATE TRIGGER learn_made AFTER INSERT ON decisions ${queue('new')}
  CREATE TRIGGER learn_changed AFTER UPDATE ON decisions ${queue('new')}
  CREATE TRIGGER learn_withdrawn AFTER DELETE ON decisions ${queue('old')}

  -- Hashed terms of a fixed length, for finding the mail that a lesson may touch.
  CREATE TABLE sketches (
    message_id INTEGER PRIMARY KEY REFERENCES analyses ON DELETE CASCADE,
    sketch BLOB NOT NULL
  ) STRICT;
`;
