import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { loadClassifier } from '../../../electron/classify/index.ts';
import type { Classifier } from '../../../electron/contracts/model.ts';
import { parseMessage } from '../../../electron/parse/index.ts';

const mail = (text: string) => {
  const [subject, body] = text.split(' :: ');
  const head = `From: a@example.com\r\nSubject: ${subject}\r\nContent-Type: text/plain; charset=utf-8`;
  return parseMessage(Buffer.from(`${head}\r\n\r\n${body}`));
};

/** Model-written, and not among the training mail: a lure, a genuine notice and spam in each language. */
const samples = {
  English: [
    'Access ends tonight :: We could not confirm who owns this account. Enter your password and card number on the page below before midnight, or it will be closed for good.',
    'Your boots have left our warehouse :: Thanks again for your order. The courier expects to bring it on Thursday, and the receipt is enclosed in the box.',
    'Shed 30 pounds by Friday :: One weird fruit burns fat while you sleep and doctors are furious. Watch the free video now!',
  ],
  German: [
    'Zugang endet heute :: Wir konnten Ihr Konto nicht verifizieren. Geben Sie bis Mitternacht Passwort und Kartennummer auf der folgenden Seite ein, sonst wird es endgültig gesperrt.',
    'Ihre Stiefel haben unser Lager verlassen :: Nochmals danke für Ihren Einkauf. Der Kurier bringt sie voraussichtlich am Donnerstag, der Beleg liegt im Karton.',
    '15 Kilo weniger bis Freitag :: Eine seltsame Frucht verbrennt Fett im Schlaf und Ärzte sind wütend. Jetzt das Gratis-Video ansehen!',
  ],
  French: [
    "Votre accès prend fin ce soir :: Nous n'avons pas pu vérifier votre compte. Saisissez votre mot de passe et votre numéro de carte avant minuit, sinon il sera fermé définitivement.",
    'Vos bottes ont quitté notre entrepôt :: Merci encore pour votre achat. Le livreur passera jeudi, et le reçu se trouve dans le carton.',
    "Moins 15 kilos d'ici vendredi :: Un fruit étrange brûle la graisse la nuit et les médecins sont furieux. Regardez la vidéo gratuite !",
  ],
  Spanish: [
    'Su acceso termina esta noche :: No hemos podido verificar su cuenta. Introduzca su contraseña y su número de tarjeta antes de medianoche o se cerrará para siempre.',
    'Tus botas han salido del almacén :: Gracias de nuevo por tu compra. El mensajero las llevará el jueves y el recibo va dentro de la caja.',
    'Pierde 15 kilos antes del viernes :: Una extraña fruta quema grasa por la noche y los médicos están furiosos. ¡Mira el vídeo gratis!',
  ],
  Portuguese: [
    'Seu acesso termina hoje :: Não foi possível verificar sua conta. Informe sua senha e o número do cartão até a meia-noite ou ela será encerrada para sempre.',
    'Suas botas saíram do nosso depósito :: Obrigado mais uma vez pela compra. O entregador deve passar na quinta-feira, e o recibo vai dentro da caixa.',
    'Perca 15 quilos até sexta :: Uma fruta estranha queima gordura à noite e os médicos estão furiosos. Assista ao vídeo grátis!',
  ],
  Dutch: [
    'Uw toegang stopt vanavond :: Wij konden uw account niet verifiëren. Vul voor middernacht uw wachtwoord en kaartnummer in, anders wordt het definitief geblokkeerd.',
    'Je laarzen hebben ons magazijn verlaten :: Nogmaals bedankt voor je aankoop. De koerier komt donderdag en de bon zit in de doos.',
    '15 kilo lichter voor vrijdag :: Een vreemde vrucht verbrandt vet in uw slaap en artsen zijn woedend. Bekijk nu de gratis video!',
  ],
  Italian: [
    "L'accesso termina stasera :: Non abbiamo potuto verificare il suo conto. Inserisca password e numero di carta entro mezzanotte o sarà chiuso per sempre.",
    'I tuoi stivali hanno lasciato il magazzino :: Grazie ancora per il tuo acquisto. Il corriere passerà giovedì e la ricevuta è nella scatola.',
    'Meno 15 chili entro venerdì :: Uno strano frutto brucia i grassi di notte e i medici sono furiosi. Guarda il video gratis!',
  ],
  Japanese: [
    '本日でご利用を停止します :: アカウントを確認できませんでした。今夜までに下記のページでパスワードとカード番号を入力しない場合、永久に停止されます。',
    'ブーツを倉庫から出荷しました :: お買い上げありがとうございました。木曜日にお届けする予定です。領収書は箱に同封しております。',
    '金曜までに15キロ激やせ :: 寝ている間に脂肪が燃える奇跡のサプリに医師も驚き！今すぐ無料動画をチェック！',
  ],
  Chinese: [
    '您的访问权限今晚终止 :: 我们无法核实您的账户。请在午夜前在以下页面输入密码和银行卡号，否则账户将被永久冻结。',
    '您的靴子已从仓库发出 :: 再次感谢您的购买。快递员预计周四送达，收据放在包装盒内。',
    '周五前狂瘦30斤 :: 神奇水果让你睡觉也能燃烧脂肪，医生都惊呆了！马上免费观看视频！',
  ],
} as const;
const [lure, notice] = samples.English;

describe.each(['auto-fast', 'auto-careful'])('%s', (name) => {
  let classifier: Classifier;
  beforeAll(async () => {
    classifier = await loadClassifier(`models/${name}`);
  });
  afterAll(() => classifier.close());
  const read = (text: string) => classifier.read(mail(text));

  test.each(Object.entries(samples))('tells the classes apart in %s', async (_, texts) => {
    const [phishing, genuine, spam] = await Promise.all(texts.map(read));
    expect(phishing!.scores.phishing).toBeGreaterThan(0.7);
    expect(genuine!.scores.legitimate).toBeGreaterThan(0.7);
    expect(spam!.scores.spam).toBeGreaterThan(0.5);
    expect(phishing!.highlights.length).toBeGreaterThan(0);
  });

  test.each([
    ['look-alike letters', lure.replaceAll('o', 'о').replaceAll('a', 'а')],
    ['digits for letters', lure.replaceAll('o', '0').replaceAll('l', '1')],
    ['invisible characters', lure.replace(/[aeiou]/g, '$&\u200b')],
    ['split words', lure.replace(/(\w{3})(\w{3})/g, '$1 $2')],
    ['filler', `${lure} ${'The orchard walk starts at ten and ends with tea. '.repeat(5)}`],
  ])('sees through %s', async (_, text) => {
    expect((await read(text)).scores.phishing).toBeGreaterThan(0.6);
  });

  test('highlights are spans of the text as it is shown', async () => {
    const message = mail(lure.replace(/[aeiou]/g, '$&\u200b'));
    const { highlights } = await classifier.read(message);
    for (const { field, start, end, text } of highlights) {
      expect(message[field as 'subject' | 'body'].shown.slice(start, end)).toBe(text);
    }
    expect(highlights).not.toEqual([]);
  });

  test('a reading does not depend on what was read before, or beside it', async () => {
    const alone = await read(lure);
    const [, beside] = await Promise.all([read(notice), read(lure)]);
    expect(beside).toEqual(alone);
  });

  test('an empty message gets scores that sum to 1, and no highlights', async () => {
    const { scores, highlights } = await read(' :: ');
    expect(scores.legitimate + scores.spam + scores.phishing).toBeCloseTo(1, 4);
    expect(highlights).toEqual([]);
  });
});

test('the fast stage, whose highlights are the ones shown, points at the request', async () => {
  const classifier = await loadClassifier('models/auto-fast');
  const { highlights } = await classifier.read(mail(lure));
  await classifier.close();
  expect(highlights.map(({ text }) => text).join(' ')).toMatch(
    /account|password|card|confirm|closed/,
  );
});
