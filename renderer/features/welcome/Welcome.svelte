<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import logo from '../../../resources/icons/icon.svg';
  import { mailOpeners } from '../../registry/mail-openers.ts';
  import { go } from '../../state/navigation.svelte.ts';
  import { scanSample } from '../../state/scanning.svelte.ts';
  import { attempt } from '../../state/toasts.svelte.ts';
  import Button from '../../ui/Button.svelte';
</script>

<div class="welcome">
  <img src={logo} alt="" width="76" height="76" />
  <h1>Find the phishing in your mail</h1>
  <p class="lead muted">
    Lurelight checks every message and shows you, in the message itself, what gives it away.
  </p>
  <div class="row">
    <Button variant="primary" onclick={scanSample}>Try the sample mailbox</Button>
    <Button onclick={() => go('check')}>Check one message</Button>
  </div>
  <ul class="plain-list">
    {#each mailOpeners as { title, text, icon: Glyph, run } (title)}
      <li>
        <button onclick={() => attempt(run)}>
          <Glyph size={20} strokeWidth={1.75} color="var(--accent)" />
          <strong>{title}</strong>
          <span class="muted small">{text}</span>
        </button>
      </li>
    {/each}
  </ul>
  <p class="muted">You can also drop files or folders anywhere in this window.</p>
  <p class="row muted small private">
    <Lock size={13} />Your mail is checked on this computer and sent nowhere.
  </p>
</div>

<style>
  .welcome {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: safe center;
    padding: 28px;
    overflow-y: auto;
    text-align: center;
  }
  h1 {
    margin-top: 16px;
    font-size: var(--text-figure);
  }
  .lead {
    max-width: 420px;
    margin: 8px 0 20px;
    font-size: var(--text-reading);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    margin: 36px 0 16px;
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    width: 204px;
    height: 100%;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  button:hover {
    border-color: var(--accent);
  }
  strong {
    margin-top: 8px;
  }
  .private {
    gap: 6px;
    margin-top: 40px;
  }
</style>
