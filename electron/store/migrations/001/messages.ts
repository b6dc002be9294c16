export const messageTables = `
  -- One distinct message. Every filter scans this table, so long values live in the next three.
  CREATE TABLE messages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    sha256 TEXT NOT NULL UNIQUE,
    -- Names the parser, cues and model that analysed it; empty if it must be tried again.
    version TEXT NOT NULL,
    -- What else shaped the analysis, if anything: a trusted server, or parts that the source lacks.
    variant TEXT NOT NULL,
    -- Names the judge, settings and mailbox behind the verdict; empty while it is provisional.
    context TEXT NOT NULL DEFAULT '',
    -- The date of the sender's earliest message when this one was judged.
    first_heard INTEGER,
    channel TEXT NOT NULL,
    sender TEXT NOT NULL,
    date INTEGER,
    coverage TEXT NOT NULL,
    judged TEXT NOT NULL,
    decision TEXT,
    risk REAL NOT NULL,
    kind TEXT,
    brand TEXT NOT NULL,
    -- The id of the campaign's first message; null until the message is indexed.
    campaign INTEGER,
    verdict TEXT GENERATED ALWAYS AS (coalesce(decision, judged)) STORED,
    -- Worst first; warnings lie below 4.
    severity REAL GENERATED ALWAYS AS (
      CASE coalesce(decision, judged)
        WHEN 'phishing' THEN 1 WHEN 'suspicious' THEN 3 WHEN 'unreadable' THEN 5
        WHEN 'spam' THEN 7 ELSE 9
      END - risk
    ) STORED,
    -- Cue ids and recipients' addresses, with a space on both sides of each.
    cues TEXT NOT NULL,
    recipients TEXT NOT NULL
  ) STRICT;
  CREATE INDEX messages_by_severity ON messages (severity, date DESC);
  CREATE INDEX messages_by_date ON messages (date);
  CREATE INDEX messages_by_sender ON messages (sender, date);
  CREATE INDEX messages_by_campaign
    ON messages (coalesce(campaign, id) * 2 + (judged IN ('phishing', 'suspicious')));
  CREATE INDEX warnings ON messages (id, date, decision, kind, brand, recipients, severity)
    WHERE severity < 4;
  CREATE INDEX messages_provisional ON messages (sender) WHERE context = '' AND judged != 'unreadable';
  CREATE INDEX messages_with_gaps ON messages (id) WHERE coverage = 'partial';

  -- At most one row: the context of every verdict that is not provisional.
  CREATE TABLE settled (context TEXT NOT NULL) STRICT;

  -- What a list or a report shows. Gaps and the judgement are JSON.
  CREATE TABLE details (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    sender_name TEXT NOT NULL,
    subject TEXT NOT NULL,
    preview TEXT,
    gaps TEXT NOT NULL,
    judgement TEXT NOT NULL
  ) STRICT;

  -- The cache, as JSON. An unreadable message has no row.
  CREATE TABLE analyses (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    analysis TEXT NOT NULL
  ) STRICT;

  -- The summary's long fields, which judging seldom needs. Links are one a line.
  CREATE TABLE contents (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    opening TEXT NOT NULL,
    links TEXT NOT NULL
  ) STRICT;

  -- Whole messages. A tentative copy is dropped unless the final verdict is a warning.
  CREATE TABLE kept_messages (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    tentative INTEGER NOT NULL DEFAULT 0,
    bytes BLOB NOT NULL
  ) STRICT;
`;
