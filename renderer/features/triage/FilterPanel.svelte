<script lang="ts">
  import { cueDefinitions } from '../../../electron/contracts/cues/index.ts';
  import { verdicts } from '../../../electron/contracts/judgement.ts';
  import { getLibrary } from '../../state/library.ts';
  import { refine, triage, warnings } from '../../state/navigation.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import { defuse } from '../../ui/format.ts';
  import { verdictLooks } from '../../ui/look.ts';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';

  const { sources } = getLibrary();
  const { filter } = $derived(triage);
  const any = { value: '', label: 'Any' };

  const verdictOptions = [
    any,
    { value: warnings.join(), label: 'Warnings' },
    ...verdicts.map((value) => ({ value, label: verdictLooks[value].label })),
  ];
  const cueOptions = Object.entries(cueDefinitions)
    .map(([value, { title }]) => ({ value, label: title }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const sourceOptions = $derived(
    (sources.value ?? []).map(({ id, name }) => ({ value: String(id), label: defuse(name) })),
  );
  const folderOptions = $derived.by(() => {
    const inScope = (sources.value ?? []).filter(({ id }) => (filter.source ?? id) === id);
    const folders = new Set(inScope.flatMap((source) => source.folders).filter(Boolean));
    return [...folders].sort().map((value) => ({ value, label: defuse(value) }));
  });

  function toField(time: number | undefined): string {
    // Swedish dates are written year-month-day, as a date field wants them.
    return time === undefined ? '' : new Date(time).toLocaleDateString('sv');
  }

  /** Years below 1000 are half typed. */
  function fromField(day: string, daysLater: number): number | undefined {
    const date = new Date(`${day}T00:00`);
    return date.getFullYear() >= 1000 ? date.setDate(date.getDate() + daysLater) : undefined;
  }
</script>

<div class="stack">
  <Select
    label="Verdict"
    options={verdictOptions}
    bind:value={
      () => filter.verdicts?.join() ?? '',
      (value) =>
        refine({ verdicts: value ? verdicts.filter((name) => value.includes(name)) : undefined })
    }
  />
  <Select
    label="Source or account"
    options={[any, ...sourceOptions]}
    bind:value={
      () => String(filter.source ?? ''),
      (value) => refine({ source: value ? Number(value) : undefined, folder: undefined })
    }
  />
  <Select
    label="Folder"
    options={[any, ...folderOptions]}
    bind:value={() => filter.folder ?? '', (value) => refine({ folder: value || undefined })}
  />
  <Select
    label="Sign found"
    options={[any, ...cueOptions]}
    bind:value={() => filter.cue ?? '', (value) => refine({ cue: value || undefined })}
  />
  <div class="row">
    <TextField
      label="From date"
      type="date"
      bind:value={() => toField(filter.since), (day) => refine({ since: fromField(day, 0) })}
    />
    <TextField
      label="To date"
      type="date"
      bind:value={
        () => toField(filter.until && filter.until - 1),
        (day) => refine({ until: fromField(day, 1) })
      }
    />
  </div>
  <Choice
    label="Only messages I have not decided"
    bind:checked={() => !!filter.undecided, (only) => refine({ undecided: only || undefined })}
  />
  <Choice
    label="Only messages not inspected in full"
    bind:checked={() => !!filter.incomplete, (only) => refine({ incomplete: only || undefined })}
  />
</div>

<style>
  .stack {
    gap: 10px;
    width: 300px;
  }
</style>
