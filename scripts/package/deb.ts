import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../build/bundle.ts';
import { linuxExecutable, mailTypes } from './configuration.ts';

const home = '/opt/Lurelight';
const architecture = process.arch === 'x64' ? 'amd64' : process.arch;

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Lurelight
Comment=${manifest.description}
Exec=${home}/${linuxExecutable} %F
Icon=lurelight
StartupWMClass=lurelight
Categories=Utility;Security;
MimeType=${mailTypes.map(({ mimeType }) => `${mimeType};`).join('')}
`;

/** Debian 12 knows no type for Outlook's files, and "Open with" goes by type. */
const mimeInfo = `<?xml version="1.0"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
${mailTypes.map(({ mimeType, ext }) => `  <mime-type type="${mimeType}"><glob pattern="*.${ext}"/></mime-type>`).join('\n')}
</mime-info>
`;

const control = (kilobytes: number): string => `Package: lurelight
Version: ${manifest.version.replaceAll('-', '~')}
Architecture: ${architecture}
Maintainer: ${manifest.author}
Installed-Size: ${kilobytes}
Depends: libc6 (>= 2.34), libstdc++6, libgtk-3-0 | libgtk-3-0t64, libnss3, libasound2t64 | libasound2, libgbm1
Recommends: libnotify4
Section: mail
Priority: optional
Description: ${manifest.description}
`;

/**
 * Packs the unpacked app with Debian's own tool. electron-builder's deb target would download Ruby
 * to do the same, and would give the name `lurelight` to the window instead of the command.
 */
export function buildDeb(unpacked: string, output: string): string {
  const tree = join(output, 'deb');
  const place = (path: string): string => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };
  rmSync(tree, { recursive: true, force: true });
  try {
    cpSync(unpacked, place(home), { recursive: true, verbatimSymlinks: true });
    symlinkSync(`${home}/resources/bin/lurelight`, place('usr/bin/lurelight'));
    writeFileSync(place('usr/share/applications/lurelight.desktop'), desktopEntry);
    writeFileSync(place('usr/share/mime/packages/lurelight.xml'), mimeInfo);
    cpSync(
      join(root, 'resources/icons/icon.svg'),
      place('usr/share/icons/hicolor/scalable/apps/lurelight.svg'),
    );
    cpSync(join(root, 'LICENSE'), place('usr/share/doc/lurelight/copyright'));
    const kilobytes = parseInt(execFileSync('du', ['-sk', tree], { encoding: 'utf8' }), 10);
    writeFileSync(place('DEBIAN/control'), control(kilobytes));
    execFileSync('chmod', ['-R', 'u=rwX,go=rX', tree]);
    // Chromium's sandbox needs this helper where user namespaces are restricted, as on Ubuntu.
    chmodSync(join(tree, home, 'chrome-sandbox'), 0o4755);

    const deb = join(output, `lurelight-${manifest.version}-linux-${architecture}.deb`);
    execFileSync('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z9', '--build', tree, deb]);
    return deb;
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
}
