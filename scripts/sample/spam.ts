/** Model-written. */
import { card, office, type Draft } from './compose.ts';
import { helen, tom } from './staff.ts';

export const spam: Draft[] = [
  {
    from: 'Kevin from RankRocket <kevin@rankrocket-seo.example>',
    to: `info@${office}`,
    subject: 'Get your website on the first page of Google',
    date: '2026-12-02T04:18Z',
    proof: 'unsigned',
    text: 'Hi,\n\nI was looking at your website and noticed that it is not ranking on the first page. We are a leading SEO and web design company with 200+ experts, and we guarantee more traffic, more leads and more sales at a very affordable price.\n\nMay I send you our price list and a free quote?\n\nKevin\nBusiness Development Manager\n\nIf you are not interested, reply "remove".',
  },
  {
    from: 'Wellness Deals <offers@wellness-deals.example>',
    to: tom,
    subject: 'Lose 20 pounds in 3 weeks, no diet, no exercise!',
    date: '2026-12-08T02:44Z',
    proof: 'unsigned',
    html: card({
      brand: 'Wellness Deals',
      colour: '#15803d',
      heading: 'The miracle fat burner doctors are talking about',
      paragraphs: [
        'Melt stubborn belly fat while you sleep with 100% natural keto gummies. Thousands of happy customers have seen amazing results!',
        'Order today and get <b>70% off</b> and two free bottles. Money-back guarantee.',
      ],
      button: ['Shop now', 'https://wellness-deals.example/keto?aff=2291'],
      footer: 'This is an advertisement. <a href="https://wellness-deals.example/out">Opt out</a>',
    }),
  },
  {
    from: 'Amy Chen <sales08@brightled-factory.example>',
    to: helen,
    subject: 'LED panel light manufacturer, best factory price',
    date: '2026-12-13T01:09Z',
    proof: 'unsigned',
    text: 'Dear Sir or Madam,\n\nGlad to hear you are in the market for LED lighting. We are a professional manufacturer with 15 years of experience, offering high quality at a competitive price. OEM and ODM are welcome, and free samples are available.\n\nIf you are interested, I will send our latest catalogue.\n\nBest regards,\nAmy',
  },
];
