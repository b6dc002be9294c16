import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { labels, type Label } from '../../../electron/contracts/analysis.ts';
import type { Random } from '../../../electron/report/disguise/random.ts';
import { textSample, type Sample } from './samples.ts';

/** Senders by kind. Each is `Name:domain`, and every class draws on the same ones. */
const senders = {
  bank: 'Chase:chase.com,Wells Fargo:wellsfargo.com,Bank of America:bankofamerica.com,Citi:citi.com,Capital One:capitalone.com,Barclays:barclays.co.uk,HSBC:hsbc.com,Lloyds:lloydsbank.com,NatWest:natwest.com,Santander:santander.com,BBVA:bbva.es,ING:ing.nl,Sparkasse:sparkasse.de,BNP Paribas:bnpparibas.fr,Nubank:nubank.com.br,HDFC Bank:hdfcbank.com,SBI:sbi.co.in,ICICI Bank:icicibank.com,Axis Bank:axisbank.com,CommBank:commbank.com.au,RBC:rbc.com,DBS:dbs.com,Revolut:revolut.com',
  carrier:
    'USPS:usps.com,UPS:ups.com,FedEx:fedex.com,DHL:dhl.com,Royal Mail:royalmail.com,Evri:evri.com,DPD:dpd.com,GLS:gls-group.com,Correos:correos.es,La Poste:laposte.fr,PostNL:postnl.nl,InPost:inpost.pl,AusPost:auspost.com.au,Canada Post:canadapost.ca',
  service:
    'Google:google.com,Apple:apple.com,Microsoft:microsoft.com,Amazon:amazon.com,PayPal:paypal.com,Netflix:netflix.com,WhatsApp:whatsapp.com,Instagram:instagram.com,Facebook:facebook.com,Uber:uber.com,Coinbase:coinbase.com,Venmo:venmo.com,Telegram:telegram.org,Airbnb:airbnb.com,eBay:ebay.com',
  network:
    'Verizon:verizon.com,AT&T:att.com,T-Mobile:t-mobile.com,Vodafone:vodafone.com,EE:ee.co.uk,O2:o2.co.uk,Orange:orange.fr,Airtel:airtel.in,Telstra:telstra.com.au',
  shop: 'Walmart:walmart.com,Target:target.com,Costco:costco.com,Tesco:tesco.com,IKEA:ikea.com,Zara:zara.com,Lidl:lidl.com,Carrefour:carrefour.fr,Amazon:amazon.com,Flipkart:flipkart.com,Starbucks:starbucks.com,Dominos:dominos.com,Shell:shell.com,Decathlon:decathlon.com,Boots:boots.com',
};

const slotPatterns: Record<string, string> = {
  name: '[Anna|Ben|Carlos|Priya|Wei|Fatima|Tom|Olga|Yusuf|Maria|Rahul|Emma|Kofi|Lena][| Smith| Kumar| Garcia| Novak| Okafor| Chen]',
  city: '[Leeds|Austin|Mumbai|Lyon|Denver|Madrid|Berlin|Dubai|Nairobi|Toronto|Sydney]',
  number: '[%%|%%%|%%.%%|%%%.%%|%,%%%.%%|%%,%%%.%%|%%%%.%%|%,%%%|%%,%%]',
  money:
    '[${number}|${number}|£{number}|€{number}|{number} EUR|Rs.{number}|Rs {number}|INR {number}|₹{number}|USD {number}|AED {number}|R$ {number}|KES {number}|{number} ₽]',
  code: '[%%%%|%%%%%|%%%%%%|%%%%%%|%%%%%%|%%%-%%%|%%%%%%%%]',
  last4: '%%%%',
  small: '[%|1%]',
  percent: '[20|25|30|40|50|70]',
  reference: '[%%%%%%%%%%%%|%%%%%%%%%|^^%%%%%%%%]',
  tracking: '[^^%%%%%%%%%^^|%%%%%%%%%%%%|1Z%%%^^%%%%%%%%]',
  hash: '[^^%^%^^%|^%^^%^|^^^%^%%^^^]',
  handle: '[%%%%%%%%%%|{name}]@[upi|paytm|okbank]',
  phone: '[1800%%%%%%%|+1 (8%%) %%%-%%%%|8%%-%%%-%%%%|+44 7%%% %%%%%%|0%%% %%% %%%%|9%%%%%%%%%]',
  date: '[1%/0%/202%|2%-0%-2%|1%-[Jan|Mar|Jun|Oct]-2%|[Feb|May|Aug|Nov] 1%|1%.0%.202%|202%-0%-1%]',
  time: '[1%:[00|15|30|45]|0%:2%:1%|%[am|pm]]',
  scheme: '[https://|https://|https://www.|http://|]',
  path: '[/{hash}|/[help|account|track|login|app|us|info]|/[t|m|r]/{hash}|]',
  footer:
    '[||Reply STOP to opt out|Text STOP to end, HELP for help|Msg&data rates may apply|STOP to cancel]',
  dispute:
    '[Not you? Call {phone}|If not done by you, forward this SMS to {phone} to block|To report fraud visit {bankLink}|Not u? SMS BLOCK {last4} to {phone}|If unauthorised, call {phone} immediately|]',
  orgLink:
    '{scheme}[{orgDomain}{path}|{orgDomain}/{hash}|[my|go|app|sms].{orgDomain}/{hash}|^^^^.[co|io|me|ly|us]/{hash}|bit.ly/{hash}]',
  lureWord: '[secure|verify|help|support|alert|online|update|redelivery|pay|portal|id|auth]',
  lureEnding: '[com|com|top|xyz|info|vip|cc|icu|online|net|link|shop|cn|web.app|duckdns.org]',
  lureLink:
    '{scheme}[{stem}-{lureWord}.{lureEnding}{path}|{lureWord}-{stem}%%.{lureEnding}{path}|{stem}.com-^^^.{lureEnding}{path}|{stem}.{lureWord}-{lureWord}.{lureEnding}{path}|^^^^^%.{lureEnding}{path}|[bit.ly|tinyurl.com|cutt.ly|is.gd]/{hash}]',
  marketingLink:
    '{scheme}[{orgStem}.attn.tv/l|{orgStem}.pscrpt.io|kvo%.io|{orgDomain}|{orgDomain}|{shopDomain}|^^^^.[co|io|us|me]|bit.ly]/{hash}',
  sharedLink:
    '{scheme}[youtu.be|youtube.com|maps.app.goo.gl|photos.app.goo.gl|docs.google.com|open.spotify.com|instagram.com|tiktok.com|reddit.com|bbc.co.uk|nytimes.com|en.wikipedia.org|zoom.us|{orgDomain}|{shopDomain}]/{hash}',
  offerLink:
    '{scheme}[{shopDomain}/[sale|offers|{hash}]|{shopDomain}/{hash}|bit.ly/{hash}|^^^^.[co|io|in|us]/{hash}]',
};

/** Halves of the names of made-up local businesses. */
const places =
  'Maple,Harbor,Summit,Riverside,Oak,Bright,Metro,Valley,Union,Nova,Cedar,Pioneer,Atlas,Bloom,Coastal,Evergreen,Granite,Juniper,Lakeside,Northstar,Redwood,Sterling,Sunny,Westfield';
const trades =
  'Health,Dental,Auto,Energy,Market,Kitchen,Air,Fitness,Homes,Care,Outfitters,Mutual,Clinic,Salon,Grill,Books,Studio,Supply,Travel,Pets,Optical,Storage,Coffee,Beauty';

/** In a slot's own pattern, `%` is a digit and `^` a capital letter. */
function fill(pattern: string, random: Random): string {
  const org = [places, trades].map((list) => random.pick(list.split(',')));
  const orgStem = org.join('').toLowerCase();
  const orgDomain = `${orgStem}.${random.pick(['com', 'com', 'org', 'net'])}`;
  const slots: Record<string, string> = { ...slotPatterns, org: org.join(' '), orgStem, orgDomain };
  for (const [kind, list] of Object.entries(senders)) {
    const [name = '', domain = ''] = random.pick(list.split(',')).split(':');
    slots[kind] = name;
    slots[`${kind}Domain`] = domain;
    slots[`${kind}Link`] = `{scheme}${domain}{path}`;
    if (!slots.stem || pattern.includes(`{${kind}}`)) slots.stem = domain.split('.')[0]!;
  }
  const expand = (text: string): string => {
    const chosen = text.replace(/\[([^[\]]*)\]/g, (_, all: string) => random.pick(all.split('|')));
    if (chosen !== text) return expand(chosen);
    return text.replace(/\{(\w+)\}/g, (_, slot: string) =>
      expand(slots[slot]!)
        .replaceAll('%', () => String(random.below(10)))
        .replaceAll('^', () => String.fromCharCode(65 + random.below(26))),
    );
  };
  return expand(pattern);
}

async function readPatterns(label: Label): Promise<string[]> {
  const text = await readFile(join(import.meta.dirname, 'written-texts', `${label}.txt`), 'utf8');
  return text.split('\n').filter((line) => line && !line.startsWith('#'));
}

/** Model-written texts of today's kinds, which the public sets lack. They are never tested on. */
export async function writtenTexts(copies: number, random: Random): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const label of labels) {
    for (const pattern of await readPatterns(label)) {
      for (let copy = 0; copy < copies; copy++) {
        samples.push(textSample(fill(pattern, random), label, 'model-written'));
      }
    }
  }
  return samples;
}
