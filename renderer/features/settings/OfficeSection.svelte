<script lang="ts">
  import { formatAddress } from '../../../electron/contracts/message.ts';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Chips from '../../ui/Chips.svelte';
  import TextField from '../../ui/TextField.svelte';
  import EntryList from './EntryList.svelte';
  import { getSettings } from './settings.ts';

  const settings = getSettings();
  const { keyPeople } = $derived(settings.current);
  let name = $state('');
  let address = $state('');

  function addPerson(event: SubmitEvent): void {
    event.preventDefault();
    const person = { name: name.trim(), address: address.trim().toLowerCase() };
    const others = keyPeople.filter((each) => formatAddress(each) !== formatAddress(person));
    void settings.change({ keyPeople: [...others, person] });
    [name, address] = ['', ''];
  }
</script>

<Card title="You and your office">
  <EntryList
    setting="ownAddresses"
    kind="address"
    label="Your addresses"
    hint="Connected accounts count already."
  />
  <EntryList
    setting="ownDomains"
    kind="domain"
    label="Your domains"
    hint="Mail that forges or imitates one of these is flagged."
  />
</Card>

<Card
  title="Key people"
  description="Those whose name a fraudster would borrow. Mail in their name from another address is flagged."
>
  <form class="row" onsubmit={addPerson}>
    <TextField label="Name" required pattern=".*\S.*" bind:value={name} />
    <TextField label="Their real address" type="email" required bind:value={address} />
    <Button type="submit" aria-label="Add to Key people">Add</Button>
  </form>
  <Chips
    label="Key people"
    entries={keyPeople.map(formatAddress)}
    onremove={(index) => settings.change({ keyPeople: keyPeople.toSpliced(index, 1) })}
  />
</Card>

<style>
  form {
    align-items: end;
  }
</style>
