<script lang="ts">
  import type { Verdict } from '../../electron/contracts/judgement.ts';
  import Badge from './Badge.svelte';
  import { verdictLooks } from './look.ts';

  const { verdict }: { verdict: Verdict } = $props();
  const { tone, icon, label } = $derived(verdictLooks[verdict]);
</script>

<Badge {tone} {icon}>{label}</Badge>
