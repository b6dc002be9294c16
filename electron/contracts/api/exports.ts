import * as v from 'valibot';
import { exportFormats } from '../export-formats.ts';
import { filterSchema } from './messages.ts';

const target = { filter: filterSchema, out: v.pipe(v.string(), v.nonEmpty()) };

export const exportRequests = {
  /** For `eml`, `out` is a folder, or an .eml file if just one message matches. */
  'export.save': v.strictObject({ ...target, format: v.picklist(exportFormats) }),
  /** The HTML report, for printing to `out`, which is checked but not written. */
  'export.page': v.strictObject(target),
  'export.cancel': v.strictObject({}),
};

export interface ExportResult {
  /** Distinct messages that the export covers. */
  messages: number;
  /** Set by the indicator formats. */
  indicators?: number;
  /** One sentence for each message that had to be left out. */
  problems: string[];
}

export interface ExportReplies {
  'export.save': ExportResult;
  'export.page': ExportResult & { page: string };
  'export.cancel': void;
}

/** Answered by the main process, since only Chromium can print. */
export const pdfRequests = { 'export.pdf': v.strictObject(target) };

export interface PdfReplies {
  'export.pdf': ExportResult;
}
