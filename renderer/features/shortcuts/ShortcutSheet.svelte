<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const control = navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl';

  const groups: Record<string, [action: string, ...keys: string[]][]> = {
    Decide: [
      ['Mark as phishing', 'P'],
      ['Mark as spam', 'S'],
      ['Mark as legitimate', 'L'],
      ['Clear the decision', 'U'],
      ['Undo', 'Z'],
    ],
    Move: [
      ['Next message', 'J'],
      ['Previous message', 'K'],
      ['Extend the selection', 'Shift', '↓'],
      ['Select all', control, 'A'],
      ['Search', '/'],
    ],
    Read: [
      ['Go to the reasons', 'Enter'],
      ['Back to the list', 'Esc'],
      ['Formatted or plain', 'V'],
    ],
    Anywhere: [
      ['Open files', control, 'O'],
      ['Switch page', control, '1–4'],
      ['This sheet', '?'],
    ],
  };
</script>

<Dialog title="Keyboard shortcuts" wide {onclose}>
  <div class="groups">
    {#each Object.entries(groups) as [title, shortcuts] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each shortcuts as [action, ...keys] (action)}
            <div class="row">
              <dt class="grow">{action}</dt>
              <dd class="row">
                {#each keys as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px 40px;
  }
  dl > div {
    padding: 6px 0;
    border-bottom: 1px solid var(--line);
  }
  dd {
    gap: 4px;
  }
</style>
