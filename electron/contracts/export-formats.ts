/** The first extension is the one offered; a longer ending is listed before a shorter one. */
export const exportExtensions = {
  html: ['html', 'htm'],
  csv: ['csv'],
  stix: ['stix.json', 'stix'],
  json: ['json'],
  jsonl: ['jsonl'],
  indicators: ['txt'],
  mbox: ['mbox'],
  eml: ['eml'],
} as const;
export type ExportFormat = keyof typeof exportExtensions;
export const exportFormats = Object.keys(exportExtensions) as ExportFormat[];
