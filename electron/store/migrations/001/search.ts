export const searchTables = `
  CREATE VIRTUAL TABLE search USING fts5 (
    text, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );
  CREATE TRIGGER forget_words AFTER DELETE ON messages BEGIN
    DELETE FROM search WHERE rowid = old.id;
  END;

  -- Messages that have yet to join the search index and a campaign.
  CREATE TABLE unindexed (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE
  ) STRICT;

  -- The MinHash signature of each campaign's first message, and its bands for finding it again.
  CREATE TABLE campaigns (id INTEGER PRIMARY KEY, signature BLOB NOT NULL) STRICT;
  CREATE TABLE campaign_bands (band INTEGER PRIMARY KEY, campaign INTEGER NOT NULL) STRICT;
`;
