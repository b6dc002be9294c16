import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

const scheme = 'lurelight';
export const appOrigin = `${scheme}://app`;

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types svelte-trusted-html',
].join('; ');

const mediaTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The shape of the built page's files, which leaves no way to name any other file. */
const pageFile = /^\/(assets\/)?\w[\w.-]*$/;

/** Must run before the app is ready. */
export function declareAppProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function serveAppProtocol(): void {
  protocol.handle(scheme, async ({ url }) => {
    const { pathname } = new URL(url);
    const type = mediaTypes[extname(pathname)];
    if (!type || !url.startsWith(`${appOrigin}/`) || !pageFile.test(pathname)) {
      return new Response(null, { status: 404 });
    }
    return new Response(await readFile(join(import.meta.dirname, 'renderer', pathname)), {
      headers: {
        'content-type': type,
        'content-security-policy': contentSecurityPolicy,
        'x-content-type-options': 'nosniff',
      },
    });
  });
}
