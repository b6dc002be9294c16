import { Phrases } from '../knowledge/phrases.ts';

/**
 * The ideas that lures are made of, in English, German, French, Spanish, Portuguese, Dutch, Italian,
 * Japanese and Chinese. Accents are ignored, and `*` lets a word run on. Model-written.
 */
const vocabulary = {
  verify: `verify, confirm, validate, revalidate, re-validate, update, reactivate, re-activate, restore, unlock, re-enter, provide,
    bestatigen, bestatige, verifizier*, aktualisieren, aktualisiere, reaktivier*, entsperr*, verifier, verifiez, confirmer, confirmez,
    mettre a jour, mettez a jour, valider, validez, reactiver, verifique, verificar, verifica, confirme, confirmar, actualice,
    actualizar, actualiza, validar, valide, atualize, atualizar, regularize, regularizar, desbloque*, verifieer, verifieren, bevestig, bevestigen,
    bijwerken, bij te werken, verificare, conferma, confermare, aggiorna, aggiornare, 確認, 更新, 認証, 验证, 确认, 核实, 升级`,
  credentials: `your account, your password, your identity, your credentials, your login, your mailbox, your email account, your details,
    your information, your payment, your billing, your card, your wallet, account information, account details, payment method, payment details, billing information,
    ihr konto, ihre daten, ihre identitat, ihr passwort, zugangsdaten, kontodaten, zahlungsinformationen, zahlungsmethode, zahlungsdaten, dein konto, kundendaten,
    votre compte, votre identite, vos informations, vos coordonnees, mot de passe, identifiants, su cuenta, tu cuenta, su identidad, tu identidad,
    sus datos, tus datos, contrasena, sua conta, seus dados, sua senha, seu cadastro, seu cpf, uw account, uw gegevens, uw identiteit, je gegevens, wachtwoord, uw rekening,
    tuo account, tuo conto, tuoi dati, tua identita, credenziali, アカウント, パスワード, 本人, お支払い情報, お支払い方法, カード情報, 账户, 帐户, 账号, 密码, 身份, 邮箱`,
  account: `account, accounts, mailbox, password, access, card, wallet, subscription, membership, photos, files, storage, domain, konto*, zugang*, karte, passwort, abonnement,
    compte, acces, carte, cuenta, acceso, tarjeta, suscripcion, conta, acesso, cartao, cpf, cnh, pontos, assinatura, rekening, betaalpas, toegang, conto, accesso, carta,
    アカウント, カード, 口座, ご利用, 会員資格, 账户, 帐户, 账号, 邮箱, 密码`,
  loss: `suspended, suspension, locked, blocked, disabled, deactivat*, restricted, terminated, termination, be closed, be deleted, be lost, on hold, been limited,
    expires today, has expired, will expire, gesperrt, sperrung, deaktiviert, eingeschrankt, geloscht, abgelaufen, suspendu*, bloque*, desactive*, expire, supprime*,
    suspendid*, desactivad*, caducad*, suspens*, cancelad*, expirando, expiram, geblokkeerd, opgeschort, gedeactiveerd, verloopt, sospes*, bloccat*, disattivat*, scadut*,
    停止, 制限, ロック, 凍結, 失効, 冻结, 停用, 暂停, 过期, 注销, 锁定`,
  urgency: `urgent, urgently, immediate action, action required, final notice, final warning, last warning, final reminder, within 24 hours, within 48 hours, within 12 hours, within 72 hours,
    act now, act immediately, failure to, dringend*, umgehend, letzte mahnung, letzte erinnerung, letzte warnung, innerhalb von 24 stunden, innerhalb von 48 stunden, handlungsbedarf,
    action requise, dernier rappel, dernier avis, sous 24, sous 48, dans les 24, dans les 48, urgente, accion requerida, ultimo aviso, de inmediato, acao necessaria, imediatamente, expiram hoje, expira hoje,
    onmiddellijk, actie vereist, laatste herinnering, binnen 24 uur, binnen 48 uur, azione richiesta, ultimo avviso, entro 24 ore, entro 48 ore, 至急, 緊急, 24時間以内, 48時間以内, 最終通知, 紧急, 24小时内, 最后通知`,
  greeting: `dear customer, dear user, dear client, dear member, dear valued, dear account, dear email, dear beneficiary, dear friend, dear beloved, dear sir/madam, attention beneficiary,
    sehr geehrter kunde, sehr geehrte kundin, lieber kunde, cher client, chere cliente, cher(e) client*, estimado cliente, estimado usuario, estimado(a) cliente, prezado cliente, prezado(a), caro cliente,
    geachte klant, beste klant, gentile cliente, gentile utente, 尊敬的用户, 尊敬的客户, 亲爱的用户`,
  parcel: `parcel, package, shipment, delivery, paket*, sendung, lieferung, zustellung, colis, livraison, paquete, envio, entrega, encomenda, pacote, pakket*, zending, bezorging,
    pacco, spedizione, consegna, 荷物, 配達, 配送, 包裹, 快递, toll, tolls, maut, peage, peaje, pedagio, pedaggio`,
  fee: `customs fee, customs dut*, redelivery fee, small fee, unpaid, outstanding fee, pay the fee, incomplete address, incorrect address, confirm your address, zollgebuhr*, nachgebuhr, unvollstandig*,
    frais de douane, frais de reexpedition, adresse incomplete, impaye*, aduana*, tasas, direccion incompleta, alfandeg*, taxad*, retida, retido, taxa pendente, invoerrechten, douanekosten, inklaringskosten,
    spese doganali, in giacenza, indirizzo incompleto, 再配達, 住所不明, 関税, 地址不详, 关税, 无法派送`,
  bankDetails: `bank details, banking details, bank account, banking information, account details for payment, remittance details, wire instructions, direct deposit, payroll, paycheck, iban, bankverbindung, bankdaten, gehaltskonto,
    coordonnees bancaires, rib, cuenta bancaria, datos bancarios, nomina, dados bancarios, conta bancaria, bankgegevens, rekeningnummer, bankrekening, coordinate bancarie, 振込先, 給与口座, 银行账户, 收款账户, 工资卡`,
  change: `changed, change my, change of, change the, changing, update my, updated, new, switch*, geandert, anderung, andern, neue, neuen, changement, change, nouveau, nouvelles, modifier,
    cambio, cambiar, cambiado, nueva, nuevos, alteracao, alterar, mudanca, nova, novos, gewijzigd, wijzig*, nieuwe, nieuw, nuove, nuovo, variazione, cambiat*, 変更, 变更, 更改, 更换`,
  giftCard: `gift card*, giftcard*, itunes card*, steam card*, google play card*, geschenkkarte*, gutscheinkarte*, guthabenkarte*, carte cadeau, cartes cadeaux, tarjeta de regalo, tarjetas de regalo, tarjetas regalo,
    cartao presente, cartoes presente, cadeaukaart*, cadeaubon*, carta regalo, carte regalo, ギフトカード, 礼品卡, 购物卡`,
  errand: `i need, need you to, can you, could you, scratch, send me, reimburse*, the codes, kannst du, konnten sie, ich brauche, freirubbeln, peux-tu, pouvez-vous, j'ai besoin, les codes, necesito, puedes, los codigos,
    preciso, voce pode, os codigos, kun je, kan je, de codes, ho bisogno, puoi, i codici, 買って, 番号を, 帮我, 卡密`,
  discretion: `are you available, are you at your desk, quick favor, quick favour, keep this confidential, keep this between us, strictly confidential, cannot take calls, can't take calls, can't talk, in a meeting,
    your whatsapp number, your cell number, your mobile number, streng vertraulich, sind sie verfugbar, bist du erreichbar, strictement confidentiel*, etes-vous disponible, estas disponible, estrictamente confidencial,
    estritamente confidencial, strikt vertrouwelijk, ben je beschikbaar, strettamente riservat*, 内密に, 保密`,
  transfer: `wire transfer, wire, bank transfer, transfer, payment, transaction, task, uberweisung, zahlung, virement, paiement, transferencia, pago, pagamento, overboeking, betaling, bonifico, 送金, 振込, 转账, 汇款`,
  dispute: `did not authorize, didn't authorize, did not authorise, did not make this, didn't make this, not authorized, unauthorized, do not recognize, don't recognize, to cancel, wish to cancel, cancel this, cancel the, refund, dispute,
    stornieren, nicht autorisiert, ruckerstattung, pour annuler, remboursement, para cancelar, reembolso, no reconoce, nao reconhece, annuleren, terugbetaling, per annullare, rimborso, キャンセル, 返金, 取消, 退款`,
  call: `call, calling, helpline, toll free, hotline, help desk, helpdesk, reach us, reach out, contact, rufen, anrufen, appelez, contactez, llame, llamar, ligue, bel, chiama*, お電話, 致电, 拨打`,
  charge: `charged, debited, deducted, auto renew*, renewed, renewal, invoice, your order, your purchase, transaction, abgebucht, verlangert, rechnung, debite*, renouvel*, facture, cobr*, renovad*, factura, fatura, afgeschreven, verlengd, addebit*, rinnov*, 請求, 自動更新, 扣款, 续费`,
  fortune: `million, millions, millionen, millones, milhoes, miljoen, milioni, 000,000, 000.000, 万美元, 万ドル`,
  windfall: `next of kin, inheritance, beneficiary, late husband, late client, late father, deceased, unclaimed, consignment, compensation, atm card, lottery, donate to you, donation to you, your fund, your funds, your share, barrister,
    erbschaft, spende, verstorben*, begunstigt*, un heritage, mon heritage, defunt, don de, beneficiaire, herencia, donacion, fallecid*, heranca, doacao, falecid*, erfenis, donatie, eredita, donazione, 遺産, 遗产`,
  blackmail: `webcam, your camera, recorded you, video of you, masturbat*, adult site*, porn*, pegasus, spyware, trojan*, hacked your, access to your device*, your contacts, kamera, gehackt, pirate, hackeado, 盗撮, ハッキング, 摄像头`,
  coin: `bitcoin*, btc, litecoin, usdt, monero, ビットコイン, 比特币`,
  seed: `seed phrase, recovery phrase, secret phrase, 12 word, 24 word, connect your wallet, connect wallet, validate your wallet, verify your wallet, 
    wiederherstellungsphrase, phrase de recuperation, frase de recuperacion, frase de recuperacao, herstelzin, frase di recupero, リカバリーフレーズ, 助记词`,
  tokens: `airdrop*, token, tokens, nft, nfts, staking rewards, エアドロップ, 空投`,
  claim: `claim, claiming, eligible, eligibility, beanspruchen, reclamez, reclama*, resgat*, riscatta, 受け取, 领取`,
  hearsay: `pretending to be, posing as, impersonating, is a scam, it's a scam, scam going around, gibt sich als, ist betrug, se fait passer pour, est une arnaque,
    se hace pasar por, es una estafa, se passando por, e um golpe, doet zich voor als, is oplichting, si spaccia per, e una truffa, なりすま, 冒充`,
  prize: `you have won, you've won, you won, you have been selected, you've been selected, you have been chosen, you've been chosen, you are our winner, lucky winner, claim your prize, claim your reward, claim your free, claim your gift,
    sie haben gewonnen, wurden ausgewahlt, sie sind ausgewahlt, gewinner, vous avez gagne, avez ete selectionne*, has ganado, ha ganado, sido seleccionado, voce ganhou, foi selecionado,
    u heeft gewonnen, je hebt gewonnen, bent geselecteerd, hai vinto, stato selezionato, 当選, 中奖`,
};

export type Concept = keyof typeof vocabulary;

export function indexConcepts(): Phrases<Concept> {
  const index = new Phrases<Concept>();
  for (const [concept, phrases] of Object.entries(vocabulary)) {
    for (const phrase of phrases.split(/,\s+/)) index.add(phrase, concept as Concept);
  }
  return index;
}
