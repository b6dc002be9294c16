import type {
  Account,
  AccountProblem,
  AccountSettings,
  MailFolder,
  OAuthSettings,
  Preset,
} from '../../../electron/contracts/api/accounts.ts';
import { errorMessage } from '../../../electron/contracts/errors.ts';
import { call } from '../../api/client.svelte.ts';

export const serviceNames = { microsoft: 'Microsoft', google: 'Google' } as const;

const blank: AccountSettings = {
  name: '',
  address: '',
  host: '',
  port: 993,
  security: 'tls',
  user: '',
  pin: '',
  oauth: null,
  folders: [],
  watch: true,
};

/** An account while it is being added or changed. */
export class AccountDraft {
  readonly saved: Account | null;
  presets = $state.raw<Preset[]>([]);
  preset = $state.raw<Preset | null>(null);
  settings: AccountSettings;
  password = $state('');
  clientSecret = $state('');
  /** Null until a connection has worked. */
  folders = $state.raw<MailFolder[] | null>(null);
  problem = $state.raw<AccountProblem | null>(null);
  waitingFor = $state<'browser' | 'server' | null>(null);
  /** From the last sign-in, and good only for the answers given then. */
  #ticket = { value: '', answers: '' };
  #providerChosen = false;

  constructor(saved: Account | null) {
    this.saved = saved;
    this.settings = $state(structuredClone(saved?.settings ?? blank));
    this.problem = saved?.problem ?? null;
    if (saved && saved.problem?.kind !== 'sign-in') this.#ticket.answers = this.#signInAnswers();
  }

  async loadPresets(): Promise<void> {
    this.presets = await call('accounts.presets', {});
    const { host, port } = this.settings;
    this.preset = this.presets.find((each) => each.host === host && each.port === port) ?? null;
  }

  /** Picks the provider that the address belongs to, unless the user has picked one. */
  followAddress(): void {
    if (this.saved || this.#providerChosen) return;
    const domain = this.settings.address.trim().toLowerCase().split('@')[1] ?? '';
    const preset = this.presets.find(({ domains }) => domains.includes(domain)) ?? null;
    if (preset !== this.preset) this.#apply(preset);
  }

  chooseProvider(preset: Preset | null): void {
    this.#providerChosen = true;
    this.#apply(preset);
  }

  #apply(preset: Preset | null): void {
    const { host, port, security } = preset ?? blank;
    this.preset = preset;
    this.problem = null;
    Object.assign(this.settings, { host, port, security, pin: '' });
    this.useOAuth(preset?.passwordAdvice === null || preset?.oauth?.builtIn === true);
  }

  useOAuth(wanted: boolean): void {
    const service = wanted && this.preset?.oauth?.service;
    this.settings.oauth = service ? { service, clientId: '', tenant: '', signInAs: '' } : null;
  }

  #signInAnswers(): string {
    const { oauth, address, host, port, user } = this.settings;
    return JSON.stringify([oauth, address, host, port, user, this.clientSecret]);
  }

  get needsBrowser(): boolean {
    return this.settings.oauth !== null && this.#ticket.answers !== this.#signInAnswers();
  }

  async #signIn(oauth: OAuthSettings): Promise<void> {
    this.waitingFor = 'browser';
    const address = oauth.signInAs || this.settings.address;
    const value = await call('accounts.signIn', {
      oauth,
      address,
      clientSecret: this.clientSecret,
    });
    this.#ticket = { value, answers: this.#signInAnswers() };
  }

  #request(): Parameters<typeof call<'accounts.save'>>[1] {
    const { name, address, user, oauth } = this.settings;
    const [password, ticket] = [this.password, this.#ticket.value];
    return {
      id: this.saved?.id ?? null,
      settings: { ...this.settings, name: name.trim() || address, user: user.trim() || address },
      credential: (oauth ? ticket && { ticket } : password && { password }) || null,
    };
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.problem = null;
    this.waitingFor = 'server';
    try {
      await work();
    } catch (error) {
      this.problem = { kind: 'settings', message: errorMessage(error) };
    }
    this.waitingFor = null;
  }

  connect(): Promise<void> {
    return this.#attempt(async () => {
      if (this.needsBrowser) await this.#signIn(this.settings.oauth!);
      this.waitingFor = 'server';
      const { folders, problem } = await call('accounts.test', this.#request());
      this.problem = problem;
      if (problem?.kind === 'sign-in') this.#ticket = { value: '', answers: '' };
      if (problem) return;
      this.folders = folders;
      this.settings.folders = this.settings.folders.filter((choice) =>
        folders.some(({ path }) => path === choice.path),
      );
    });
  }

  isChosen({ path, byDefault }: MailFolder): boolean {
    return this.settings.folders.find((choice) => choice.path === path)?.chosen ?? byDefault;
  }

  choose(folders: MailFolder[], chosen: boolean): void {
    const paths = new Set(folders.map(({ path }) => path));
    this.settings.folders = [
      ...this.settings.folders.filter(({ path }) => !paths.has(path)),
      ...folders
        .filter(({ byDefault, messages }) => byDefault !== chosen && messages !== null)
        .map(({ path }) => ({ path, chosen })),
    ];
  }

  async save(): Promise<Account | null> {
    let account: Account | null = null;
    await this.#attempt(async () => void (account = await call('accounts.save', this.#request())));
    return account;
  }
}
