// Usage: node scripts/dist.ts [dir|deb|AppImage|nsis|dmg]... [--out FOLDER] [--fallback-electron]
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Arch, build, Platform } from 'electron-builder';
import { errorMessage, UserError } from '../electron/contracts/errors.ts';
import { root } from './build/bundle.ts';
import { findElectron } from './electron-runtime.ts';
import { configuration } from './package/configuration.ts';
import { buildDeb } from './package/deb.ts';
import { thirdPartyLicences } from './package/licences.ts';
import { stageApp } from './package/stage.ts';

/** Each system builds its own, since npm installs only its native libraries. */
const installers: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ['deb', 'AppImage'],
  win32: ['nsis'],
  darwin: ['dmg'],
};

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { out: { type: 'string' }, 'fallback-electron': { type: 'boolean' } },
    allowPositionals: true,
  });
  const possible = installers[process.platform] ?? [];
  const targets = positionals.length > 0 ? positionals : possible;
  const impossible = targets.find((target) => target !== 'dir' && !possible.includes(target));
  if (impossible) {
    throw new UserError(
      `${impossible} cannot be built here. Choose from dir, ${possible.join(', ')}.`,
    );
  }

  const output = resolve(values.out ?? join(root, 'release'));
  const staging = join(output, '.staging');
  const places = { output, app: join(staging, 'app'), licences: join(staging, 'licences.txt') };
  const config = configuration(places);
  const electron = values['fallback-electron'] && (await findElectron({ fallback: true }));
  const others = targets.filter((target) => target !== 'deb');
  try {
    mkdirSync(staging, { recursive: true });
    stageApp(places.app);
    writeFileSync(places.licences, thirdPartyLicences());
    await build({
      projectDir: places.app,
      targets: Platform.current().createTarget(
        others.length > 0 ? others : 'dir',
        Arch[process.arch as 'x64'],
      ),
      config: electron ? { ...config, electronDist: dirname(electron) } : config,
      publish: 'never',
    });
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  if (targets.includes('deb')) {
    const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
    console.log(buildDeb(join(output, unpacked), output));
  }
}

await main().catch((error: unknown) => {
  console.error(`The package could not be built. ${errorMessage(error)}`);
  process.exit(2);
});
