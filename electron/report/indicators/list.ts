import { defang } from '../defang.ts';
import { showControls } from '../plain-text.ts';
import { indicatorTypes, type Indicators, type IndicatorType } from './collect.ts';

const headings: Record<IndicatorType, string> = {
  address: 'Addresses',
  domain: 'Domains',
  url: 'URLs',
  ip: 'IP addresses',
  hash: 'Attachments (SHA-256)',
};

/** One defanged value a line, under `#` headings. */
export function* indicatorList(indicators: Indicators): Generator<string> {
  yield '# Indicators from messages that Lurelight warned of. Review them before blocking any.\n';
  for (const type of indicatorTypes) {
    const found = indicators.ofType(type);
    if (found.length > 0) yield `\n# ${headings[type]}\n`;
    for (const { value } of found) {
      const defanged = type === 'ip' ? value.replace(/[.:]/g, '[$&]') : defang(value);
      yield `${showControls(defanged).replace(/\s/g, encodeURIComponent)}\n`;
    }
  }
}
