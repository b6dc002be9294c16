<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Search from '@lucide/svelte/icons/search';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import { call } from '../../api/client.svelte.ts';
  import { showMessages } from '../../state/navigation.svelte.ts';
  import { attempt, toast } from '../../state/toasts.svelte.ts';
  import { defuse } from '../../ui/format.ts';
  import MenuItem from '../../ui/MenuItem.svelte';
  import Popover from '../../ui/Popover.svelte';

  const { address }: { address: string } = $props();

  async function list(on: 'trusted' | 'blocked'): Promise<void> {
    const sender = address;
    const { trusted, blocked } = await call('settings.get', {});
    const lists = {
      trusted: trusted.filter((entry) => entry !== sender),
      blocked: blocked.filter((entry) => entry !== sender),
    };
    lists[on].push(sender);
    await call('settings.set', lists);
    toast(
      on === 'trusted'
        ? `Trusted ${sender}, for mail that provably comes from them.`
        : `Blocked ${sender}.`,
      { action: { label: 'Undo', run: () => call('settings.set', { trusted, blocked }) } },
    );
  }
</script>

<Popover menu variant="quiet" icon={Ellipsis} label="More about this sender">
  <MenuItem icon={Search} onclick={() => showMessages({ search: address })}>
    Find mail from this sender
  </MenuItem>
  <MenuItem icon={UserCheck} onclick={() => attempt(() => list('trusted'))}>
    Trust {defuse(address)}
  </MenuItem>
  <MenuItem icon={Ban} onclick={() => attempt(() => list('blocked'))}>
    Block {defuse(address)}
  </MenuItem>
</Popover>
