<!-- @component A stored message, kept current. -->
<script lang="ts">
  import MailX from '@lucide/svelte/icons/mail-x';
  import type { Snippet } from 'svelte';
  import type { OpenedMessage } from '../../../electron/contracts/api/messages.ts';
  import { caseTabs, messageTabs } from '../../registry/message-extras.ts';
  import { openCase } from '../../state/open-case.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Explanation from './Explanation.svelte';
  import { openMessage } from './open-message.svelte.ts';
  import RawSource from './RawSource.svelte';

  interface Props {
    sha256: string;
    /** Opens the message again when it changes. Reading it again is too costly to do on every change. */
    revision?: string;
    /** The controls at the foot of the verdict. */
    controls: Snippet<[OpenedMessage]>;
  }
  const { sha256, revision = '', controls }: Props = $props();
  const extraTabs = $derived([
    { title: 'Source', component: RawSource },
    ...messageTabs,
    ...(openCase.details ? caseTabs : []),
  ]);

  let pickedTab = $state('Message');
  const opened = openMessage(() => ({ sha256, revision }));
</script>

{#if opened.value}
  {const message = $derived(opened.value)}
  {#key message.row.sha256}
    <div class="scroller" data-sha256={message.row.sha256} inert={message.row.sha256 !== sha256}>
      <div class="column">
        <Explanation {message} {extraTabs} inspecting={opened.inspecting} bind:pickedTab>
          {#snippet decisions()}{@render controls(message)}{/snippet}
        </Explanation>
      </div>
    </div>
  {/key}
{:else if opened.error}
  <EmptyState icon={MailX} title="This message could not be opened" text={opened.error} />
{:else}
  <p class="opening muted">Opening…</p>
{/if}

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  /* The last message fades if the next is slow to come. */
  .scroller[inert] {
    opacity: 0.35;
    transition: opacity 150ms 200ms;
  }
  .opening {
    margin: auto;
    transition: opacity 150ms 300ms;
    @starting-style {
      opacity: 0;
    }
  }
  .column {
    max-width: 880px;
    margin: 0 auto;
    padding: 14px 14px 72px 24px;
  }
</style>
