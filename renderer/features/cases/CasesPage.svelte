<script lang="ts">
  import { openCase } from '../../state/open-case.svelte.ts';
  import CaseOverview from './CaseOverview.svelte';
  import NoCase from './NoCase.svelte';
</script>

{#if openCase.details}
  {#key openCase.details.path}<CaseOverview />{/key}
{:else}
  <NoCase />
{/if}
