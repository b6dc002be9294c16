import { UserError } from '../../electron/contracts/errors.ts';
import type { Run } from './recipe.ts';

/** The preset's numbers, as changed with `--set`. `switches` are the settings that are not numbers. */
export function choosePlan<Plan extends Record<string, number>>(
  { name, preset, settings }: Run,
  plans: Record<string, Plan>,
  switches: string[],
): Plan {
  const plan: Record<string, number> = { ...plans[preset] };
  for (const [key, value] of Object.entries(settings)) {
    if (switches.includes(key)) continue;
    if (!Object.hasOwn(plan, key)) {
      const known = [...switches, ...Object.keys(plan)].join(', ');
      throw new UserError(`${name} has no setting "${key}". It has: ${known}.`);
    }
    if (!(Number(value) >= 0)) throw new UserError(`${key} must be a number, not "${value}".`);
    plan[key] = Number(value);
  }
  return plan as Plan;
}
