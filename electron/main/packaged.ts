// The entry of the installed app, whose fuses forbid running it as Node. Electron waits for this
// module before it starts Chromium, so the command line needs no display and opens no profile.
const load = (file: string): Promise<unknown> => import(new URL(file, import.meta.url).href);
const flag = process.argv.indexOf('--command-line');

if (flag < 0) await load('main.js');
else {
  const args = process.argv.slice(flag + (process.argv[flag + 1] === '--' ? 2 : 1));
  process.argv = [process.execPath, 'lurelight', ...args];
  await load('lurelight.js');
  const { exitCode } = process;
  await new Promise((flushed) => process.stderr.write('', flushed));
  process.exit(exitCode);
}

export {};
