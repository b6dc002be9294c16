import { Phrases } from '../knowledge/phrases.ts';

/** Words with which a sender's name speaks for an organisation rather than a person. */
export const roleWords = new Phrases<true>();

const words = `
  account* admin* alert* bank* billing care center centre customer* delivery department desk express help* id info
  inc mail* member* no-reply noreply notice* notif* official online pay payment* payroll portal postmaster prime reward*
  secur* server service* shipping store storage cloud support system team verif* wallet webmail hr it
  kunde* konto* sicherheit* zustellung versand dienst* abteilung
  assistance client* compte equipe livraison colis banque
  atencion soporte seguridad servicio* cuenta equipo banco aviso*
  atendimento suporte seguranca conta central cartao cartoes entrega*
  klant* beveiliging assistenza sicurezza servizio banca
  サポート センター カード 銀行 事務局 サービス 客服 管理员 中心 银行 通知 邮箱`;
for (const word of words.trim().split(/\s+/)) roleWords.add(word, true);
