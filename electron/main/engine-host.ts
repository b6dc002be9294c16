// The utility process: a native crash or a long write here never freezes the window.
import { openEngine, type Engine } from '../engine/index.ts';
import { outcomeOf, type FromHost, type ToHost } from './engine-messages.ts';

const database = process.argv[2]!;
const send = (message: FromHost): void => process.parentPort.postMessage(message);
let engine: Engine | undefined;

/** A database that would not open is tried again on each request, so the user can mend it. */
function openedEngine(): Engine {
  if (!engine) {
    engine = openEngine({ database, background: true });
    engine.onEvent((event) => send({ event }));
  }
  return engine;
}

async function handle(message: ToHost): Promise<void> {
  if (message === 'close') {
    await engine?.close();
    process.exit(0);
  }
  const { id, name, input } = message;
  send({ id, outcome: await outcomeOf(() => openedEngine().call(name, input as never)) });
}

// Opens while the page is still loading. A failure is told in answer to the first request.
void outcomeOf(openedEngine);
process.parentPort.on('message', ({ data }) => void handle(data as ToHost));
