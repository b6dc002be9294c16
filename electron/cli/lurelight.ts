#!/usr/bin/env node
// Nothing is imported before this check: on Node 20, loading SQLite crashes the process.
const oldestNode = 22;

if (Number.parseInt(process.versions.node, 10) < oldestNode) {
  const code = await (await import('./newer-node.ts')).runOnNewerNode(import.meta.url);
  if (code === null) {
    console.error(`lurelight: Node ${oldestNode} or later is needed; this is ${process.version}.`);
  }
  process.exitCode = code ?? 2;
} else {
  if (process.env.LURELIGHT_RELAUNCHED) (await import('./newer-node.ts')).followLauncher();
  const { run } = await import('./program.ts');
  process.exitCode = await run(process.argv.slice(2));
}
