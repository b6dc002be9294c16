import type { ExportResult } from '../../../electron/contracts/api/exports.ts';
import type { Filter } from '../../../electron/contracts/api/messages.ts';
import { call } from '../../api/client.svelte.ts';
import { counted } from '../../ui/format.ts';
import type { Format, FormatChoice } from './formats.ts';

/** Null if the user cancelled. */
export async function chooseTarget(choice: FormatChoice, messages: number): Promise<string | null> {
  if (choice.format === 'eml' && messages > 1) {
    const [folder] = await call('shell.chooseToOpen', { title: 'Export to', choose: 'folder' });
    return folder ?? null;
  }
  return call('shell.chooseToSave', {
    title: 'Export',
    name: choice.fileName,
    fileTypes: [{ name: choice.label, extensions: choice.fileName.split('.').slice(-1) }],
  });
}

export function runExport(format: Format, filter: Filter, out: string): Promise<ExportResult> {
  return format === 'pdf'
    ? call('export.pdf', { filter, out })
    : call('export.save', { filter, out, format });
}

export function describeResult({ messages, indicators }: ExportResult, out: string): string {
  const what =
    indicators === undefined ? counted(messages, 'message') : counted(indicators, 'indicator');
  return `Exported ${what} to ${out.split(/[\\/]/).at(-1)}.`;
}
