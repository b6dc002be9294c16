import type { ExportFormat } from '../../../electron/contracts/export-formats.ts';

export type Format = Exclude<ExportFormat, 'jsonl'> | 'pdf';

export interface FormatChoice {
  format: Format;
  label: string;
  hint: string;
  fileName: string;
}

export const formatGroups: { title: string; choices: FormatChoice[] }[] = [
  {
    title: 'A report to hand over',
    choices: [
      {
        format: 'pdf',
        label: 'PDF',
        hint: 'Totals, charts and highlighted evidence.',
        fileName: 'phishing-report.pdf',
      },
      {
        format: 'html',
        label: 'Web page',
        hint: 'The same, as one self-contained file.',
        fileName: 'phishing-report.html',
      },
    ],
  },
  {
    title: 'Verdicts and reasons, one row a message',
    choices: [
      {
        format: 'csv',
        label: 'CSV',
        hint: 'Safe to open in a spreadsheet.',
        fileName: 'verdicts.csv',
      },
      { format: 'json', label: 'JSON', hint: 'For your own scripts.', fileName: 'verdicts.json' },
    ],
  },
  {
    title: 'Indicators from phishing and suspicious messages',
    choices: [
      {
        format: 'indicators',
        label: 'Defanged list',
        hint: 'Addresses, domains, URLs, IPs and hashes.',
        fileName: 'indicators.txt',
      },
      {
        format: 'stix',
        label: 'STIX 2.1',
        hint: 'For threat intelligence platforms.',
        fileName: 'indicators.stix.json',
      },
    ],
  },
  {
    title: 'The original messages, with live links and attachments',
    choices: [
      {
        format: 'eml',
        label: '.eml files',
        hint: 'One file each, byte for byte.',
        fileName: 'message.eml',
      },
      { format: 'mbox', label: 'mbox', hint: 'All in one file.', fileName: 'messages.mbox' },
    ],
  },
];
