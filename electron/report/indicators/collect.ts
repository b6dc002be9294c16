import { isIP } from 'node:net';
import type { MessageRow } from '../../contracts/api/messages.ts';
import type { Verdict } from '../../contracts/judgement.ts';

export const indicatorTypes = ['address', 'domain', 'url', 'ip', 'hash'] as const;
export type IndicatorType = (typeof indicatorTypes)[number];

/** Something that one warned message points at. */
export interface Sighting {
  type: IndicatorType;
  value: string;
  role: 'sender' | 'reply address' | 'link' | 'sending server' | 'attachment';
}

export interface Indicator extends Omit<Sighting, 'role'> {
  roles: Set<Sighting['role']>;
  messages: number;
  /** The worst verdict among those messages. */
  verdict: Verdict;
  firstSeen: number | null;
}

export function hostSighting(host: string, role: Sighting['role']): Sighting {
  const value = host.replace(/^\[|\]$/g, '');
  return { type: isIP(value) ? 'ip' : 'domain', value, role };
}

/** Gathers the distinct indicators of many messages. */
export class Indicators {
  readonly #byValue = new Map<string, Indicator>();

  get size(): number {
    return this.#byValue.size;
  }

  add({ verdict, date }: Pick<MessageRow, 'verdict' | 'date'>, sightings: Sighting[]): void {
    const inThisMessage = new Set<Indicator>();
    for (const { type, value, role } of sightings) {
      const key = `${type} ${value}`;
      let indicator = this.#byValue.get(key);
      if (!indicator) {
        indicator = { type, value, roles: new Set(), messages: 0, verdict, firstSeen: date };
        this.#byValue.set(key, indicator);
      }
      indicator.roles.add(role);
      inThisMessage.add(indicator);
    }
    for (const indicator of inThisMessage) {
      indicator.messages++;
      if (verdict === 'phishing') indicator.verdict = verdict;
      if (date !== null) indicator.firstSeen = Math.min(date, indicator.firstSeen ?? date);
    }
  }

  /** The most often seen first. */
  ofType(type: IndicatorType): Indicator[] {
    return [...this.#byValue.values()]
      .filter((indicator) => indicator.type === type)
      .sort((a, b) => b.messages - a.messages || (a.value < b.value ? -1 : 1));
  }
}
