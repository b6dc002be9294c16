export const caseTables = `
  -- A database is a case if it has this row. The basis names the judge behind its verdicts.
  CREATE TABLE case_details (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    name TEXT NOT NULL,
    examiner TEXT NOT NULL,
    embeds INTEGER NOT NULL,
    basis TEXT NOT NULL,
    created_at INTEGER NOT NULL
  ) STRICT;

  -- Each file as it was when first read. Its name is its path below the source, with slashes.
  CREATE TABLE case_files (
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    name TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    sha256 TEXT NOT NULL,
    PRIMARY KEY (source_id, name)
  ) STRICT, WITHOUT ROWID;

  -- What each value of messages.version stands for. Models are a JSON array.
  CREATE TABLE case_versions (
    version TEXT PRIMARY KEY,
    app TEXT NOT NULL,
    models TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  -- The latest final verdict, against which the next one is compared for the log.
  CREATE TABLE case_verdicts (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    verdict TEXT NOT NULL,
    version TEXT NOT NULL
  ) STRICT;

  CREATE TABLE case_log (
    id INTEGER PRIMARY KEY,
    time TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ')),
    examiner TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    sha256 TEXT,
    earlier TEXT,
    later TEXT
  ) STRICT;
  CREATE INDEX case_log_by_message ON case_log (sha256);
  CREATE TRIGGER case_log_is_never_changed BEFORE UPDATE ON case_log BEGIN
    SELECT raise(ABORT, 'A case log can only be added to.');
  END;
  CREATE TRIGGER case_log_is_never_shortened BEFORE DELETE ON case_log BEGIN
    SELECT raise(ABORT, 'A case log can only be added to.');
  END;

  -- In the decision's own transaction, so that none can go unlogged.
  CREATE TRIGGER log_decision AFTER UPDATE OF decision ON messages
  WHEN old.decision IS NOT new.decision BEGIN
    INSERT INTO case_log (examiner, kind, text, sha256, earlier, later)
    SELECT examiner, 'decision', coalesce('Marked as ' || new.decision || '.', 'Decision withdrawn.'),
      new.sha256, old.verdict, new.verdict
    FROM case_details;
  END;

  -- In the user's own database.
  CREATE TABLE recent_cases (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    opened_at INTEGER NOT NULL
  ) STRICT;
`;
