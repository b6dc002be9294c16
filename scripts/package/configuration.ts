import { join } from 'node:path';
import type { Configuration, FileAssociation } from 'electron-builder';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../build/bundle.ts';

export const filesFolder: string = join(import.meta.dirname, 'files');
/** `lurelight` itself is the command line's launcher. */
export const linuxExecutable = 'lurelight-app';

export const mailTypes: { ext: string; name: string; mimeType: string }[] = [
  { ext: 'eml', name: 'Email message', mimeType: 'message/rfc822' },
  { ext: 'mbox', name: 'Mailbox', mimeType: 'application/mbox' },
  { ext: 'msg', name: 'Outlook message', mimeType: 'application/vnd.ms-outlook' },
  { ext: 'pst', name: 'Outlook data file', mimeType: 'application/vnd.ms-outlook-pst' },
];

/** Lurelight is offered under "Open with", and never takes the place of the mail program. */
const fileAssociations: FileAssociation[] = mailTypes.map((type) => ({
  ...type,
  role: 'Viewer',
  rank: 'Alternate',
}));

const launcher = (name: string): { from: string; to: string }[] => [
  { from: join(filesFolder, name), to: `bin/${name}` },
];

export interface Places {
  app: string;
  output: string;
  licences: string;
}

export function configuration({ output, licences }: Places): Configuration {
  return {
    appId: 'org.lurelight.Lurelight',
    electronVersion: manifest.devDependencies.electron,
    directories: { output, buildResources: filesFolder },
    artifactName: 'lurelight-${version}-${os}-${arch}.${ext}',
    icon: join(root, 'resources/icons/icon.png'),
    publish: null,
    // The libraries are staged already, and none needs rebuilding.
    beforeBuild: () => false,
    files: ['**', { from: 'node_modules', to: 'node_modules' }],
    // Native code opens these by path, and cannot see into the archive.
    asarUnpack: ['node_modules/**', 'models/**', 'resources/**'],
    extraResources: [
      { from: licences, to: 'THIRD-PARTY-LICENCES.txt' },
      { from: join(root, 'LICENSE'), to: 'LICENSE.txt' },
    ],
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      grantFileProtocolExtraPrivileges: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      resetAdHocDarwinSignature: true,
    },
    // The older AppImage tools write --no-sandbox into the desktop entry.
    toolsets: { appimage: '1.0.3' },
    linux: {
      executableName: linuxExecutable,
      icon: join(root, 'resources/icons/icon.svg'),
      category: 'Utility;Security',
      fileAssociations,
      extraResources: launcher('lurelight'),
    },
    mac: {
      category: 'public.app-category.utilities',
      minimumSystemVersion: '14.0',
      // Without a certificate, an ad hoc signature lets it run on Apple silicon.
      identity: process.env.CSC_LINK ? undefined : '-',
      fileAssociations,
      extraResources: launcher('lurelight'),
    },
    win: { extraResources: launcher('lurelight.cmd') },
    // electron-builder's own associations would make Lurelight the default for these files.
    nsis: { oneClick: false, include: join(filesFolder, 'open-with.nsh') },
  };
}
