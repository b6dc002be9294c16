// npm runs `prepare` before packing, and also after a plain install in the checkout, which needs none of it.
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
const packing = command === 'pack' || command === 'publish';
process.exit(!packing && realpathSync(project) === realpathSync('.') ? 0 : 1);
