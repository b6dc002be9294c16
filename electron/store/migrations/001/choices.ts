export const choiceTables = `
  -- Keyed by content, so that a decision outlives the message's row.
  CREATE TABLE decisions (
    sha256 TEXT PRIMARY KEY,
    label TEXT NOT NULL,
    original_verdict TEXT NOT NULL,
    decided_at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- What each step replaced, for undoing it; all null where there was no decision.
  CREATE TABLE decision_steps (
    step INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    label TEXT,
    original_verdict TEXT,
    decided_at INTEGER,
    PRIMARY KEY (step, sha256)
  ) STRICT, WITHOUT ROWID;

  -- Values are JSON.
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
`;
