import type { ExportResult } from '../../contracts/api/exports.ts';
import type { RequestInput } from '../../contracts/api/index.ts';
import type { ExportFormat } from '../../contracts/export-formats.ts';
import { indicatorList } from '../../report/indicators/list.ts';
import { stixBundle } from '../../report/indicators/stix.ts';
import type { Core } from '../core.ts';
import { findIndicators } from './indicators.ts';
import { ExportJob } from './job.ts';
import { mboxFile, saveEml } from './mail.ts';
import { htmlReport } from './report.ts';
import { csvFile, jsonFile, jsonlFile } from './rows.ts';
import { checkTarget } from './target.ts';
import { writeWhole, type Content } from './write-whole.ts';

const contents: Record<
  Exclude<ExportFormat, 'eml'>,
  (job: ExportJob) => Content | Promise<Content>
> = {
  html: htmlReport,
  csv: csvFile,
  json: jsonFile,
  jsonl: jsonlFile,
  indicators: async (job) => indicatorList(await findIndicators(job)),
  stix: async (job) => stixBundle(await findIndicators(job), Date.now()),
  mbox: mboxFile,
};

export async function saveExport(
  core: Core,
  { filter, format, out }: RequestInput<'export.save'>,
  signal: AbortSignal,
): Promise<ExportResult> {
  const job = new ExportJob(core, filter, signal);
  if (format === 'eml') await saveEml(job, out);
  else {
    await checkTarget(core, out, format === 'mbox');
    await writeWhole(out, await contents[format](job));
  }
  return job.result;
}

export async function preparePage(
  core: Core,
  { filter, out }: RequestInput<'export.page'>,
  signal: AbortSignal,
): Promise<ExportResult & { page: string }> {
  const job = new ExportJob(core, filter, signal);
  await checkTarget(core, out, false);
  const page = await htmlReport(job);
  return { ...job.result, page };
}
