const mebibyte = 1024 * 1024;

/** What one message may cost. Past a limit it is marked, and never called clean on that account. */
export const limits = {
  messageBytes: 200 * mebibyte,
  headerBytes: 2 * mebibyte,
  mimeDepth: 50,
  mimeParts: 2000,
  attachedMessageDepth: 10,
  bodyCharacters: 10_000_000,
  links: 5000,
  expandedArchiveBytes: 200 * mebibyte,
  archiveEntries: 10_000,
  pdfPages: 200,
  picturesSearched: 40,
  picturesRead: 4,
  archiveDepth: 4,
  imagePixels: 50_000_000,
  secondsPerMessage: 20,
} as const;
