import { randomUUID } from 'node:crypto';
import { isIPv6 } from 'node:net';
import { defang } from '../defang.ts';
import { counted } from '../numbers.ts';
import { printableJson } from '../plain-text.ts';
import { indicatorTypes, type Indicator, type Indicators, type IndicatorType } from './collect.ts';

const properties: Record<IndicatorType, string> = {
  address: 'email-addr:value',
  domain: 'domain-name:value',
  url: 'url:value',
  ip: 'ipv4-addr:value',
  hash: "file:hashes.'SHA-256'",
};

/** STIX 2.1 section 9.2: only quotes and backslashes are escaped in a string constant. */
function pattern({ type, value }: Indicator): string {
  const property = type === 'ip' && isIPv6(value) ? 'ipv6-addr:value' : properties[type];
  return `[${property} = '${value.replace(/['\\]/g, '\\$&')}']`;
}

/** A STIX 2.1 bundle, one object a line. */
export function* stixBundle(indicators: Indicators, now: number): Generator<string> {
  const created = new Date(now).toISOString();
  const stixObject = (type: string, fields: object): { id: string } =>
    Object.assign(
      { type, spec_version: '2.1', id: `${type}--${randomUUID()}`, created, modified: created },
      fields,
    );
  const author = stixObject('identity', { name: 'Lurelight', identity_class: 'system' });

  yield `{"type":"bundle","id":"bundle--${randomUUID()}","objects":[\n${printableJson(author)}`;
  for (const type of indicatorTypes) {
    for (const indicator of indicators.ofType(type)) {
      const { value, roles, messages, verdict, firstSeen } = indicator;
      // A message's date is its sender's claim, so one outside the possible range is ignored.
      const believable = firstSeen !== null && firstSeen > 0 && firstSeen < now;
      const object = stixObject('indicator', {
        created_by_ref: author.id,
        name: defang(value),
        description: `Seen as ${[...roles].join(' and ')} in ${counted(messages, 'flagged message')}.`,
        indicator_types: [verdict === 'phishing' ? 'malicious-activity' : 'anomalous-activity'],
        pattern: pattern(indicator),
        pattern_type: 'stix',
        pattern_version: '2.1',
        valid_from: believable ? new Date(firstSeen).toISOString() : created,
      });
      yield `,\n${printableJson(object)}`;
    }
  }
  yield '\n]}\n';
}
