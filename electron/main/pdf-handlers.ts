import { randomUUID } from 'node:crypto';
import { BrowserWindow, session } from 'electron';
import type { Handlers } from '../contracts/api/door.ts';
import type { PdfReplies, pdfRequests } from '../contracts/api/exports.ts';
import { writeWhole } from '../engine/exports/write-whole.ts';
import { appOrigin } from './app-protocol.ts';
import type { Desktop } from './desktop.ts';

const footerTemplate = `<div style="width:100%;text-align:center;font:8px sans-serif;color:#566173">
  <span class="pageNumber"></span> / <span class="totalPages"></span></div>`;

/** Prints in a hidden window with no script, in a session that can load this one page and keeps nothing. */
async function print(page: string): Promise<Uint8Array> {
  const printing = session.fromPartition(randomUUID());
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  const scheme = new URL(appOrigin).protocol.slice(0, -1);
  printing.protocol.handle(scheme, () => new Response(page, { headers }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true, spellcheck: false },
  });
  try {
    await window.loadURL(`${scheme}://report/`);
    return await window.webContents.printToPDF({
      pageSize: 'A4',
      printBackground: true,
      displayHeaderFooter: true,
      headerTemplate: '<span></span>',
      footerTemplate,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    });
  } finally {
    window.destroy();
    printing.protocol.unhandle(scheme);
  }
}

export function pdfHandlers({ engine }: Desktop): Handlers<typeof pdfRequests, PdfReplies> {
  return {
    async 'export.pdf'(input) {
      const { page, ...result } = await engine.call('export.page', input);
      await writeWhole(input.out, await print(page));
      return result;
    },
  };
}
