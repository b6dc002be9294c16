#!/usr/bin/env node
// Nothing is imported before this check: on Node 20, loading SQLite crashes the process.
const oldestNode = 22;

if (Number.parseInt(process.versions.node, 10) < oldestNode) {
  console.error(`lurelight: Node ${oldestNode} or later is needed; this is ${process.version}.`);
  process.exitCode = 2;
} else {
  const { run } = await import('./program.ts');
  process.exitCode = await run(process.argv.slice(2));
}
